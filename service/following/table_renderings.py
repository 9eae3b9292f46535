"""A table's version is rendered once for each distinct viewer and language."""

import msgspec

from events.moments import Moment
from events.times import now, rfc3339
from hosting.tables.state import Table
from languages import Language, current_language
from projections.table_views import EntryView, Sight, TableView, Time, VersionViews
from service.following.follower import Update
from stores.stores import Stores

KEPT_MS = 100
"""A message holds the server's time, so it is not kept for longer."""
MOST_KEPT = 64

_encode = msgspec.json.Encoder().encode


class TableUpdate(EntryView):
    """One version of a table: its events, and the table after them. `now` is the server's time."""

    table: TableView
    now: Time


class Rendering:
    def __init__(self, moment: Moment[Table], stores: Stores, at: int) -> None:
        self.at, self.player_changes = at, stores.players.changes
        self.views = VersionViews(moment, stores.player)
        self._updates: dict[tuple[Sight, bool], Update] = {}

    def update(self, sight: Sight, with_table: bool) -> Update:
        update = self._updates.get((sight, with_table))
        if update is None:
            entry = self.views.entry(sight.viewer)
            table = self.views.table(sight) if with_table else None
            parts = entry.version, entry.at, entry.events, entry.receipt, table, rfc3339(self.at)
            update = Update(str(entry.version), _encode(TableUpdate(*parts)))  # type: ignore[arg-type]
            self._updates[sight, with_table] = update
        return update


class TableRenderings:
    def __init__(self, stores: Stores) -> None:
        self._stores = stores
        self._kept: dict[tuple[str, Language], Rendering] = {}

    def of(self, moment: Moment[Table]) -> Rendering:
        """Names change with no new version, so a change to any player makes it anew."""
        key = moment.entry.hash, current_language()
        kept, at = self._kept.get(key), now()
        if (
            kept
            and 0 <= at - kept.at < KEPT_MS
            and kept.player_changes == self._stores.players.changes
        ):
            return kept
        if len(self._kept) >= MOST_KEPT:
            self._kept = {}
        made = self._kept[key] = Rendering(moment, self._stores, at)
        return made
