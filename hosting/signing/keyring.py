"""The one stream of the service's keys. Its entries hold public keys only.

The service's own private key comes from the stream's secret. To replace it, the stream opens anew
with another secret, and carries the earlier public keys over.
"""

from collections.abc import Sequence

import msgspec
from msgspec import Struct

from events.decider import Context, Decider
from events.entries import Entry, derive
from games.shapes import snake_case
from hosting.signing.jws import Signer

KEYRING_ID = "service"


class _Tagged(Struct, frozen=True, tag_field="type", tag=snake_case):
    pass


class PublishKey(_Tagged, frozen=True):
    """`key` is the public half of one that the operator supplies, or None for the service's own."""

    key: str | None


class ReplaceKey(_Tagged, frozen=True):
    pass


class KeyPublished(_Tagged, frozen=True):
    key: str


def own_signer(secret: bytes) -> Signer:
    return Signer(derive(secret, "signing key"))


class KeyringDecider(Decider[tuple[str, ...]]):
    """The state is every public key, the oldest first."""

    kind = "keyring"

    def decide(
        self, state: tuple[str, ...] | None, command: PublishKey | ReplaceKey, context: Context
    ) -> Sequence[KeyPublished] | None:
        known, own = state or (), own_signer(context.secret).public.x
        if isinstance(command, ReplaceKey):
            return [KeyPublished(key) for key in (*known, own)]
        key = command.key or own
        return None if key in known else [KeyPublished(key)]

    def evolve(
        self, state: tuple[str, ...] | None, entry: Entry, context: Context
    ) -> tuple[str, ...]:
        events = msgspec.convert(entry.events, list[KeyPublished])
        return (*(state or ()), *(event.key for event in events))

    def erases(self, command: PublishKey | ReplaceKey) -> bool:
        return isinstance(command, ReplaceKey)
