"""Copy every stream to a file, while play goes on.

No store can be read at one instant, so each stream is read before those that it refers to:
the operator's acts and webhooks, results, tournaments, tables, players. What it refers to is then
in the file.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice, takewhile
from typing import IO

from msgspec import Struct, field

from events.cold import Marker
from events.entries import DamagedStream
from events.moments import Stored
from events.times import CLOCK_TOLERANCE, SECOND, now
from hosting.tables.commands import EndTable, ForfeitSeats
from hosting.tournaments.state import RoundTable, TournamentStatus
from maintenance.archive.read_ahead import marker_of, read_ahead
from maintenance.backup.file import BackupWriter
from maintenance.chains import unbroken
from projections.scoreboards import RESULTS
from stores.stores import Stores

_END_TABLE = EndTable.__struct_config__.tag
_FIRST = ("act", "webhooks", "webhook")
_IN_THEIR_TURN = (*_FIRST, "results", "tournament", "table", "player")
_FORFEIT = ForfeitSeats.__struct_config__.tag


class BackedUp(Struct):
    streams: Counter[str] = field(default_factory=Counter)
    damaged: list[str] = []
    """Streams that were copied only as far as their chain holds."""
    left_out: int = 0
    """How many archived streams have only their markers in the file."""


def back_up(
    stores: Stores,
    file: IO[bytes],
    progress: Callable[[], None] = lambda: None,
    without_archive: bool = False,
) -> BackedUp:
    copy = _Copy(stores, BackupWriter(file), progress, without_archive)
    # Every earlier notice is in its webhook's stream by now.
    unqueued_since = min(now(), stores.feed.oldest() or now()) - CLOCK_TOLERANCE
    for stream in _streams(stores, _FIRST.__contains__):
        copy.add(stream, stores.log.read(stream))
    results = copy.add(RESULTS, stores.log.read(RESULTS))
    for stream in copy.games("tournament"):
        copy.add_tournament(stream)
    for stream in copy.games("table"):
        copy.add_table(stream)
    late = []
    with suppress(DamagedStream):
        for stored in stores.log.read(RESULTS, results + 1):
            late.append(stored.entry.events[0]["table"])
    others = _streams(stores, lambda kind: kind not in _IN_THEIR_TURN)
    for stream in chain(others, _streams(stores, lambda kind: kind == "player")):
        copy.add(stream, stores.log.read(stream))
    copy.writer.finish(late, unqueued_since if copy.report.streams["webhook"] else 0)
    return copy.report


def _streams(stores: Stores, wanted: Callable[[str], bool]) -> Iterator[str]:
    return (stream for stream in stores.log.streams() if wanted(stream.partition(":")[0]))


class _Copy:
    def __init__(
        self,
        stores: Stores,
        writer: BackupWriter,
        progress: Callable[[], None],
        without_archive: bool,
    ) -> None:
        self._without_archive, self._began = without_archive, now()
        self.writer = writer
        self.report = BackedUp()
        self._stores = stores
        self._progress = progress
        self._tournaments: dict[str, dict[str, RoundTable] | None] = {}
        """The tables of each copied tournament, or None if all its tables are copied whole."""

    def games(self, kind: str) -> Iterable[str]:
        streams = _streams(self._stores, kind.__eq__)
        return streams if self._without_archive else read_ahead(self._stores, streams)

    def add(self, stream: str, entries: Iterable[Stored], archived: bool = False) -> int:
        """Returns the last version that was copied."""
        version = 0

        def sound() -> Iterator[Stored]:
            nonlocal version
            try:
                for stored in unbroken(stream, entries):
                    version = stored.entry.version
                    yield stored
            except DamagedStream as error:
                self.report.damaged.append(str(error))

        self.writer.add(stream, sound(), archived)
        if version:
            self.report.streams[stream.partition(":")[0]] += 1
            self._progress()
        return version

    def add_tournament(self, stream: str) -> None:
        id, moment = stream.partition(":")[2], None
        if marker := marker_of(self._stores, stream):
            self._tournaments[id] = None
            self._add_archived(stream, marker)
            return
        with suppress(DamagedStream):
            moment = self._stores.tournaments.read_whole(id)
        self._tournaments[id] = None
        if moment and moment.state.status is not TournamentStatus.FINISHED:
            self._tournaments[id] = {table.id: table for table in moment.state.dealt_tables()}
        self.add(stream, islice(self._stores.log.read(stream), moment.version if moment else None))

    def add_table(self, stream: str) -> None:
        marker = marker_of(self._stores, stream)
        if marker and self._is_whole(stream, marker):
            self._add_archived(stream, marker)
        else:
            self.add(stream, self._table_entries(stream))

    def _is_whole(self, stream: str, marker: Marker) -> bool:
        """A table that ended before the backup began is all known to its tournament's copy."""
        if (marker.last_second + 1) * SECOND < self._began - CLOCK_TOLERANCE:
            return True
        with suppress(DamagedStream):
            return any(marker.ends_in(one.entry.hash) for one in self._table_entries(stream))
        return False

    def _add_archived(self, stream: str, marker: Marker) -> None:
        if self._without_archive:
            self.writer.add_marker(stream, marker)
            self.report.left_out += 1
        else:
            self.add(stream, self._stores.archive.read(stream, marker, 1), archived=True)

    def _table_entries(self, stream: str) -> Iterator[Stored]:
        """The table's entries, without what its tournament did to it after being copied."""
        entries = self._stores.log.read(stream)
        first = list(islice(entries, 1))
        tables = self._tables_of(_tournament_in(first))
        if tables is None:
            yield from chain(first, entries)
        elif table := tables.get(stream.partition(":")[2]):
            yield from takewhile(lambda one: _was_ordered(one, table), chain(first, entries))

    def _tables_of(self, tournament: str | None) -> dict[str, RoundTable] | None:
        if tournament is None or tournament in self._tournaments:
            return self._tournaments.get(tournament or "")
        is_new = self._stores.log.ends(self._stores.tournaments.stream(tournament))
        return {} if is_new else None


def _tournament_in(first: list[Stored]) -> str | None:
    match first and first[0].entry.events:
        case [{"setup": {"tournament": str(tournament)}}, *_]:
            return tournament
    return None


def _was_ordered(stored: Stored, table: RoundTable) -> bool:
    """False for an official's ending or forfeit that came after the tournament was copied."""
    action = stored.entry.action
    if action.get("type") == _FORFEIT:
        return set(action["seats"]) <= set(table.forfeits)
    if table.outcome or action.get("type") != _END_TABLE:
        return True
    return table.voided if action.get("void") else table.ended
