"""The streams in Redis: append to one, read one, list them all."""

from collections.abc import Iterator, Sequence

from redis import Redis, ResponseError

from events import keys
from events.agenda import agenda_arguments
from events.connection import NotReplicated, is_cluster, primaries, wait_for_replicas
from events.decider import Due
from events.entries import DamagedStream, Entry
from events.moments import Stored
from events.round_trips import RoundTrips
from events.scripts import script
from events.storage import HASH, entry_id, pack, unpack
from events.times import millis, now

PAGE = 1000


class Log:
    def __init__(self, redis: Redis, replicas: int = 0) -> None:
        self.redis = redis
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
        """Add an entry, if `after` is still the stream's last. It is safe to send twice."""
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

    def confirm(self, stream: str, entry: Entry) -> None:
        """Return once the entry is on as many replicas as were asked for."""
        if self._replicas:
            key, id = keys.stream_key(stream), entry_id(entry.version)
            if wait_for_replicas(self.redis, key, id, self._replicas)[HASH].hex() != entry.hash:
                raise NotReplicated("the entry was lost in a failover")

    def read(self, stream: str, start: int = 1) -> Iterator[Stored]:
        """The entries from version `start` on, fetched a page at a time."""
        key = keys.stream_key(stream)
        while True:
            try:
                rows = self._trips.send("XRANGE", key, entry_id(start), "+", "COUNT", PAGE)
            except ResponseError as error:
                if str(error).startswith("WRONGTYPE"):
                    raise DamagedStream(f"{stream} is not a Redis stream") from error
                raise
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
        first, last = batch.execute()
        return [unpack(stream, *row) for row in first + last] if first else []

    def last_entries(self, streams: Sequence[str]) -> list[Entry | None]:
        """The last entry of each stream, or None if there is no such stream, in one round trip."""
        batch = self.redis.pipeline(transaction=False)
        for stream in streams:
            batch.xrevrange(keys.stream_key(stream), count=1)
        found = zip(streams, batch.execute(), strict=True)
        return [unpack(stream, *rows[0]).entry if rows else None for stream, rows in found]

    def streams(self) -> Iterator[str]:
        """The name of every stream, in no order. A name may come twice."""
        for server in primaries(self.redis):
            yield from map(keys.stream_of, server.scan_iter(keys.ANY_STREAM, count=PAGE))
