"""Which player an operator's own user id stands for. The stream is named by its digest."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct

from events.decider import Context, Decider
from events.entries import Entry
from events.ids import derived_id
from games.shapes import snake_case


class LinkPlayer(Struct, frozen=True, tag_field="type", tag=snake_case):
    """Does nothing unless the account is new, or still stands for the player to replace."""

    player: str
    replaces: str | None = None


class PlayerLinked(Struct, frozen=True, tag_field="type", tag=snake_case):
    player: str


class AccountDecider(Decider[str]):
    """The state is a player's id."""

    kind = "account"

    def decide(
        self, state: str | None, command: LinkPlayer, context: Context
    ) -> Sequence[PlayerLinked] | None:
        return [PlayerLinked(command.player)] if state == command.replaces else None

    def evolve(self, state: str | None, entry: Entry, context: Context) -> str:
        return msgspec.convert(entry.events[-1], PlayerLinked).player


def account_id(user_id: str) -> str:
    return derived_id("account", user_id)
