"""Whether the process is alive, and whether it can serve."""

from threading import Lock
from typing import Literal

import structlog
from cachetools import TTLCache, cached
from msgspec import Struct

from events.connection import UNAVAILABLE
from events.writable import require_writable
from languages import _
from service.http.calls import Call
from service.http.problems import Unavailable
from service.http.routing import Routes
from stores.keys import LIVE

routes = Routes("Health")


class Health(Struct):
    status: Literal["ok"]


@routes.get("/healthz")
def get_health(call: Call) -> Health:
    """Check that the process is alive."""
    return Health("ok")


@routes.get("/readyz")
def get_readiness(call: Call) -> Health:
    """Check that the service can serve.

    It answers 503 while Redis is out of reach or takes no writes, and
    once the process has begun to stop.
    """
    if call.services.hub.closed.is_set():
        raise Unavailable(_("this process is stopping"))
    try:
        require_writable(call.stores.redis, LIVE, call.services.settings.replicas)
    except UNAVAILABLE as error:
        _report(str(error))
        raise
    return Health("ok")


@cached(TTLCache(maxsize=16, ttl=60), lock=Lock())
def _report(cause: str) -> None:
    """Once a minute for each cause, since anyone may ask."""
    structlog.get_logger().warning("not ready, since Redis takes no writes", cause=cause)
