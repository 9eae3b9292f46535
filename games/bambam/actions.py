"""The answers that a seat may give."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field

from games.bambam.cards import Card, Character, Dish, Item, RecipeId, Slot
from games.shapes import Action

SentDish: TypeAlias = Annotated[Dish, Meta(max_length=16, description="Its cards, in any order.")]


class Draft(Action, frozen=True):
    """Take one of the characters that are left."""

    character: Character


class Collect(Action, frozen=True, omit_defaults=True):
    """Make one of the turn's two picks: the deck's top card, or that `card` from the row."""

    source: Literal["deck", "row"] = field(name="from")
    card: Card | None = None


class DrawBlind(Action, frozen=True):
    """As Bambam, draw three cards from the deck in place of both picks."""


class Cook(Action, frozen=True, omit_defaults=True):
    """Initiate a recipe. The next prompt asks for the dish, unless it is sent here."""

    recipe: RecipeId
    dish: SentDish = ()


class Serve(Action, frozen=True):
    """Commit a dish face down, as the initiator or as a challenger.

    With more than 11 cards and items in hand, prompts list a dish in steps, each two cards
    longer than the last. A whole dish is taken at any step.
    """

    dish: SentDish


class UseItem(Action, frozen=True, omit_defaults=True):
    """Discard an item for its effect. Tongs, Tote bag and Cloche need a `target` seat."""

    item: Item
    target: Annotated[int, Meta(ge=0)] | None = None


class PlaceGuguk(Action, frozen=True):
    """Put Mr Guguk on a recipe in the row: a new one after a claim, or Mr Fox's move."""

    slot: Slot


class Pass(Action, frozen=True):
    """Decline to challenge, to react with an item, or to move Mr Guguk."""


class EndTurn(Action, frozen=True):
    """Use no more items this turn."""


class Discard(Action, frozen=True):
    """Discard one card towards the hand limit."""

    card: Card


ACTION_TYPES = (Draft, Collect, DrawBlind, Cook, Serve, UseItem, PlaceGuguk, Pass, EndTurn, Discard)
