"""When each stream next needs a worker. An append sets it, so no crash can lose a turn."""

from collections.abc import Iterable, Sequence

from redis import Redis

from events import keys
from events.decider import Due, Lane
from events.scripts import script
from events.storage import entry_id
from events.times import CLOCK_TOLERANCE, SECOND, now

RETRY = 5 * SECOND
"""How long work may stay undone before it is handed out again."""
HORIZON = 2 * SECOND
"""How far ahead the agenda is read. The scripts announce whatever falls due sooner."""


_WEBHOOK = f"{Lane.WEBHOOK}:"


def lanes_of(stream: str) -> tuple[Lane, ...]:
    """Those that a stream's work can be in."""
    return (Lane.WEBHOOK,) if stream.startswith(_WEBHOOK) else (Lane.QUICK, Lane.SLOW)


def due_arguments(partition: int, due: Due | None, stream: str = "") -> tuple[list[str], int | str]:
    """Script arguments: the keys of the due lane's set and the other lane's, and the due time."""
    slow = due is not None and due.lane is Lane.SLOW
    lanes = (Lane.SLOW, Lane.QUICK) if slow else (lanes_of(stream)[0], Lane.SLOW)
    return [keys.due_key(partition, lane) for lane in lanes], due.at if due else ""


def agenda_arguments(
    partition: int, due: Due | None, stream: str = ""
) -> tuple[list[str], list[int | str]]:
    """For a script that sets a stream's place on the agenda: its keys, then the time and owner."""
    due_keys, at = due_arguments(partition, due, stream)
    owner = f"{due.awaited:d}{due.owner}" if due else ""
    return [*due_keys, keys.owners_key(partition), keys.set_at_key(partition)], [at, owner]


class Agenda:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._schedule = script(redis, "events", "schedule")

    def schedule(self, stream: str, version: int, due: Due | None, read_at: int) -> None:
        """Set what a stream needs next, unless it has passed `version` or been nudged since."""
        due_keys, due_values = agenda_arguments(keys.partition_of(stream), due, stream)
        self._schedule(
            [keys.stream_key(stream), *due_keys],
            [stream, entry_id(version) if version else "", read_at, now(), *due_values],
        )

    def move(self, stream: str, at: int) -> None:
        """Move the stream's work, if it has any, to another time."""
        batch, partition = self._redis.pipeline(transaction=False), keys.partition_of(stream)
        for lane in lanes_of(stream):
            batch.zadd(keys.due_key(partition, lane), {stream: at}, xx=True)
        batch.zadd(keys.set_at_key(partition), {stream: now()}, xx=True)
        batch.execute()

    def nudge(self, stream: str) -> None:
        """Have a worker look now at a stream that waits for something outside it."""
        self.move(stream, now())
        self._redis.publish(keys.DUE_SOON, stream)

    def soonest(self, partitions: Iterable[int], limit: int) -> list[tuple[str, Due]]:
        """Up to `limit` streams from each partition and lane, the earliest first."""
        batch = self._redis.pipeline(transaction=False)
        places = [(partition, lane) for partition in partitions for lane in Lane]
        for place in places:
            batch.zrangebyscore(
                keys.due_key(*place), "-inf", now() + HORIZON, 0, limit, withscores=True
            )
        filled = [row for row in zip(places, batch.execute(), strict=True) if row[1]]
        for (partition, _), rows in filled:
            batch.hmget(keys.owners_key(partition), [stream for stream, _ in rows])
        found = [
            (stream.decode(), _due(at, lane, owner))
            for ((_, lane), rows), owners in zip(filled, batch.execute(), strict=True)
            for (stream, at), owner in zip(rows, owners, strict=True)
        ]
        return sorted(found, key=lambda item: item[1].at)

    def find(self, streams: Sequence[str]) -> list[Due | None]:
        """Each stream's next work, if it has any."""
        batch = self._redis.pipeline(transaction=False)
        for stream in streams:
            partition = keys.partition_of(stream)
            batch.hget(keys.owners_key(partition), stream)
            for lane in lanes_of(stream):
                batch.zscore(keys.due_key(partition, lane), stream)
        replies = iter(batch.execute())
        found: list[Due | None] = []
        for stream in streams:
            owner = next(replies)
            times = [(next(replies), lane) for lane in lanes_of(stream)]
            found.append(next((_due(at, lane, owner) for at, lane in times if at), None))
        return found

    def set_by_a_fast_clock(self, partitions: Iterable[int], limit: int) -> list[str]:
        """Up to `limit` streams from each partition that a clock in the future has scheduled."""
        batch = self._redis.pipeline(transaction=False)
        for partition in partitions:
            key = keys.set_at_key(partition)
            batch.zrangebyscore(key, now() + CLOCK_TOLERANCE, "+inf", 0, limit)
        return [stream.decode() for streams in batch.execute() for stream in streams]


def _due(at: float, lane: Lane, owner: bytes | None) -> Due:
    """Work that an earlier release scheduled has no owner."""
    text = owner.decode() if owner else "1"
    return Due(int(at), lane, text[1:], text[0] == "1")
