"""When each stream next needs a worker. An append sets it, so no crash can lose a turn."""

from collections.abc import Iterable

from redis import Redis

from events import keys
from events.decider import Due, Lane
from events.scripts import script
from events.storage import entry_id
from events.times import SECOND, now

RETRY = 5 * SECOND
"""How long work may stay undone before it is handed out again."""


def due_arguments(partition: int, due: Due | None) -> tuple[list[str], int | str]:
    """For a script: the due sets of the wanted lane and of the other, and the time."""
    slow = due is not None and due.lane is Lane.SLOW
    lanes = (Lane.SLOW, Lane.QUICK) if slow else (Lane.QUICK, Lane.SLOW)
    return [keys.due_key(partition, lane) for lane in lanes], due.at if due else ""


class Agenda:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._schedule = script(redis, "events", "schedule")

    def schedule(self, stream: str, version: int, due: Due | None, read_at: int) -> None:
        """Set what a stream needs next, unless it has passed `version` or been nudged since."""
        due_keys, due_at = due_arguments(keys.partition_of(stream), due)
        self._schedule(
            [keys.stream_key(stream), *due_keys],
            [stream, entry_id(version) if version else "", read_at, now(), due_at],
        )

    def move(self, stream: str, at: int) -> None:
        """Move the stream's work, if it has any, to another time."""
        batch = self._redis.pipeline(transaction=False)
        for lane in Lane:
            batch.zadd(keys.due_key(keys.partition_of(stream), lane), {stream: at}, xx=True)
        batch.execute()

    def nudge(self, stream: str) -> None:
        """Have a worker look now at a stream that waits for something outside it."""
        self.move(stream, now())
        self._redis.publish(keys.DUE_SOON, stream)

    def soonest(self, partitions: Iterable[int], limit: int) -> list[tuple[str, Due]]:
        """Up to `limit` streams from each partition and lane, the earliest first."""
        batch = self._redis.pipeline(transaction=False)
        lanes = []
        for partition in partitions:
            for lane in Lane:
                lanes.append(lane)
                key = keys.due_key(partition, lane)
                batch.zrangebyscore(key, "-inf", now() + 2 * SECOND, 0, limit, withscores=True)
        found = [
            (stream.decode(), Due(int(at), lane))
            for lane, rows in zip(lanes, batch.execute(), strict=True)
            for stream, at in rows
        ]
        return sorted(found, key=lambda item: item[1].at)
