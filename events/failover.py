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
    """When any connection of a pool last had bad news, which holds for the others too."""

    replaced_at: float = -math.inf
    """The server was found not to be the primary."""
    unanswered_at: float = -math.inf
    """It was silent. If it has vanished, each idle connection would cost its caller a timeout."""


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
        """The address may lead to the old primary for a while yet, whose data is stale."""
        self._opened_at = time.monotonic()
        if self._doubts.replaced_at > -math.inf and self._role() == b"replica":
            raise self._leave()

    def _role(self) -> bytes | None:
        """By HELLO, since an ACL can deny ROLE and INFO."""
        self.send_command("HELLO")
        try:
            hello = self.read_response()
        except exceptions.ResponseError:
            return None
        role: bytes = hello[b"role"] if isinstance(hello, dict) else hello[hello.index(b"role") + 1]
        return role

    def _leave(self) -> exceptions.ConnectionError:
        """As a broken connection, so that the command is tried once more on a new one."""
        self.disconnect()
        return exceptions.ConnectionError("the server is a replica, and takes no writes")


def following(kind: type[AbstractConnection]) -> dict[str, Any]:
    """The options for a pool whose connections, of this kind, follow the primary."""
    return {"connection_class": type(kind.__name__, (Following, kind), {}), "doubts": Doubts()}
