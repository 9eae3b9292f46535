"""The one job: look at a stream, and do what is due. Running it twice is harmless."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import structlog
from msgspec import Struct
from msgspec.structs import replace
from prometheus_client import Counter

from events.agenda import RETRY
from events.connection import UNAVAILABLE
from events.decider import Due, Lane
from events.moments import Moment
from events.refusals import Refusal
from events.repository import Repository
from events.times import CLOCK_TOLERANCE, SECOND, now
from hosting.tables.commands import BotMove, SetClockBack
from hosting.tables.state import Table
from workers import act_steps, review_steps, table_steps, tournament_steps, webhook_steps
from workers.bot_timing import even_timing
from workers.context import WorkerContext

STEPS: dict[str, Callable[[WorkerContext, Moment[Any]], Struct | None]] = {
    "review": review_steps.next_step,
    "table": table_steps.next_step,
    "tournament": tournament_steps.next_step,
    "act": act_steps.next_step,
    "webhook": webhook_steps.next_step,
}
"""For each kind of stream that is due: the command to run, or a `Due` to look again then."""

RUN = 50
"""For how many milliseconds one job goes on taking steps, before other streams get their turn."""
AFTER_FAILURE = 30 * SECOND

FAILURES = Counter("sobremesa_job_failures", "Jobs that raised an error.")
LATE_BOT_MOVES = Counter(
    "sobremesa_late_bot_moves",
    "Bot moves that took longer than the time that hides their thinking.",
)
CLOCKS_SET_BACK = Counter("sobremesa_clocks_set_back", "Tables that a fast clock had stamped.")
_log = structlog.get_logger()


def look(worker: WorkerContext, stream: str, lane: Lane) -> None:
    """Whatever goes wrong, the stream stays on the agenda, so it is looked at again."""
    with _catching_errors(worker, stream):
        _take_steps(worker, stream, lane)


@contextmanager
def _catching_errors(worker: WorkerContext, stream: str) -> Iterator[None]:
    try:
        yield
    except UNAVAILABLE as error:
        _log.warning("a job could not reach Redis", stream=stream, error=type(error).__name__)
    except Exception:
        _log.exception("a job failed", stream=stream)
        FAILURES.inc()
        with suppress(*UNAVAILABLE):
            worker.stores.agenda.move(stream, now() + AFTER_FAILURE)


def _take_steps(worker: WorkerContext, stream: str, lane: Lane) -> None:
    kind, _, id = stream.partition(":")
    repository, agenda, began = worker.stores.by_kind[kind], worker.stores.agenda, now()
    moment = repository.find(id)
    if moment is None:
        agenda.schedule(stream, 0, None, began)
        return
    if isinstance(moment.state, Table) and moment.at > now() + CLOCK_TOLERANCE:
        if moment.at <= worker.stores.uptime.last_beat() + CLOCK_TOLERANCE:
            return  # The API agrees with the entry, so it may be this worker's clock that is wrong.
        moment = _set_clock_back(repository, moment)
    first = moment.version
    while (due := repository.due(moment)) and due.lane is lane and due.at <= now():
        if moment.version > first and not 0 <= now() - began <= RUN:
            due = replace(due, at=now())
            break
        taken_up, version = time.monotonic(), moment.version
        step = STEPS[kind](worker, moment)
        if isinstance(step, Due):
            due = replace(due, at=step.at)
            break
        if isinstance(step, BotMove) and _hold_back(worker, moment, step, taken_up):
            return
        if step is not None:
            moment = _execute(repository, moment, step, hold=True)
        if moment.version == version:
            due = replace(due, at=now() + RETRY)
            break
    agenda.schedule(stream, moment.version, due, began)
    if isinstance(moment.state, Table):
        tournament_steps.collect(worker.stores, moment)


def _set_clock_back(tables: Repository[Table], moment: Moment[Table]) -> Moment[Table]:
    """Undo a time in the future, or the table's bots and deadlines would wait until it came."""
    after = tables.execute(moment.id, SetClockBack())
    if after.at < moment.at:
        CLOCKS_SET_BACK.inc()
        _log.warning("a clock ran fast", table=moment.id, seconds=(moment.at - after.at) // SECOND)
    return after


def _execute(
    repository: Repository[Any], moment: Moment[Any], step: Struct, *, hold: bool
) -> Moment[Any]:
    try:
        return repository.execute(moment.id, step, hold=hold)
    except Refusal:
        # It is a race only if someone else has written since, or the clock has been set back.
        newer = repository.load(moment.id)
        if newer.version == moment.version and (due := repository.due(newer)) and due.at <= now():
            raise
        return newer


def _hold_back(
    worker: WorkerContext, moment: Moment[Table], move: BotMove, taken_up: float
) -> bool:
    """Have a thread play the move at its time, while the worker goes on to other jobs.

    The work stays on the agenda meanwhile, so a crash only has the bot think again.
    """
    timing = worker.even_timing and even_timing(moment.state, worker.search_seconds)
    if not timing:
        return False
    tables = worker.stores.tables

    def play() -> None:
        with _catching_errors(worker, tables.stream(moment.id)):
            _execute(tables, moment, move, hold=False)

    wait = taken_up + timing.answer - time.monotonic()
    if wait < 0:
        LATE_BOT_MOVES.inc()
    threading.Timer(max(wait, 0), play).start()
    return True
