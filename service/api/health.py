"""Whether the process is alive, and whether it can serve."""

from typing import Literal

from msgspec import Struct

from service.http.calls import Call
from service.http.problems import Unavailable
from service.http.routing import Routes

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

    It answers 503 while Redis is out of reach, and once the process has begun to stop.
    """
    if call.services.hub.closed.is_set():
        raise Unavailable("this process is stopping")
    call.stores.read_model.live()
    return Health("ok")
