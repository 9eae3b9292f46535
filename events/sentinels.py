"""Find a Sentinel group's primary, and never one that is being replaced."""
# mypy: allow-untyped-calls

import threading
import time
from contextlib import suppress
from typing import Any

from redis import BlockingConnectionPool, RedisError
from redis.sentinel import MasterNotFoundError, Sentinel, SentinelConnectionPool

ASK_SECONDS = 1.0


class SentinelPool(SentinelConnectionPool, BlockingConnectionPool):
    """Follows the primary, and waits for a free connection instead of failing.

    A primary that is cut off from its group never learns that it was replaced, and goes on taking
    writes that will be lost. So while the pool is in use, it keeps asking the sentinels.
    """

    def __init__(self, service_name: str, sentinel_manager: Sentinel, **options: Any) -> None:
        super().__init__(service_name, sentinel_manager, **options)
        self._asking = threading.Lock()
        self._asked_at = time.monotonic()

    def get_connection(self, *args: Any, **options: Any) -> Any:
        if time.monotonic() - self._asked_at > ASK_SECONDS and self._asking.acquire(blocking=False):
            # In a thread, since a sentinel that is out of reach would hold the caller up.
            threading.Thread(target=self._ask, name="sentinels", daemon=True).start()
        return super().get_connection(*args, **options)

    def _ask(self) -> None:
        try:
            with suppress(RedisError):
                self.get_master_address()
        finally:
            self._asked_at = time.monotonic()
            self._asking.release()

    def disconnect(self, inuse_connections: bool = True) -> None:
        """redis-py asks to close the idle connections when it learns of a new primary.

        Another thread may be taking one just then, so each is left to close itself. That also
        reaches subscriptions, which are never idle.
        """
        doubts = self.connection_kwargs.get("doubts")
        if inuse_connections or not doubts:
            super().disconnect(inuse_connections)
        else:
            doubts.replaced_at = time.monotonic()


class Sentinels(Sentinel):
    """Asks every sentinel, whereas redis-py trusts the first that answers.

    A primary that restarts during its own failover looks well to each of them, and a replica
    still confirms its writes, which are then lost. Only the sentinel that leads the failover knows.
    """

    _epoch = 0
    """The epoch of the newest failover seen. A sentinel that is cut off may report an older one."""

    def discover_master(self, service_name: str) -> tuple[str, int]:
        views: list[Any] = []
        for sentinel in self.sentinels:
            with suppress(RedisError):
                views.append(sentinel.sentinel_master(service_name))
        # From `reconf_slaves` on, the new primary is chosen, and the others name it.
        if all(view.get("failover-state") in (None, "reconf_slaves") for view in views):
            newest = max((view["config-epoch"] for view in views), default=0)
            if len(views) < len(self.sentinels):
                newest = max(newest, self._epoch)
            self._epoch = newest
            for view in views:
                settled = view["config-epoch"] == newest and "failover-state" not in view
                if settled and not (view["is_sdown"] or view["is_odown"]):
                    return view["ip"], view["port"]
        cause = "has no settled primary" if views else "is known to no sentinel within reach"
        raise MasterNotFoundError(f"the group {service_name} {cause}")
