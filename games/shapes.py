"""The base types of what a game declares: actions, events, options, card sets and scores."""

import re
from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct

STAND_IN = "stand-in"
MAX_SET_NAME = 64


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Action(Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True):
    """One answer to a prompt. Its `type` in JSON is the class's name in snake case."""


class Event(Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True):
    """A fact. Each field says who sees it, with `Public` or `SeenBy` from `games.secrecy`."""

    minor: ClassVar[bool] = False
    """Bookkeeping, which a story of the game may leave out."""

    def apply(self, state: Any) -> None:
        """Change the state in place. It decides nothing and draws on no chance."""
        raise NotImplementedError


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What a table may choose. Every field of a game's options has a default."""

    added_later: ClassVar[tuple[str, ...]] = ()
    """Options that a log leaves out at their defaults, so that earlier releases still read it."""

    card_set: Annotated[
        str, Meta(max_length=MAX_SET_NAME, description="The card set to play with.")
    ] = STAND_IN
    first_seat: Annotated[
        Annotated[int, Meta(ge=0)] | None,
        Meta(description="The seat that moves first. Drawn from the seed if null."),
    ] = None


class CardSet(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The cards of a game, as typed into a TOML file and pinned in a table's log."""

    game: str
    name: Annotated[str, Meta(min_length=1, max_length=80)]
    note: Annotated[str, Meta(max_length=500)] = ""


class CardFault(Struct, frozen=True):
    """What is wrong with a card set, and where: a path such as ("recipes", 3, "points")."""

    path: tuple[str | int, ...]
    cause: str


class Ask(Struct, frozen=True):
    """Who must answer now, and the kind of question. Both are public."""

    seat: int
    kind: str


class StandingOrder(Struct, frozen=True):
    """An answer that a seat may give in advance to every prompt of one kind.

    The action must be legal whatever the seat holds, or the order would show something of its hand.
    """

    id: str
    kind: str
    action: Action
    text: str


class Score(Struct, frozen=True):
    """One seat's final score. More points win, then the higher `tie_break`."""

    points: int
    breakdown: dict[str, int]
    tie_break: tuple[int, ...] = ()


class Interaction(Struct, frozen=True):
    """Something that one seat did to another, or chose not to do. A judge's review counts these."""

    kind: str
    """A noun in snake case, such as `theft` or `trade_declined`."""
    seat: int
    other: int


class IllegalAction(Exception):
    """The action breaks a rule. The message names it, from what the acting seat can see."""


class BadSetup(Exception):
    """The seats and options don't make a game. The message says what would."""
