"""Swap a finished stream for its marker and back, and keep count of both."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from redis import Redis, ResponseError

from events import keys
from events.cold import Marker
from events.decider import Lane
from events.entries import DamagedStream
from events.moments import Stored
from events.scripts import script
from events.storage import entry_id, pack
from events.times import millis

_AT_ONCE = 25
"""How many streams one script swaps. Every move waits while it runs."""


def is_wrong_type(reply: object) -> bool:
    """Whether a command on a stream's key found something else there, such as a marker."""
    return isinstance(reply, ResponseError) and "WRONGTYPE" in str(reply)


class Markers:
    def __init__(self, redis: Redis) -> None:
        self._redis: Any = redis
        self._leave = script(redis, "events", "leave_markers")
        self._bring_back = script(redis, "events", "bring_back")

    def find(self, stream: str) -> Marker | None:
        """None if the stream is in Redis, or there is no such stream."""
        key = keys.stream_key(stream)
        try:
            data = self._redis.get(key)
            return None if data is None else Marker.decode(data)
        except ResponseError as error:
            if not is_wrong_type(error):
                raise
            if self._redis.type(key) in (b"stream", b"string"):
                return None
        except ValueError:
            pass
        raise DamagedStream(f"{stream} is not a Redis stream")

    def leave(self, markers: Mapping[str, Marker]) -> list[str]:
        """Delete each stream that still ends as its marker says, and return their names."""
        left = []
        for partition, streams in keys.by_partition(markers).items():
            due = (keys.due_key(partition, lane) for lane in (Lane.QUICK, Lane.SLOW))
            busy = [keys.feed_key(partition), *due]
            shared = [keys.archived_key(partition), keys.finished_key(partition), *busy]
            for first in range(0, len(streams), _AT_ONCE):
                some = streams[first : first + _AT_ONCE]
                rows = [(one, markers[one].last_hash, markers[one].encode()) for one in some]
                arguments = [value for row in rows for value in row]
                left += self._leave([*shared, *map(keys.stream_key, some)], arguments)
        return [stream.decode() for stream in left]

    def bring_back(self, stream: str, marker: Marker, entries: Sequence[Stored]) -> bool:
        """Put the stream in its marker's place. False if that marker is no longer there."""
        partition = keys.partition_of(stream)
        arguments: list[Any] = [stream, marker.encode(), millis(entries[-1].entry.at)]
        for stored in entries:
            fields = pack(stored)
            arguments += [len(fields), entry_id(stored.entry.version), *fields]
        places = [keys.archived_key(partition), keys.finished_key(partition)]
        return bool(self._bring_back([keys.stream_key(stream), *places], arguments))

    def counts(self) -> Counter[str]:
        """How many markers refer to each archive."""
        batch, counts = self._redis.pipeline(transaction=False), Counter[str]()
        for partition in range(keys.PARTITIONS):
            batch.hgetall(keys.archived_key(partition))
        for found in batch.execute():
            counts.update({archive.decode(): int(count) for archive, count in found.items()})
        return +counts
