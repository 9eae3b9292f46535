"""Which partitions are this process's. The scripts that write check the lease again."""

from typing import Any

from redis import Redis

from events.ids import new_id
from events.keys import PARTITIONS
from events.scripts import script
from events.times import SECOND
from stores import keys
from stores.version import VERSION

LIFE = 3 * SECOND
RENEW_SECONDS = 0.5

_WRITES = f"-writes-{VERSION}"
"""A holder's name ends in the version of the read model that it writes."""


class Leases:
    def __init__(self, redis: Redis) -> None:
        self.owner = new_id() + _WRITES
        self.partitions: frozenset[int] = frozenset()
        self._redis = redis
        self._lease = script(redis, "stores", "lease")

    def renew(self) -> bool:
        """Whether this process has gained a partition."""
        before = self.partitions
        held = self._lease([keys.LEASES, keys.HOLDERS], [self.owner, PARTITIONS, LIFE])
        self.partitions = frozenset(held)
        return not self.partitions <= before

    def release(self) -> None:
        self.partitions = frozenset()
        self._redis.zrem(keys.HOLDERS, self.owner)


def holders_are_current(redis: Redis) -> bool:
    """Whether no projector at work writes another version of the read model."""
    holders: Any = redis.zrange(keys.HOLDERS, 0, -1)
    return all(holder.decode().endswith(_WRITES) for holder in holders)
