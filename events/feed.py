"""The streams that have changed and are not yet projected. Each is listed once, so it is small."""

from collections.abc import Iterable, Mapping

from redis import Redis

from events import keys
from events.scripts import script
from events.storage import entry_id


class Feed:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._acknowledge = script(redis, "events", "acknowledge")

    def changed(self, partitions: Iterable[int], limit: int) -> dict[str, int]:
        """Up to `limit` streams from each partition, with the time of each one's oldest change."""
        batch = self._redis.pipeline(transaction=False)
        for partition in partitions:
            batch.zrange(keys.feed_key(partition), 0, limit - 1, withscores=True)
        return {stream.decode(): int(at) for rows in batch.execute() for stream, at in rows}

    def oldest(self) -> int | None:
        """The time of the oldest change that is not yet projected."""
        return min(self.changed(range(keys.PARTITIONS), 1).values(), default=None)

    def acknowledge(self, versions: Mapping[str, int | None], read_at: int) -> None:
        """Drop each stream that is still at its version. With None, drop it anyway."""
        batch = self._redis.pipeline(transaction=False)
        for stream, version in versions.items():
            self._acknowledge(
                [keys.stream_key(stream), keys.feed_key(keys.partition_of(stream))],
                [stream, entry_id(version) if version else "", read_at],
                batch,
            )
        batch.execute()
