"""A casual player's choices during a cooking. They read only what the seat can see."""

from collections.abc import Sequence

from bots.bambam.appetite import types_and_values, worth
from games.bambam.actions import PlaceGuguk, UseItem
from games.bambam.cards import FOOD_ITEMS, ITEM_POINTS, Dish
from games.bambam.dishes import lacking
from games.bambam.grading import Grade, grade
from games.bambam.prompts import PASS, serving, whole_dishes
from games.bambam.rules.cooking import fox_moves
from games.bambam.state import State
from games.bambam.view import sees_dish
from games.shapes import Action

# The chance that a trick beats one unseen dish, by the trick and the recipe's size.
_BEATS = {
    2: (0.3, 0.9, 1, 1, 1, 1, 1, 1),
    3: (0.15, 0.6, 1, 0.97, 1, 1, 1, 1),
    4: (0.05, 0.35, 0.7, 0.82, 1, 0.92, 1, 0.95),
    5: (0.02, 0.18, 0.5, 0.75, 0.88, 0.94, 0.97, 0.98),
}
_CARD_WORTH = 1.0


def items_in(dish: Dish) -> int:
    return sum([food in FOOD_ITEMS for food in dish])


def best_dish(options: Sequence[Dish]) -> Dish:
    """The best of the dishes that spend the fewest items."""
    if len(options) == 1:
        return options[0]
    return max(options, key=lambda dish: (-items_in(dish), grade(dish)))


def serve(state: State, seat: int) -> Action:
    return serving(state, seat, best_dish(whole_dishes(state, seat)))


def challenge(state: State, seat: int) -> Action:
    """Challenge when the chance of the recipe, or the consolation, is worth the cards."""
    cooking = state.stove()
    if not state.can_cook(seat, cooking.recipe):
        return PASS
    dish = best_dish(whole_dishes(state, seat))
    chance = _chance(state, seat, grade(dish, state.items[seat].count("condiment")))
    # Cards are worth nothing to a seat with no turn to come.
    card = _CARD_WORTH if not state.ending or seat in state.last_turns else 0.0
    consolation = card * state.recipes[cooking.recipe].losers_draw
    consolation += ITEM_POINTS if state.item_deck or state.used_items else 0
    spent = items_in(dish)
    cost = ITEM_POINTS * spent + card * (len(dish) - spent)
    gain = chance * _worth_of_winning(state) + (1 - chance) * consolation
    return serving(state, seat, dish) if gain > cost or seat in cooking.dishes else PASS


def cloche(state: State, seat: int) -> Action:
    """Send back the one rival's dish, if it is likely enough to win."""
    dishes = state.stove().dishes
    if "cloche" not in state.items[seat] or seat not in dishes or len(dishes) != 2:
        return PASS
    risk = 1 - _chance(state, seat, grade(dishes[seat]))
    rival = next(cook for cook in dishes if cook != seat)
    return (
        UseItem("cloche", rival)
        if risk * (_worth_of_winning(state) - ITEM_POINTS) > ITEM_POINTS
        else PASS
    )


def condiment(state: State, seat: int) -> Action:
    """Add Condiments only if they turn a loss into a win that is worth them."""
    cooking, held = state.stove(), state.items[seat].count("condiment")
    added = cooking.condiments.count(seat)
    for more in range(held + 1 if held else 0):
        if _chance(state, seat, grade(cooking.dishes[seat], added + more)):
            pays = 0 < ITEM_POINTS * more < _worth_of_winning(state) - ITEM_POINTS
            return UseItem("condiment") if pays else PASS
    return PASS


def move_guguk(state: State, seat: int) -> Action:
    """Move Mr Guguk onto the recipe being cooked."""
    recipe = state.stove().recipe
    onto = [slot for slot in fox_moves(state) if state.recipe_row[slot] == recipe]
    return PlaceGuguk(onto[0]) if onto else PASS


def place_guguk(state: State, seat: int) -> Action:
    """Put Mr Guguk on the recipe that the seat is nearest to, the richer the better."""
    types, _ = types_and_values(state.hands[seat])
    faces = {slot: state.recipes[r] for slot, r in enumerate(state.recipe_row) if r is not None}
    return PlaceGuguk(
        max(faces, key=lambda s: faces[s].points - 3 * len(lacking(types, faces[s].needs)))
    )


def _worth_of_winning(state: State) -> float:
    """What winning the recipe is worth: its points, plus a share for denying them to a rival."""
    return worth(state, state.stove().recipe) * (1 + 0.7 / (len(state.hands) - 1))


def _chance(state: State, seat: int, own: Grade) -> float:
    """The chance that a dish of this grade beats those laid so far."""
    cooking = state.stove()
    order = state.clockwise(cooking.initiator)
    chance = 1.0
    for rival, dish in cooking.dishes.items():
        if rival == seat:
            continue
        if not sees_dish(state, cooking, rival, seat):
            chance *= _BEATS[len(dish)][own[0]]
            continue
        theirs = grade(dish, cooking.condiments.count(rival))
        if (theirs, -order.index(rival)) > (own, -order.index(seat)):
            return 0.0
    return chance
