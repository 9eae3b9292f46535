"""One request, read and checked, as a route's function is given it."""

from dataclasses import dataclass

from service.http.callers import Caller
from service.http.limits import Limits
from service.wiring import Services
from usecases.context import Context


@dataclass(slots=True)
class Call(Context):
    services: Services
    limits: Limits
    caller: Caller | None
    who: str
    """Whom the limits count the call against."""
    data: bytes
    """The body as it was sent."""

    def require_valid_caller(self) -> None:
        """For whatever waits: a token may be revoked while its connection is open."""
        if self.caller:
            self.caller.require_valid(self.stores)
