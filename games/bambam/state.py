"""Everything on and around the table, as plain data."""

from functools import cache
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.bambam.cards import (
    GUGUK_POINTS,
    HAND_LIMIT,
    ITEM_POINTS,
    SIG_CORO_HAND_LIMIT,
    Card,
    Character,
    Dish,
    Item,
    RecipeId,
)
from games.bambam.dishes import can_make, larder
from games.bambam.grading import Trick

Question: TypeAlias = Literal[
    "draft",
    "dish",
    "move_guguk",
    "challenge",
    "cloche",
    "condiment",
    "place_guguk",
    "cctv",
    "discard",
]
Ending: TypeAlias = Literal["fourth_recipe", "last_recipe_drawn", "stalled"]

_KIND_BY_PICKS_LEFT = ("end_turn", "collect", "turn")


@cache
def _clockwise(seats: int, start: int) -> tuple[int, ...]:
    return tuple((start + step) % seats for step in range(seats))


class Recipe(Struct, frozen=True):
    needs: str
    points: int
    losers_draw: int


class Placing(Struct, frozen=True):
    """A dish's trick, and the numbers that part equal tricks, the weightiest first."""

    seat: int
    trick: Trick
    numbers: tuple[int, ...]


class Theft(Struct, frozen=True):
    """Tongs or a Tote bag, waiting for the victim's answer."""

    thief: int
    victim: int
    item: Item


class Cooking(Struct):
    """A cooking under way. Dishes stay in hand until the reveal, so hand sizes show nothing."""

    initiator: int
    recipe: RecipeId
    dishes: dict[int, Dish]
    """By seat. One that is still being laid is shorter than the recipe."""
    condiments: tuple[int, ...] = ()
    """The seat of each Condiment played."""
    cloched: tuple[int, ...] = ()
    revealed: bool = False
    placings: tuple[Placing, ...] = ()
    """Best first, once graded."""

    def copy(self) -> "Cooking":
        twin = replace(self)
        twin.dishes = self.dishes.copy()
        return twin


class State(Struct, kw_only=True):
    """A deck's top is its list's end. Hands stay sorted, so that their order tells nothing."""

    recipes: tuple[Recipe, ...]
    """The face of each recipe, by id. It never changes."""

    deck: list[Card]
    row: list[Card]
    discards: list[Card]
    recipe_deck: list[RecipeId]
    recipe_row: list[RecipeId | None]
    item_deck: list[Item]
    used_items: list[Item]
    spare_characters: tuple[Character, ...]
    spare_guguks: int
    guguk_slot: int | None = None

    characters: tuple[Character | None, ...]
    hands: list[list[Card]]
    items: list[list[Item]]
    private_recipes: list[tuple[RecipeId, ...]]
    claimed: list[tuple[RecipeId, ...]]
    guguks: list[int]

    first_seat: int = 0
    active: int = 0
    turn: int = 0
    picks_left: int = 0
    """2 before the turn's action, 1 between two picks, 0 after the action."""
    peeked_at: int = 0
    """The deck's size when PikPok last looked this turn, or 0."""
    question: Question = "draft"
    waiting: tuple[int, ...] = ()
    """The seats yet to answer `question`, in order. With none, the turn goes on."""
    cooking: Cooking | None = None
    last_cooking: Cooking | None = None
    theft: Theft | None = None

    last_claim_turn: int = 0
    ending: Ending | None = None
    last_turns: tuple[int, ...] = ()
    over: bool = False

    def copy(self) -> "State":
        twin = replace(self)
        twin.deck = self.deck[:]
        twin.row = self.row[:]
        twin.discards = self.discards[:]
        twin.recipe_deck = self.recipe_deck[:]
        twin.recipe_row = self.recipe_row[:]
        twin.item_deck = self.item_deck[:]
        twin.used_items = self.used_items[:]
        twin.hands = [hand[:] for hand in self.hands]
        twin.items = [items[:] for items in self.items]
        twin.private_recipes = self.private_recipes[:]
        twin.claimed = self.claimed[:]
        twin.guguks = self.guguks[:]
        twin.cooking = self.cooking and self.cooking.copy()
        return twin

    def asked(self) -> tuple[int, str]:
        """Who must answer now, and the kind of prompt."""
        if self.waiting:
            return self.waiting[0], self.question
        return self.active, _KIND_BY_PICKS_LEFT[self.picks_left]

    def stove(self) -> Cooking:
        """The cooking under way."""
        if self.cooking is None:
            raise ValueError("nothing is being cooked")
        return self.cooking

    def clockwise(self, start: int) -> tuple[int, ...]:
        """Every seat, from that one on."""
        return _clockwise(len(self.hands), start)

    def seat_of(self, character: Character) -> int | None:
        return self.characters.index(character) if character in self.characters else None

    def hand_limit(self, seat: int) -> int:
        return SIG_CORO_HAND_LIMIT if self.characters[seat] == "sig_coro" else HAND_LIMIT

    def in_first_round(self) -> bool:
        return self.turn <= len(self.hands)

    def menu(self, seat: int) -> list[RecipeId]:
        """The recipes that the seat may initiate, given the cards."""
        menu = [recipe for recipe in self.recipe_row if recipe is not None]
        menu += self.private_recipes[seat]
        return menu

    def can_cook(self, seat: int, recipe: RecipeId) -> bool:
        return can_make(larder(self.hands[seat], self.items[seat]), self.recipes[recipe].needs)

    def score(self, seat: int) -> int:
        return sum(self.points(seat).values())

    def points(self, seat: int) -> dict[str, int]:
        return {
            "recipes": sum(self.recipes[recipe].points for recipe in self.claimed[seat]),
            "guguk": GUGUK_POINTS * self.guguks[seat],
            "items": ITEM_POINTS * len(self.items[seat]),
        }
