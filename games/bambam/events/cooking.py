"""A cooking, from the naming of its recipe to the placing of Mr Guguk."""

from typing import Annotated, cast

from msgspec import Struct

from games.bambam.cards import FOOD_ITEMS, Dish, Item, RecipeId, Slot
from games.bambam.state import Cooking, Placing, State
from games.secrecy import Public, SeenBy, known
from games.shapes import Event


class RecipeNamed(Event, frozen=True):
    """A seat initiated a cooking, which shows a private recipe to all. Its dish comes next."""

    seat: Public[int]
    recipe: Public[RecipeId]

    def apply(self, state: State) -> None:
        state.cooking = Cooking(self.seat, self.recipe, {})
        state.picks_left = 0
        state.question = "dish"
        state.waiting = (self.seat,)


class Served(Event, frozen=True):
    """A seat laid a dish face down, or so much of one. `turtul` is the seat that saw it too."""

    seat: Public[int]
    dish: Annotated[Dish | None, SeenBy("seat", "turtul")]
    turtul: Public[int | None]
    whole: Public[bool]

    def apply(self, state: State) -> None:
        state.stove().dishes[self.seat] = known(self.dish)
        if self.whole:
            state.waiting = state.waiting[1:]


class DishSpoiled(Event, frozen=True):
    """Under competitive rules, a wrong dish was shown and discarded."""

    seat: Public[int]
    dish: Public[Dish]

    def apply(self, state: State) -> None:
        _take_from_hand(state, self.seat, self.dish)
        _discard(state, self.dish)
        state.waiting = state.waiting[1:]


class Plate(Struct, frozen=True):
    """A seat's revealed dish."""

    seat: int
    dish: Dish


class Revealed(Event, frozen=True):
    """The dishes were turned up, clockwise from the initiator."""

    plates: Public[tuple[Plate, ...]]

    def apply(self, state: State) -> None:
        state.stove().revealed = True
        for plate in self.plates:
            _take_from_hand(state, plate.seat, plate.dish)


class Graded(Event, frozen=True):
    """The dishes were graded, best first, and discarded."""

    placings: Public[tuple[Placing, ...]]

    def apply(self, state: State) -> None:
        cooking = state.stove()
        cooking.placings = self.placings
        for placing in self.placings:
            _discard(state, cooking.dishes[placing.seat])
        state.cooking, state.last_cooking = None, cooking


class Abandoned(Event, frozen=True):
    """No dish remained, so the recipe stayed where it was."""

    def apply(self, state: State) -> None:
        state.cooking, state.last_cooking = None, state.cooking
        state.waiting = ()


class Claimed(Event, frozen=True):
    """The winner took the recipe, with Mr Guguk if he stood on it."""

    seat: Public[int]
    recipe: Public[RecipeId]
    guguk: Public[bool]

    def apply(self, state: State) -> None:
        if self.recipe in state.recipe_row:
            state.recipe_row[state.recipe_row.index(self.recipe)] = None
        else:
            private = state.private_recipes[state.active]
            state.private_recipes[state.active] = tuple(r for r in private if r != self.recipe)
        state.claimed[self.seat] += (self.recipe,)
        state.last_claim_turn = state.turn
        if self.guguk:
            state.guguks[self.seat] += 1
            state.guguk_slot = None


class GugukPlaced(Event, frozen=True):
    """A new Mr Guguk was put on a recipe."""

    needs_view = True
    slot: Public[Slot]

    def apply(self, state: State) -> None:
        state.spare_guguks -= 1
        state.guguk_slot = self.slot
        state.waiting = ()


class GugukMoved(Event, frozen=True):
    """Mr Fox moved Mr Guguk to the next recipe."""

    needs_view = True
    seat: Public[int]
    slot: Public[Slot]

    def apply(self, state: State) -> None:
        state.guguk_slot = self.slot
        state.waiting = ()


def _take_from_hand(state: State, seat: int, dish: Dish) -> None:
    for food in dish:
        if food in FOOD_ITEMS:
            state.items[seat].remove(cast(Item, food))
        else:
            state.hands[seat].remove(food)


def _discard(state: State, dish: Dish) -> None:
    for food in dish:
        if food in FOOD_ITEMS:
            state.used_items.append(cast(Item, food))
        else:
            state.discards.append(food)
