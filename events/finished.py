"""The finished streams that Redis still holds, by the time of their last entry."""

from collections.abc import Iterable, Mapping
from typing import Any

from redis import Redis

from events import keys


class Finished:
    def __init__(self, redis: Redis) -> None:
        self._redis: Any = redis

    def add(self, times: Mapping[str, int]) -> None:
        batch = self._redis.pipeline(transaction=False)
        for partition, streams in keys.by_partition(times).items():
            batch.zadd(keys.finished_key(partition), {stream: times[stream] for stream in streams})
        batch.execute()

    def postpone(self, streams: Iterable[str], until: int) -> None:
        """Have those that are still here count as finished only then."""
        batch = self._redis.pipeline(transaction=False)
        for partition, some in keys.by_partition(streams).items():
            batch.zadd(keys.finished_key(partition), dict.fromkeys(some, until), xx=True)
        batch.execute()

    def remove(self, stream: str) -> None:
        self._redis.zrem(keys.finished_key(keys.partition_of(stream)), stream)

    def oldest(self, partitions: Iterable[int], until: int, limit: int) -> dict[str, int]:
        """Up to `limit` of those that had finished by a time, the oldest first."""
        batch = self._redis.pipeline(transaction=False)
        for partition in partitions:
            key = keys.finished_key(partition)
            batch.zrangebyscore(key, "-inf", until, 0, limit, withscores=True)
        rows = sorted((at, stream) for found in batch.execute() for stream, at in found)
        return {stream.decode(): int(at) for at, stream in rows[:limit]}

    def count(self) -> int:
        batch = self._redis.pipeline(transaction=False)
        for partition in range(keys.PARTITIONS):
            batch.zlexcount(keys.finished_key(partition), "-", "+")  # The least ACL has no ZCARD.
        return sum(batch.execute())
