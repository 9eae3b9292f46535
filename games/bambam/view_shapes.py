"""The table as one viewer sees it. A field that is hidden from the viewer is null."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from games.bambam.cards import Card, Character, Dish, Ingredient, Item, RecipeId, Slot
from games.bambam.grading import Trick
from games.bambam.options import Module
from games.bambam.state import Ending, Question, Theft

WonBy: TypeAlias = Literal["only_dish", "higher_trick", "higher_numbers", "turn_order"]


class RecipeView(Struct, frozen=True):
    """A recipe card. Actions and events name it by `id`."""

    id: RecipeId
    name: str
    ingredients: tuple[Ingredient, ...]
    points: int
    losers_draw: int


class SeatView(Struct, frozen=True):
    """One seat. Until the reveal, its hand and items still hold the cards of its dish."""

    seat: int
    character: Character | None
    hand: tuple[Card, ...] | None
    hand_size: int
    hand_limit: int
    items: tuple[Item, ...] | None
    item_count: int
    private_recipes: tuple[RecipeView, ...] | None
    private_recipe_count: int
    recipes: Annotated[tuple[RecipeView, ...], Meta(description="Those that it has claimed.")]
    guguks: int
    score: Annotated[int, Meta(description="Its points if the game ended now.")]


class DishView(Struct, frozen=True):
    """A seat's dish. It has a trick once it is whole and the viewer sees its cards."""

    seat: int
    size: int
    cards: Dish | None
    condiments: int
    trick: Trick | None
    numbers: Annotated[
        tuple[int, ...],
        Meta(description="What parts equal tricks. For a straight, its top card and length."),
    ]
    label: Annotated[str | None, Meta(description="The trick and its numbers, in words.")]


class CookingView(Struct, frozen=True):
    """A cooking. Its dishes run clockwise from the initiator, and best first once graded."""

    initiator: int
    recipe: RecipeView
    dishes: tuple[DishView, ...]
    cloched: Annotated[tuple[int, ...], Meta(description="Seats whose dish was sent back.")]
    revealed: bool
    winner: int | None
    won_by: WonBy | None


class BambamView(Struct, frozen=True, kw_only=True):
    """All that is needed to draw a Bambam table."""

    modules: tuple[Module, ...]
    seats: tuple[SeatView, ...]
    first_seat: int
    active: Annotated[int, Meta(description="The seat whose turn it is.")]
    turn: Annotated[int, Meta(description="Counts every seat's turns, from 1.")]
    round: int
    picks_left: Annotated[
        int, Meta(description="2 before the turn's action, 1 between two picks, 0 after it.")
    ]
    question: Annotated[Question | None, Meta(description="What the `waiting` seats are asked.")]
    waiting: Annotated[tuple[int, ...], Meta(description="Seats yet to answer, in order.")]

    row: tuple[Card, ...]
    deck_size: int
    deck_top: Annotated[Card | None, Meta(description="Seen by PikPok on his own turn.")]
    discards: Annotated[tuple[Card, ...], Meta(description="The newest is last.")]
    recipe_row: Annotated[
        tuple[RecipeView | None, ...], Meta(description="By slot. An empty slot is null.")
    ]
    recipe_deck_size: int
    item_deck_size: int
    used_items: tuple[Item, ...]
    spare_characters: tuple[Character, ...]
    guguk_slot: Slot | None
    spare_guguks: int

    cooking: CookingView | None
    last_cooking: CookingView | None
    theft: Theft | None

    last_claim_turn: Annotated[int, Meta(description="The turn of the latest claim, or 0.")]
    ending: Annotated[Ending | None, Meta(description="What set off the end, once it has.")]
    last_turns: Annotated[tuple[int, ...], Meta(description="Seats with a last turn to come.")]
    over: bool
