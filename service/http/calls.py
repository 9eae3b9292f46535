"""One request, read and checked, as a route's function is given it."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Any

import msgspec

from events.entries import Request, canonical
from events.ids import derived_id, new_id
from events.keys import PREFIX
from events.refusals import IdempotencyKeyReused
from service.http.callers import NO_TOKEN, Caller
from service.http.limits import Limits
from service.http.problems import Unauthorized
from service.wiring import Services
from stores.stores import Stores

KEY_SECONDS = 24 * 3600


@dataclass(slots=True)
class Call:
    services: Services
    limits: Limits
    caller: Caller | None
    query: dict[str, Any]
    body: dict[str, Any]
    data: bytes
    """The body as it was sent."""
    key: str | None
    """The Idempotency-Key, on a route that honours one."""
    scope: tuple[str, str]
    """Whose key it is, and for which path: another caller's or path's equal key is another key."""

    @property
    def stores(self) -> Stores:
        return self.services.stores

    @property
    def player(self) -> str | None:
        return self.caller.player if self.caller else None

    @property
    def who(self) -> str:
        """Whom the limits count the call against."""
        return self.scope[0]

    @property
    def me(self) -> str:
        if self.caller is None:
            raise Unauthorized(NO_TOKEN)
        return self.caller.player

    @property
    def request(self) -> Request | None:
        """Pass it to `execute`, and a retry changes nothing. The log itself remembers the key."""
        if self.key is None:
            return None
        sent = canonical(self.body) if self.body else self.data.strip().removeprefix(b"{}")
        # Salted by the key, since records publish the fingerprint and a body may hold a secret.
        fingerprint = sha256(msgspec.json.encode(self.key) + sent).hexdigest()[:32]
        return Request(derived_id("request", *self.scope, self.key), fingerprint)

    def claim_key(self, note: str = "") -> str:
        """For a route whose key may lead to any of several streams: keep it for a day, refuse it
        with another body, and return the note that its first use left.
        """
        request = self.request
        if request is None:
            return note
        name, claim = _claim(request, note)
        first: Any = self.stores.redis.set(name, claim, nx=True, get=True, ex=KEY_SECONDS)
        fingerprint, _, note = (first or claim).decode().partition(" ")
        if fingerprint != request.fingerprint:
            raise IdempotencyKeyReused
        return note

    def leave_note(self, note: str) -> None:
        """Change what `claim_key` tells a retry."""
        if request := self.request:
            self.stores.redis.set(*_claim(request, note), ex=KEY_SECONDS)

    def new_id(self, purpose: str) -> str:
        """An id for what the request creates. With a key, a retry gets the same one."""
        return new_id() if self.key is None else derived_id("new", purpose, *self.scope, self.key)


def _claim(request: Request, note: str) -> tuple[str, bytes]:
    return f"{PREFIX}:request:{request.key}", f"{request.fingerprint} {note}".encode()
