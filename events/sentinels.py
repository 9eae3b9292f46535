"""Find a Sentinel group's primary, and never one that is being replaced."""

from contextlib import suppress
from typing import Any

from redis import BlockingConnectionPool, RedisError
from redis.sentinel import MasterNotFoundError, Sentinel, SentinelConnectionPool


class SentinelPool(SentinelConnectionPool, BlockingConnectionPool):
    """Follows the primary, and waits for a free connection instead of failing."""


class Sentinels(Sentinel):
    """Asks every sentinel, where redis-py believes the first.

    A primary that restarts during its own failover looks well to each of them, and a replica
    still confirms its writes, which are then lost. Only the sentinel that leads the failover knows.
    """

    def discover_master(self, service_name: str) -> tuple[str, int]:
        views: list[Any] = []
        for sentinel in self.sentinels:
            with suppress(RedisError):
                views.append(sentinel.sentinel_master(service_name))
        # From `reconf_slaves` on, the new primary is chosen, and the others name it.
        if all(view.get("failover-state") in (None, "reconf_slaves") for view in views):
            newest = max((view["config-epoch"] for view in views), default=None)
            for view in views:
                settled = view["config-epoch"] == newest and "failover-state" not in view
                if settled and not (view["is_sdown"] or view["is_odown"]):
                    return view["ip"], view["port"]
        cause = "has no settled primary" if views else "is known to no sentinel within reach"
        raise MasterNotFoundError(f"the group {service_name} {cause}")
