"""A working copy of a table during one decision. Each new event is applied to it at once."""

from collections.abc import Callable
from typing import Any

from events.decider import Context
from games.protocol import Play
from games.shapes import Event
from hosting.tables.events import TableEvent
from hosting.tables.refusals import NotDue, NotSeated
from hosting.tables.state import Table
from languages import _


class Draft:
    __slots__ = ("by", "events", "table")

    def __init__(self, table: Table, context: Context) -> None:
        self.table = table.copy()
        self.table.version, self.table.at = context.version, context.at
        self.by = context.by
        self.events: list[Event] = []

    def emit(self, event: TableEvent) -> None:
        self.events.append(event)
        event.apply(self.table)

    def play(self, step: int, rule: Callable[[Play[Any]], None]) -> None:
        """Let the game's rules take a step, with that step's own random numbers."""
        play = Play(self.table.state, self.table.chance(step))
        rule(play)
        self.events += play.events

    def own_seat(self) -> int:
        seat = self.table.seat_of(self.by)
        if seat is None:
            raise NotSeated(_("you have no seat at this table"))
        return seat

    def require_service(self, due: bool = True) -> None:
        if self.by is not None or not due:
            raise NotDue(_("only the service takes this step, and only when its time has come"))
