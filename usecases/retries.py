"""An Idempotency-Key, which lets a request be sent again without being done again."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Any

import msgspec
from redis import Redis

from events.entries import Request
from events.ids import derived_id
from events.keys import PREFIX
from events.refusals import IdempotencyKeyReused

KEY_SECONDS = 24 * 3600


@dataclass(frozen=True, slots=True)
class RetryKey:
    key: str
    scope: tuple[str, str]
    """Whose key it is, and for which path: another caller's or path's equal key is another key."""
    body: bytes
    """A retry must send the same."""

    @property
    def request(self) -> Request:
        # Salted by the key, since records publish the fingerprint and a body may hold a secret.
        fingerprint = sha256(msgspec.json.encode(self.key) + self.body).hexdigest()[:32]
        return Request(derived_id("request", *self.scope, self.key), fingerprint)

    def claim(self, redis: Redis, note: str = "") -> str:
        """For a key that may lead to any of several streams, so that no one log can remember it.

        Keep it for a day, refuse it with another body, and return the note that its first use left.
        """
        name, claim = self._stored(note)
        first: Any = redis.set(name, claim, nx=True, get=True, ex=KEY_SECONDS)
        fingerprint, _, note = (first or claim).decode().partition(" ")
        if fingerprint != self.request.fingerprint:
            raise IdempotencyKeyReused
        return note

    def leave_note(self, redis: Redis, note: str) -> None:
        """Change what `claim` tells a retry."""
        redis.set(*self._stored(note), ex=KEY_SECONDS)

    def _stored(self, note: str) -> tuple[str, bytes]:
        request = self.request
        return f"{PREFIX}:request:{request.key}", f"{request.fingerprint} {note}".encode()
