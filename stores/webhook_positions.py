"""How far each stream's notices are queued at the webhooks. A lost position only repeats some."""

from collections.abc import Iterable, Mapping, Sequence

import msgspec
from msgspec import Struct
from redis import Redis

from events import keys
from events.times import now

CLOSED_SECONDS = 3600
OPEN_SECONDS = 400 * 24 * 3600
"""Longer than any table can stand still."""

_REMINDERS_A_PARTITION = 64


class Position(Struct, frozen=True, array_like=True):
    version: int = 0
    turn: int = 0
    """The version of the `your_turn` that was open then."""
    deadline: int | None = None
    remind_at: int | None = None
    """When to tell that the deadline is near, unless that is done."""
    closed: bool = False


class WebhookPositions:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    def read(self, streams: Sequence[str]) -> dict[str, Position]:
        batch = self._redis.pipeline(transaction=False)
        for stream in streams:
            batch.get(_position_key(stream))
        found = (msgspec.json.decode(data or b"[]", type=Position) for data in batch.execute())
        return dict(zip(streams, found, strict=True))

    def write(self, positions: Mapping[str, Position]) -> None:
        """The reminder comes first. If the position is then not written, both are made again."""
        batch = self._redis.pipeline(transaction=False)
        for stream, position in positions.items():
            reminders = _reminders_key(keys.partition_of(stream))
            if position.remind_at is None:
                batch.zrem(reminders, stream)
            else:
                batch.zadd(reminders, {stream: position.remind_at})
            seconds = CLOSED_SECONDS if position.closed else OPEN_SECONDS
            batch.set(_position_key(stream), msgspec.json.encode(position), ex=seconds)
        batch.execute()

    def to_remind(self, partitions: Iterable[int]) -> list[str]:
        """Some of the streams whose `remind_at` has come."""
        batch = self._redis.pipeline(transaction=False)
        for partition in partitions:
            batch.zrangebyscore(_reminders_key(partition), "-inf", now(), 0, _REMINDERS_A_PARTITION)
        return [stream.decode() for streams in batch.execute() for stream in streams]


def _position_key(stream: str) -> str:
    return f"{keys.tagged(keys.partition_of(stream))}:webhooks:position:{stream}"


def _reminders_key(partition: int) -> str:
    return f"{keys.tagged(partition)}:webhooks:reminders"
