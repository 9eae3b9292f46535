"""The sentence for each event of a table, once its secrets have been hidden."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from threading import Lock
from typing import TypeAlias

from cachetools import LRUCache, cached
from msgspec import Struct

from events.entries import Entry
from events.moments import Moment
from games.protocol import AnyGame
from games.secrecy import Onlooker
from games.shapes import Event
from hosting.players.decider import Player
from hosting.tables.events import PlayerSeated, TableEvent
from hosting.tables.state import Table
from languages import current_language
from projections.names import shown_name

TableAt: TypeAlias = Callable[[int], Table]
"""The table as it stood at a version."""


@dataclass(slots=True)
class EventTexts:
    """For the events of one entry."""

    game: AnyGame
    entry: Entry
    names: Sequence[str]
    profiles: Callable[[str], Player | None]
    table_at: TableAt | None

    def of(self, event: Event) -> str:
        game, names = self.game, self.names
        if isinstance(event, PlayerSeated):
            # The seat may be someone else's by now.
            names = [shown_name(self.profiles(event.player))] * len(names)
        if isinstance(event, TableEvent):
            return event.describe(names)
        if event.needs_view and self.table_at:
            return game.describe_in_view(event, _view_after(self.entry, self.table_at), names)
        return game.describe_event(event, names)


@cached(LRUCache(2048), key=lambda entry, table_at: (entry.hash, current_language()), lock=Lock())
def _view_after(entry: Entry, table_at: TableAt) -> Struct:
    """A spectator's, so any reader may have it. It is kept, since it costs a replay of the log."""
    table = table_at(entry.version)
    view: Struct = table.game.view(table.state, Onlooker.SPECTATOR)
    return view


def stepping(history_from: Callable[[int], Iterator[Moment[Table]]]) -> TableAt:
    """For versions that never fall. The log is replayed once, and only as far as is asked."""
    history: Iterator[Moment[Table]] | None = None
    moment: Moment[Table] | None = None

    def table_at(version: int) -> Table:
        nonlocal history, moment
        history = history or history_from(version)
        while moment is None or moment.version < version:
            moment = next(history)
        return moment.state

    return table_at
