"""A webhook's state, and its limits."""

from enum import StrEnum, auto
from typing import Any

from msgspec import Struct

from events.times import SECOND

MAX_WAITING = 20_000
FAILURES_KEPT = 1000
MAX_TRIES = 60
LONGEST_PAUSE = 3600 * SECOND
OLD_SECRET_LIFE = 24 * 3600 * SECOND
ENTRIES_KEPT = 500
"""After this many entries the stream opens anew with its state, so that it does not grow."""


class DeliveryStatus(StrEnum):
    """A `your_turn` has `passed` if its prompt was answered before it could be delivered."""

    WAITING = auto()
    DELIVERED = auto()
    PASSED = auto()
    GIVEN_UP = auto()


class Delivery(Struct, frozen=True, omit_defaults=True):
    """One notice on its way. It holds no user id, since erasure could not reach one here."""

    id: str
    type: str
    at: int
    data: dict[str, Any]
    status: DeliveryStatus = DeliveryStatus.WAITING
    due_at: int = 0
    tries: int = 0
    error: str | None = None
    failed_at: int | None = None


class Webhook(Struct, kw_only=True):
    id: str
    url: str
    types: tuple[str, ...] | None
    """None is every type."""
    secret: str
    secret_id: str
    created_at: int
    since: int
    """Notices from before this time are not for it."""
    old_secret: str | None = None
    old_secret_until: int = 0
    paused: bool = False
    deleted: bool = False
    waiting: dict[str, Delivery] = {}
    """The oldest first."""
    failures: dict[str, Delivery] = {}
    """The latest deliveries that a try has failed for, or that were given up, the oldest first."""
    delivered: int = 0
    given_up: int = 0
    entries: int = 0
    """How many there are after the stream's opening."""

    def wants(self, delivery: Delivery) -> bool:
        return delivery.at >= self.since and (self.types is None or delivery.type in self.types)

    def secrets(self, at: int) -> list[str]:
        old = [self.old_secret] if self.old_secret and at < self.old_secret_until else []
        return [self.secret, *old]

    def note_failure(self, delivery: Delivery) -> None:
        self.failures.pop(delivery.id, None)
        self.failures[delivery.id] = delivery
        if len(self.failures) > FAILURES_KEPT:
            del self.failures[next(iter(self.failures))]


def pause_after(tries: int) -> int:
    """It doubles from a second, so a receiver that is back waits no longer than it was away."""
    return min(SECOND << (tries - 1), LONGEST_PAUSE)
