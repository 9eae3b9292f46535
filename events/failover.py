"""Connections that leave a server once it is no longer the primary.

A managed Redis fails over behind one address: the old primary turns replica and keeps its
connections open, and only a new connection reaches the new one.
"""
# mypy: allow-untyped-calls

import math
import time
from dataclasses import dataclass
from typing import Any

from redis import exceptions
from redis.connection import AbstractConnection


@dataclass
class Doubts:
    """When a connection last found the server replaced or silent. The whole pool shares this."""

    replaced_at: float = -math.inf
    """When the server was last found not to be the primary."""
    unanswered_at: float = -math.inf
    """When it last timed out. Older connections are reopened, or each could time out in turn."""


class Following(AbstractConnection):
    """Mixed into one of redis-py's kinds of connection by `following`."""

    def __init__(self, *, doubts: Doubts, **options: Any) -> None:
        super().__init__(**options)
        self._doubts = doubts
        self._opened_at = math.inf
        self.register_connect_callback(self._opened)

    @property
    def is_left_behind(self) -> bool:
        return self._opened_at < self._doubts.replaced_at

    def connect(self) -> None:
        """The pool calls this each time that it hands the connection out."""
        if self.is_left_behind or self._opened_at < self._doubts.unanswered_at:
            self.disconnect()
        super().connect()

    def read_response(self, *args: Any, **options: Any) -> Any:
        try:
            return super().read_response(*args, **options)
        except (exceptions.ReadOnlyError, exceptions.MasterDownError) as error:
            if not self.is_left_behind:
                self._doubts.replaced_at = time.monotonic()
            raise self._leave() from error
        except exceptions.TimeoutError:
            self._doubts.unanswered_at = time.monotonic()
            raise

    def _opened(self, _: object) -> None:
        """After a failover, refuse a replica: the address may still lead to the old primary."""
        self._opened_at = time.monotonic()
        if self._doubts.replaced_at > -math.inf and self._role() == b"replica":
            raise self._leave()

    def _role(self) -> bytes | None:
        """Ask the server's role with HELLO, since an ACL can deny ROLE and INFO."""
        self.send_command("HELLO")
        try:
            hello = self.read_response()
        except exceptions.ResponseError:
            return None
        role: bytes = hello[b"role"] if isinstance(hello, dict) else hello[hello.index(b"role") + 1]
        return role

    def _leave(self) -> exceptions.ConnectionError:
        """Disconnect, and return the error that makes redis-py retry on a new connection."""
        self.disconnect()
        return exceptions.ConnectionError("the server is a replica, and takes no writes")


def following(kind: type[AbstractConnection]) -> dict[str, Any]:
    """The options for a pool whose connections, of this kind, follow the primary."""
    return {"connection_class": type(kind.__name__, (Following, kind), {}), "doubts": Doubts()}
