"""Each prompt's answer in a table's log, and whether the seat itself gave it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec import Struct

from events.entries import Entry
from events.moments import Moment
from games.codec import read_action
from games.shapes import Action, Event
from hosting.tables.commands import BotMove, Move
from hosting.tables.decider import command_of
from hosting.tables.events import TableEvent, events_of
from hosting.tables.moves import asked_seat
from hosting.tables.state import Table


class Answered(Struct, frozen=True):
    before: Table
    after: Table
    entry: Entry

    @property
    def seat(self) -> int:
        return asked_seat(self.before)

    @property
    def action(self) -> Action:
        game = self.before.game
        return game.admit(self.before.state, read_action(game, self.after.answers[-1].action))

    @property
    def is_own(self) -> bool:
        """False for every move that the service made for the seat, such as a timeout's."""
        match command_of(self.entry):
            case Move():
                return True
            case BotMove(fault=False):
                return self.before.seats[self.seat].bot is not None
        return False

    @property
    def is_decision(self) -> bool:
        """Whether the seat chose it, and could have done something else."""
        game, state = self.before.game, self.before.state
        return self.is_own and list(game.legal_actions(state)) != [self.action]


def answers_in(moments: Iterable[Moment[Table]]) -> Iterator[Answered]:
    for before, after in pairwise(moments):
        if len(after.state.answers) > len(before.state.answers):
            yield Answered(before.state, after.state, after.entry)


def game_events(table: Table, entry: Entry) -> list[Event]:
    """An entry's events, whole, without the table's own."""
    return [event for event in events_of(table.game, entry) if not isinstance(event, TableEvent)]
