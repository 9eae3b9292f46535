"""The streams: append to one, read one, list them all. Redis answers, or else the archive."""

from collections.abc import Iterator, Sequence
from typing import Any

from redis import Redis, ResponseError

from events import keys
from events.agenda import agenda_arguments
from events.cold import ArchiveUnavailable, ColdStore, Marker
from events.connection import NotReplicated, is_cluster, primaries, wait_for_replicas
from events.decider import Due
from events.entries import Entry
from events.markers import Markers, is_wrong_type
from events.moments import Stored
from events.round_trips import RoundTrips
from events.scripts import script
from events.storage import HASH, entry_id, pack, unpack
from events.times import millis, now

PAGE = 1000
_TRIES = 4
"""A stream that is brought back for an append may be archived again before it."""


class Log:
    def __init__(self, redis: Redis, replicas: int = 0, cold: ColdStore | None = None) -> None:
        self.redis = redis
        self.markers = Markers(redis)
        self._cold = cold
        self._replicas = replicas
        self._trips = RoundTrips(redis)
        self._append = script(redis, "events", "append")
        self._database = 0 if is_cluster(redis) else redis.get_connection_kwargs().get("db", 0)

    def channel(self, stream: str) -> str:
        """The sharded channel that carries each of a stream's entries.

        A server's databases share their channels, and another may hold a copy of the stream.
        """
        return f"{keys.stream_key(stream)}@{self._database}"

    def append(self, stream: str, stored: Stored, after: Entry | None, due: Due | None) -> bool:
        """Add an entry, if `after` is still the stream's last. It is safe to send twice.

        An archived stream is brought back into Redis first.
        """
        for _ in range(_TRIES - 1):
            try:
                return self._append_in_redis(stream, stored, after, due)
            except ResponseError as error:
                if not is_wrong_type(error):
                    raise
            if marker := self.markers.find(stream):
                if not (after and marker.ends_in(after.hash)):
                    return self._holds(stream, stored.entry)
                self.bring_back(stream, marker)
        return self._append_in_redis(stream, stored, after, due)

    def is_archived(self, stream: str) -> bool:
        return self.markers.find(stream) is not None

    def bring_back(self, stream: str, marker: Marker) -> bool:
        """Put an archived stream into Redis again. False if its marker is no longer there."""
        return self.markers.bring_back(stream, marker, list(self._read_cold(stream, marker, 1)))

    def confirm(self, stream: str, entry: Entry) -> None:
        """Return once the entry is on as many replicas as were asked for."""
        if not self._replicas:
            return
        key, id = keys.stream_key(stream), entry_id(entry.version)
        try:
            held = wait_for_replicas(self.redis, key, id, self._replicas)[HASH].hex() == entry.hash
        except ResponseError as error:
            if not is_wrong_type(error):
                raise
            held = self._holds(stream, entry)  # A stream is confirmed before it is archived.
        if not held:
            raise NotReplicated("the entry was lost in a failover")

    def read(self, stream: str, start: int = 1) -> Iterator[Stored]:
        """The entries from version `start` on, fetched a page at a time."""
        key = keys.stream_key(stream)
        while True:
            try:
                rows = self._trips.send("XRANGE", key, entry_id(start), "+", "COUNT", PAGE)
            except ResponseError as error:
                if not is_wrong_type(error):
                    raise
                if marker := self.markers.find(stream):
                    yield from self._read_cold(stream, marker, start)
                    return
                continue  # It has just been brought back.
            for id, fields in rows:
                yield unpack(stream, id, fields)
            if len(rows) < PAGE:
                return
            start = int(rows[-1][0].partition(b"-")[0]) + 1

    def ends(self, stream: str) -> Sequence[Stored]:
        """The first and the last entry, or nothing if there is no such stream."""
        batch = self.redis.pipeline(transaction=False)
        batch.xrange(keys.stream_key(stream), count=1)
        batch.xrevrange(keys.stream_key(stream), count=1)
        first, last = _unless_archived(batch.execute(raise_on_error=False))
        if first is None or last is None:
            whole = list(self.read(stream))
            return whole[:1] + whole[-1:]
        return [unpack(stream, *row) for row in first + last] if first else []

    def last_entries(self, streams: Sequence[str]) -> list[Entry | None]:
        """The last entry of each stream, or None if there is no such stream, in one round trip."""
        batch = self.redis.pipeline(transaction=False)
        for stream in streams:
            batch.xrevrange(keys.stream_key(stream), count=1)
        entries = []
        replies = _unless_archived(batch.execute(raise_on_error=False))
        for stream, rows in zip(streams, replies, strict=True):
            last = self.ends(stream) if rows is None else [unpack(stream, *row) for row in rows]
            entries.append(last[-1].entry if last else None)
        return entries

    def streams(self) -> Iterator[str]:
        """The name of every stream, in no order. A name may come twice."""
        for server in primaries(self.redis):
            yield from map(keys.stream_of, server.scan_iter(keys.ANY_STREAM, count=PAGE))

    def _append_in_redis(
        self, stream: str, stored: Stored, after: Entry | None, due: Due | None
    ) -> bool:
        partition = keys.partition_of(stream)
        due_keys, due_values = agenda_arguments(partition, due, stream)
        times = (now(), millis(stored.entry.at))
        previous = bytes.fromhex(after.hash) if after else b""
        place = (stream, stored.entry.version, previous)
        return bool(
            self._trips.run(
                self._append,
                [keys.stream_key(stream), keys.feed_key(partition), *due_keys],
                [*place, *times, *due_values, self.channel(stream), *pack(stored)],
            )
        )

    def _read_cold(self, stream: str, marker: Marker, start: int) -> Iterator[Stored]:
        if self._cold is None:
            raise ArchiveUnavailable(f"{stream} is archived, and this log was given no archive")
        return self._cold.read(stream, marker, start)

    def _holds(self, stream: str, entry: Entry) -> bool:
        found = next(self.read(stream, entry.version), None)
        return found is not None and found.entry.hash == entry.hash


def _unless_archived(replies: list[Any]) -> list[Any]:
    """A pipeline's replies, with None for each key that is not a stream. Raises other errors."""
    for reply in replies:
        if isinstance(reply, Exception) and not is_wrong_type(reply):
            raise reply
    return [None if is_wrong_type(reply) else reply for reply in replies]
