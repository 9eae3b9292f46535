"""The base types of what a game declares: actions, events, options, card sets and scores."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from msgspec import UNSET, Meta, Struct, UnsetType

from games.rule_ids import UNSPECIFIED
from languages import N_

STAND_IN = "stand-in"
MAX_SET_NAME = 64
MAX_SET_LANGUAGES = 30


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Action(Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True):
    """One answer to a prompt. Its `type` in JSON is the class's name in snake case."""


class Event(Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True):
    """A fact. Each field says who sees it, with `Public` or `SeenBy` from `games.secrecy`."""

    minor: ClassVar[bool] = False
    """Bookkeeping, which a story of the game may leave out."""
    needs_view: ClassVar[bool] = False
    """Its sentence names something that only the table shows: see `Game.describe_in_view`."""

    def apply(self, state: Any) -> None:
        """Change the state in place. It decides nothing and draws on no chance."""
        raise NotImplementedError


def option(title: str, description: str, /, **value_names: str) -> Meta:
    """What players read of an option, with a name for each value if it is a choice."""
    extra = {"value_names": value_names} if value_names else None
    return Meta(title=title, description=description, extra=extra)


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What a table may choose. Every field of a game's options has a default."""

    added_later: ClassVar[tuple[str, ...]] = ()
    """Options that a log leaves out at their defaults, so that earlier releases still read it."""

    card_set: Annotated[
        str, Meta(max_length=MAX_SET_NAME), option(N_("Card set"), N_("The card set to play with."))
    ] = STAND_IN
    first_seat: Annotated[
        Annotated[int, Meta(ge=0)] | None,
        option(N_("First seat"), N_("The seat that moves first. Drawn from the seed if null.")),
    ] = None


class CardSet(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The cards of a game, as typed into a TOML file and pinned in a table's log."""

    game: str
    name: Annotated[str, Meta(min_length=1, max_length=80)]
    note: Annotated[str, Meta(max_length=500)] = ""
    translations: (
        Annotated[
            dict[str, dict[str, str]],
            Meta(
                max_length=MAX_SET_LANGUAGES,
                description="By language, then by text in lower case. Only in files and records.",
            ),
        ]
        | UnsetType
    ) = UNSET

    def other_texts(self) -> Iterable[str]:
        """What players read of the set besides each `name` and `note`, so it may be translated."""
        return ()

    def __hash__(self) -> int:
        # The usual hash of every field would fail on `translations`.
        return hash((self.game, self.name))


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
    """The action breaks a rule. The message names it, from what the acting seat can see.

    `rule` is its stable id, from the game's `rule_ids` or the common ones.
    """

    rule = UNSPECIFIED

    def __init__(self, *args: object, rule: str | None = None) -> None:
        super().__init__(*args)
        if rule is not None:
            self.rule = rule


class BadSetup(Exception):
    """The seats and options don't make a game. The message says what would."""
