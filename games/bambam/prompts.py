"""The legal actions of each kind of prompt. The first one listed is always harmless."""

from collections.abc import Callable

from games.bambam.actions import (
    Collect,
    Cook,
    Discard,
    Draft,
    DrawBlind,
    EndTurn,
    Pass,
    PlaceGuguk,
    Serve,
    UseItem,
)
from games.bambam.cards import CARDS, Dish
from games.bambam.dishes import can_make, dishes, larder
from games.bambam.rules.cooking import fox_moves
from games.bambam.state import State
from games.shapes import Action

# Up to this many cards and items, no recipe has over 290 dishes. The count is public, so
# being asked in steps tells nothing about the hand.
MOST_CARDS_FOR_ONE_STEP = 11
_CARDS_A_STEP = 2

FROM_DECK = Collect("deck")
FROM_ROW = {card: Collect("row", card) for card in CARDS}
DISCARD = {card: Discard(card) for card in CARDS}
DRAW_BLIND = DrawBlind()
PASS = Pass()
END_TURN = EndTurn()


def legal_actions(state: State) -> list[Action]:
    if state.over:
        return []
    seat, kind = state.asked()
    return _LISTS[kind](state, seat)


def _turn(state: State, seat: int) -> list[Action]:
    actions = _picks(state, seat)
    if state.characters[seat] == "bambam":
        actions.append(DRAW_BLIND)
    if not state.in_first_round():
        types = larder(state.hands[seat], state.items[seat])
        for recipe in state.menu(seat):
            if can_make(types, state.recipes[recipe].needs):
                actions.append(Cook(recipe))
    return actions + _item_uses(state, seat) if state.items[seat] else actions


def _picks(state: State, seat: int) -> list[Action]:
    picks: list[Action] = [FROM_DECK] if state.deck or state.discards or not state.row else []
    for card in dict.fromkeys(state.row):
        picks.append(FROM_ROW[card])
    return picks


def _item_uses(state: State, seat: int) -> list[Action]:
    uses: list[Action] = []
    for item in dict.fromkeys(state.items[seat]):
        if item in ("spatula", "gift_card") or (item == "cook_book" and state.recipe_deck):
            uses.append(UseItem(item))
        elif item in ("tongs", "tote_bag"):
            loot = state.hands if item == "tongs" else state.items
            uses += [UseItem(item, other) for other in state.clockwise(seat)[1:] if loot[other]]
    return uses


def whole_dishes(state: State, seat: int) -> list[Dish]:
    """The seat's dishes for the cooking that begin with whatever it has laid so far."""
    cooking = state.stove()
    options = dishes(state.hands[seat], state.items[seat], state.recipes[cooking.recipe].needs)
    laid = cooking.dishes.get(seat)
    return [dish for dish in options if dish[: len(laid)] == laid] if laid else options


def serving(state: State, seat: int, dish: Dish) -> Serve:
    """The listed action that serves the dish, or its next step."""
    return Serve(dish[: _next_length(state, seat)])


def _next_length(state: State, seat: int) -> int | None:
    """How much of its dish the seat will have laid after this step. None for all of it."""
    if len(state.hands[seat]) + len(state.items[seat]) <= MOST_CARDS_FOR_ONE_STEP:
        return None
    return len(state.stove().dishes.get(seat, ())) + _CARDS_A_STEP


def _dishes(state: State, seat: int) -> list[Action]:
    length = _next_length(state, seat)
    return [*map(Serve, dict.fromkeys([dish[:length] for dish in whole_dishes(state, seat)]))]


def _challenges(state: State, seat: int) -> list[Action]:
    cooking = state.stove()
    if seat in cooking.dishes:
        return _dishes(state, seat)
    return [PASS, *_dishes(state, seat)] if state.can_cook(seat, cooking.recipe) else [PASS]


def _cloches(state: State, seat: int) -> list[Action]:
    if "cloche" not in state.items[seat]:
        return [PASS]
    cooks = state.stove().dishes
    return [PASS, *(UseItem("cloche", s) for s in state.clockwise(seat)[1:] if s in cooks)]


def _reactions(state: State, seat: int) -> list[Action]:
    """The CCTV and Condiment windows are each named after their item."""
    for item in state.items[seat]:
        if item == state.question:
            return [PASS, UseItem(item)]
    return [PASS]


_LISTS: dict[str, Callable[[State, int], list[Action]]] = {
    "draft": lambda state, seat: [Draft(character) for character in state.spare_characters],
    "turn": _turn,
    "collect": _picks,
    "end_turn": lambda state, seat: [END_TURN, *_item_uses(state, seat)],
    "discard": lambda state, seat: [DISCARD[card] for card in dict.fromkeys(state.hands[seat])],
    "dish": _dishes,
    "move_guguk": lambda state, seat: [PASS, *map(PlaceGuguk, fox_moves(state))],
    "challenge": _challenges,
    "cloche": _cloches,
    "condiment": _reactions,
    "cctv": _reactions,
    "place_guguk": lambda state, seat: [
        PlaceGuguk(slot) for slot, recipe in enumerate(state.recipe_row) if recipe is not None
    ],
}
