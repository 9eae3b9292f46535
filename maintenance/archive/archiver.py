"""Move finished streams to the archive: pack, write, read back, and only then leave markers.

It may be killed at any point, or run twice at once. The worst that is left is a pack to which
no marker refers.
"""

from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, TypeVar

from msgspec import Struct, field

from events.entries import DamagedStream
from events.keys import PARTITIONS, by_partition
from events.moments import Moment, replay
from events.times import now
from hosting.results import ResultPosted, posting_of
from hosting.tables.state import Table
from maintenance.archive.packer import PACK_STREAMS, Packer
from maintenance.archive.rows import rating_rows
from maintenance.chains import unbroken
from projections.projector import PROJECTIONS
from stores.compaction import compact
from stores.stores import Stores
from stores.writes import Write

T = TypeVar("T")


class Moved(Struct):
    streams: Counter[str] = field(default_factory=Counter)
    """How many of each kind were moved."""
    busy: int = 0
    """How many stay for now, since the service has not done with them."""
    damaged: list[str] = []


class Archiver:
    """It takes what had finished by the time `until`. Its methods raise `ArchiveUnavailable`.

    `progress` is called after each stream, and `pause` after each small piece of work.
    """

    def __init__(
        self,
        stores: Stores,
        until: int,
        progress: Callable[[], None] = lambda: None,
        pause: Callable[[], None] = lambda: None,
    ) -> None:
        self._stores, self._until = stores, until
        self._progress, self._pause = progress, pause
        self.report = Moved()

    def archive_all(self) -> Moved:
        while waiting := self.waiting(range(PARTITIONS)):
            self.archive(waiting)
        return self.report

    def waiting(self, partitions: Iterable[int]) -> dict[str, int]:
        """A pack's worth at most, each with the time at which it finished."""
        return self._stores.finished.oldest(partitions, self._until, PACK_STREAMS)

    def archive(self, streams: Collection[str]) -> None:
        """As many of them as fit in one pack."""
        stores, log, report = self._stores, self._stores.log, self.report
        stores.archive.require(log.markers.counts())
        batch, kept = _Batch(stores, self._until, self._pause), []
        for stream in streams:
            try:
                if log.is_archived(stream):
                    stores.finished.remove(stream)
                elif not batch.add(stream):
                    kept.append(stream)
                    report.busy += 1
            except DamagedStream as fault:
                kept.append(stream)
                report.damaged.append(str(fault))
            self._progress()
            if batch.packer.is_full:
                break
        markers = batch.packer.write()
        batch.compact_rows()
        moved = []
        for some in _paced(by_partition(markers).values(), self._pause):
            moved += log.markers.leave({stream: markers[stream] for stream in some})
        report.streams.update(stream.partition(":")[0] for stream in moved)
        changed = [stream for stream in markers.keys() - moved if not log.is_archived(stream)]
        report.busy += len(changed)
        # What stays goes to the back of the line, so that it holds up nothing behind it.
        stores.finished.postpone(kept + changed, max(now(), self._until + 1))


class _Batch:
    def __init__(self, stores: Stores, until: int, pause: Callable[[], None]) -> None:
        self.packer = Packer(stores)
        self._stores, self._until, self._pause = stores, until, pause
        self._rows: list[Write] = []
        self._postings: list[ResultPosted] = []

    def add(self, stream: str) -> bool:
        """False if it must stay in Redis for now."""
        kind, _, id = stream.partition(":")
        decider = self._stores.by_kind[kind].decider
        entries = list(_paced(unbroken(stream, self._stores.log.read(stream)), self._pause))
        if not entries:
            self._stores.finished.remove(stream)
            raise DamagedStream(f"{stream} had finished, and is no longer in Redis")
        last = deque(_paced(replay(decider, id, entries), self._pause), maxlen=1).pop()
        if last.at > self._until or not decider.is_finished(last.state) or self._is_awaited(last):
            return False
        self._stores.log.confirm(stream, last.entry)
        self.packer.add(stream, entries)
        self._rows += PROJECTIONS[kind](last.state).writes
        if isinstance(last.state, Table) and (posting := posting_of(last.state)):
            self._postings.append(posting)
        return True

    def compact_rows(self) -> None:
        """A rebuild compacts only what was archived when it passed, so its rows are done too."""
        for generation in self._stores.read_model.in_use():
            rows = [*self._rows, *rating_rows(generation, self._postings)]
            compact(self._stores.redis, generation, rows, self._pause)

    def _is_awaited(self, moment: Moment[Any]) -> bool:
        """Whether a tournament has yet to read this table. It must not wait for the archive."""
        id = isinstance(moment.state, Table) and moment.state.setup.tournament
        if not id or self._stores.log.is_archived(self._stores.tournaments.stream(id)):
            return False
        tournament = self._stores.tournaments.find(id)
        return bool(tournament and any(one.id == moment.id for one in tournament.state.in_play))


def _paced(items: Iterable[T], pause: Callable[[], None]) -> Iterator[T]:
    for item in items:
        yield item
        pause()
