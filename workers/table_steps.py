"""The service's next step at a table: a bot's move, a timeout, the score."""

from random import Random

import structlog
from prometheus_client import Counter

from bots.roster import BOTS, bots_for, choose
from bots.situation import Situation, situation_of
from events.connection import UNAVAILABLE
from events.decider import Due, plain
from events.entries import derive
from events.moments import Moment
from events.times import now
from events.uptime import BEAT
from games.secrecy import redact
from games.shapes import Event
from hosting.results import RESULTS_ID, posting_of
from hosting.tables import commands
from hosting.tables.auto_answers import auto_answer
from hosting.tables.commands import Command
from hosting.tables.events import TableEvent, events_of
from hosting.tables.moves import asked_seat
from hosting.tables.state import Table
from hosting.tables.timing import Task, next_fill, next_task
from workers.bot_timing import even_timing
from workers.context import WorkerContext
from workers.time_limit import time_limit

STAND_IN = "greedy"
OVERRUN_SECONDS = 2.0
"""How far past its thinking time a bot may run before it is stopped."""

BOT_FAULTS = Counter("sobremesa_bot_faults", "Bot moves replaced by the safe action.", ["bot"])
for _bot in BOTS:
    BOT_FAULTS.labels(_bot)  # Start at 0, or an alert on an increase misses the first fault.
_log = structlog.get_logger()


def next_step(worker: WorkerContext, moment: Moment[Table]) -> Command | Due | None:
    table = moment.state
    due = next_task(table)
    match due and due.task:
        case Task.PLAY_BOT:
            return _bot_move(worker, table)
        case Task.AUTO_MOVE if (ask := table.ask) and (answer := auto_answer(table, ask)):
            return commands.AutoMove(table.prompt_id, plain(answer.action), answer.order)
        case Task.TIME_OUT | Task.DEAL:
            return _time_out(worker, table)
        case Task.SCORE:
            # Posted first: a crash in between posts it again, and it still counts once.
            if posting := posting_of(table):
                worker.stores.results.execute(RESULTS_ID, posting)
            return commands.ScoreGame()
        case Task.FILL_SEATS if fill := next_fill(table):
            return commands.FillSeats(fill[1])
        case Task.EXPIRE:
            return commands.Expire()
    return None


def _time_out(worker: WorkerContext, table: Table) -> Command | Due:
    deadline = table.deadline or 0
    lost = worker.stores.uptime.lost(table.asked_at, deadline)
    if lost is None:
        return Due(now() + BEAT // 2)
    if lost:
        return commands.ExtendDeadline(table.prompt_id, deadline, lost)
    if table.is_locked:
        return commands.Deal()
    return commands.TimeOut(table.prompt_id, plain(table.game.safe_action(table.state)))


def _bot_move(worker: WorkerContext, table: Table) -> Command:
    game, seat = table.game, asked_seat(table)
    bot = table.seats[seat].bot or (STAND_IN if STAND_IN in bots_for(game.id) else "random")
    situation = _situation(worker, table, seat)
    rng = Random(derive(table.seed, "bot", table.prompt_id))
    timing = worker.even_timing and even_timing(table, worker.search_seconds)
    try:
        with time_limit(worker.search_seconds + OVERRUN_SECONDS):
            action = choose(bot, situation, rng, timing.think if timing else worker.search_seconds)
        game.admit(table.state, action)
    except UNAVAILABLE:
        raise
    except Exception as error:
        # Only the error's type: its words may quote a hidden card.
        _log.error("a bot failed", bot=bot, table=table.id, error=type(error).__name__)
        BOT_FAULTS.labels(bot).inc()
        return commands.BotMove(table.prompt_id, plain(game.safe_action(table.state)), fault=True)
    return commands.BotMove(table.prompt_id, plain(action))


def _situation(worker: WorkerContext, table: Table, seat: int) -> Situation:
    def history() -> list[Event]:
        return [
            redact(event, seat)
            for stored in worker.stores.log.read(worker.stores.tables.stream(table.id))
            if stored.entry.version <= table.version
            for event in events_of(table.game, stored.entry)
            if not isinstance(event, TableEvent)
        ]

    return situation_of(table.game, table.state, history)
