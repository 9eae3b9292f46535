"""Who asks for a use case, and what it works with."""

from dataclasses import dataclass
from typing import Protocol

from events.entries import Request
from events.ids import derived_id, new_id
from events.refusals import Forbidden
from games.cards.library import CardLibrary
from languages import _
from stores.stores import Stores
from usecases.retries import RetryKey


class Policy(Protocol):
    """The operator's settings that use cases read."""

    @property
    def open_table_seconds(self) -> int: ...
    @property
    def open_sign_up(self) -> bool: ...
    @property
    def rate_limits(self) -> bool: ...


@dataclass(slots=True)
class Context:
    stores: Stores
    cards: CardLibrary
    policy: Policy
    player: str | None
    """Who asks. None is the operator, or someone who is not signed in."""
    retry: RetryKey | None

    @property
    def me(self) -> str:
        if self.player is None:
            raise Forbidden(_("only a player can do this"))
        return self.player

    @property
    def request(self) -> Request | None:
        """Pass it to `execute`, and a retry changes nothing. The log itself remembers the key."""
        return self.retry.request if self.retry else None

    def new_id(self, purpose: str) -> str:
        """An id for what the request creates. With a key, a retry gets the same one."""
        retry = self.retry
        return derived_id("new", purpose, *retry.scope, retry.key) if retry else new_id()
