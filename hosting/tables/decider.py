"""The table's decider: which rule takes each command, and how an entry changes the state."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from events.decider import Context, Decider, Due, Lane, plain
from events.entries import Entry
from games.codec import read_tagged
from games.shapes import Event
from hosting.tables import commands, dealing, ending, guests, moves, orders, seating
from hosting.tables.commands import (
    COMMANDS,
    AutoMove,
    BotMove,
    Command,
    Move,
    OpenTable,
    ScoreGame,
    TimeOut,
)
from hosting.tables.draft import Draft
from hosting.tables.events import TableEvent, TableOpened, events_of
from hosting.tables.state import Answer, Presence, Table
from hosting.tables.timing import Task, next_task
from languages import N_

SLOW_BOTS = ("search",)

_OPENING = {"type": OpenTable.__struct_config__.tag}
_FIRST_SCORING = {"type": ScoreGame.__struct_config__.tag}
_ANSWERS = {kind.__struct_config__.tag: kind for kind in (Move, BotMove, TimeOut, AutoMove)}


class TableDecider(Decider[Table]):
    kind = "table"
    not_found = N_("there is no table {id}")

    def decide(
        self, state: Table | None, command: Command, context: Context
    ) -> Sequence[Event] | None:
        if state is None:
            if not isinstance(command, OpenTable):
                return None
            return seating.open_table(command.setup, context).events
        draft = Draft(state, context)
        match command:
            case commands.Move():
                moves.move(draft, command)
                # A move may have no events, and must still be logged.
                return draft.events if command.prompt == state.prompt_id else None
            case commands.BotMove():
                moves.bot_move(draft, command)
                return draft.events
            case commands.AutoMove():
                orders.auto_move(draft, command)
                return draft.events
            case commands.SetOrders():
                orders.set_orders(draft, command)
            case commands.TimeOut():
                moves.time_out(draft, command)
            case commands.ExtendDeadline():
                moves.extend_deadline(draft, command)
            case commands.SetClockBack():
                moves.set_clock_back(draft, state.at)
            case commands.Return():
                moves.come_back(draft)
            case commands.TakeSeat():
                seating.take_seat(draft, command)
            case commands.LeaveSeat():
                seating.leave_seat(draft)
            case commands.Decline():
                guests.decline(draft)
            case commands.RemoveGuest():
                guests.remove_guest(draft, command)
            case commands.FillSeats():
                seating.fill_seats(draft, command)
            case commands.CancelTable():
                seating.cancel(draft)
            case commands.Reveal():
                dealing.reveal(draft, command)
            case commands.Deal():
                dealing.stop_waiting(draft)
            case commands.Resign():
                ending.resign(draft)
            case commands.EndTable():
                ending.end(draft, command)
            case commands.ForfeitSeats():
                ending.forfeit(draft, command)
            case commands.Expire():
                ending.expire(draft)
            case commands.ScoreGame():
                ending.score(draft, command.placing)
        return draft.events or None

    def evolve(self, state: Table | None, entry: Entry, context: Context) -> Table:
        table = state.copy() if state else _opening(entry).table(context)
        table.version, table.at = context.version, context.at
        if answer := _ANSWERS.get(entry.action["type"]):
            seat = moves.asked_seat(table)
            table.answers += (Answer(seat, entry.action["action"]),)
            if seat not in table.had_turn and (ask := table.ask) and table.game.is_turn(ask):
                table.had_turn |= {seat}
            if seat not in table.moved and (answer is Move or table.seats[seat].bot):
                table.moved |= {seat}
            if answer is Move and table.seats[seat].timeouts:
                table.change_seat(seat, timeouts=0)
            table.start_clock()
        for event in events_of(table.game, entry):
            event.apply(table if isinstance(event, TableEvent) else table.state)
        return table

    def due(self, state: Table) -> Due | None:
        due = next_task(state)
        if due is None:
            return None
        slow = due.task is Task.PLAY_BOT and state.seats[moves.asked_seat(state)].bot in SLOW_BOTS
        # Whoever has just resigned, or is away, still waits for the score.
        is_score = due.task is Task.SCORE
        awaited = any(seat.has_person or (is_score and not seat.bot) for seat in state.seats)
        return Due(due.at, Lane.SLOW if slow else Lane.QUICK, _owner(state), awaited)

    def is_finished(self, state: Table) -> bool:
        return state.is_over

    def sets_clock_back(self, command: Command) -> bool:
        return isinstance(command, commands.SetClockBack)

    def action_of(self, state: Table | None, command: Command) -> dict[str, Any]:
        if state is None:
            return dict(_OPENING)
        if isinstance(command, ScoreGame):
            # The version is logged only where it matters, so older releases verify other games.
            matters = command.placing > 1 and any(s.presence is Presence.AWAY for s in state.seats)
            return _FIRST_SCORING | ({"placing": command.placing} if matters else {})
        if isinstance(command, Move):
            command = replace(command, action=plain(moves.action_from(state, command.action)))
        return super().action_of(state, command)


def command_of(entry: Entry) -> Command:
    """The command that an entry logs. Raises `msgspec.ValidationError`."""
    if entry.action == _OPENING:
        return OpenTable(_opening(entry).setup)
    if entry.action == _FIRST_SCORING:
        return ScoreGame(placing=1)
    command: Command = read_tagged(COMMANDS, entry.action)
    return command


def _owner(table: Table) -> str:
    """Whose share of the workers a table uses. A quick match has no creator."""
    if table.setup.tournament:
        return f"tournament:{table.setup.tournament}"
    return table.creator or next((seat.player for seat in table.seats if seat.player), "")


def _opening(entry: Entry) -> TableOpened:
    return msgspec.convert(entry.events[0] if entry.events else None, TableOpened)
