"""Whether to take an action that a client sent, and if not, which rule it breaks."""

from collections import Counter

from games.bambam.actions import (
    Collect,
    Cook,
    Discard,
    Draft,
    DrawBlind,
    Pass,
    PlaceGuguk,
    Serve,
    UseItem,
)
from games.bambam.cards import FOOD_ITEMS, INGREDIENT_OF, Dish
from games.bambam.dishes import matches
from games.bambam.names import food_name, listed, title
from games.bambam.prompts import legal_actions
from games.bambam.state import State
from games.shapes import Action, IllegalAction

_EXPECTED = {
    "draft": "the game begins when everyone has drafted a character",
    "turn": "on your turn, collect ingredients or initiate a cooking",
    "collect": "you have begun to collect, so make your second pick",
    "end_turn": "you have had this turn's action: use an item or end the turn",
    "discard": "your hand is over its limit, so discard a card",
    "dish": "you have named a recipe, so serve a dish for it",
    "move_guguk": "move Mr Guguk one slot, or pass",
    "challenge": "serve a dish to challenge, or pass",
    "cloche": "only a Cloche can be used before the reveal: use one or pass",
    "condiment": "only a Condiment can be used after the reveal: use one or pass",
    "cctv": "only a CCTV answers a theft: use one or pass",
    "place_guguk": "you took Mr Guguk, so place the next one",
}
_WHEN_USABLE = {
    "cctv": "when you are being robbed",
    "cloche": "after the challenges of a cooking, before the reveal",
    "condiment": "after the reveal of a contested cooking",
} | dict.fromkeys(FOOD_ITEMS, "as part of a dish")


def admit(state: State, action: Action, competitive: bool) -> Action:
    if state.over:
        raise IllegalAction("the game is over")
    seat, kind = state.asked()
    if isinstance(action, Cook | Serve):
        dish = tuple(sorted(action.dish))
        action = Cook(action.recipe, dish) if isinstance(action, Cook) else Serve(dish)
    if action in legal_actions(state):
        return action
    match action, kind:
        case Cook(recipe, dish), "turn":
            _check_recipe(state, seat, recipe)
            _check_dish(state, seat, recipe, dish, competitive)
            return action
        case Serve(dish), "dish" | "challenge":
            _check_dish(state, seat, state.stove().recipe, dish, competitive)
            return action
    raise IllegalAction(_broken_rule(state, seat, kind, action))


def _check_recipe(state: State, seat: int, recipe: int) -> None:
    if state.in_first_round():
        raise IllegalAction("nobody initiates a cooking during their first turn")
    if recipe not in state.menu(seat):
        raise IllegalAction("that recipe is neither in the row nor one of your own")


def _check_dish(state: State, seat: int, recipe: int, dish: Dish, competitive: bool) -> None:
    """Let through a right dish, or a wrong one that the competitive rule punishes."""
    needs = state.recipes[recipe].needs
    if unheld := Counter(dish) - Counter([*state.hands[seat], *state.items[seat]]):
        raise IllegalAction(f"you lack {listed(map(food_name, unheld))} for that dish")
    wanted = listed(f"{count} {INGREDIENT_OF[letter]}" for letter, count in Counter(needs).items())
    if state.can_cook(seat, recipe):
        if not matches(dish, needs):
            raise IllegalAction(f"the dish must match the recipe, which is {wanted}")
    elif not (competitive and dish):
        raise IllegalAction(f"your cards cannot make the recipe, which is {wanted}")


def _broken_rule(state: State, seat: int, kind: str, action: Action) -> str:
    match action, kind:
        case Draft(character), "draft":
            return f"{title(character)} is not among the characters left to draft"
        case Collect("row", None), "turn" | "collect":
            return "a pick from the row must name its card"
        case Collect("row", str(card)), "turn" | "collect":
            return f"the row has no {food_name(card)}"
        case Collect("deck", None), "turn" | "collect":
            return "the deck and the discards are empty, so pick from the row"
        case Collect(), "turn" | "collect":
            return "a pick from the deck is blind, so it names no card"
        case DrawBlind(), "turn":
            return "only Bambam may draw three cards blind"
        case Discard(card), "discard":
            return f"you hold no {food_name(card)}"
        case PlaceGuguk(), "place_guguk":
            return "Mr Guguk goes only on a slot that holds a recipe"
        case PlaceGuguk(), "move_guguk":
            return "Mr Guguk moves exactly one slot, without wrapping, and only onto a recipe"
        case Pass(), "challenge":
            return "you have begun a dish, so finish it"
        case UseItem(item), _ if item not in state.items[seat]:
            return f"you hold no {title(item)}"
        case UseItem(item), _ if kind in ("turn", "end_turn", item):
            return _misuse(state, kind, action)
    return _EXPECTED[kind]


def _misuse(state: State, kind: str, use: UseItem) -> str:
    name = title(use.item)
    if use.item in _WHEN_USABLE and use.item != kind:
        return f"{name} can be used only {_WHEN_USABLE[use.item]}"
    match use.item:
        case "tongs":
            return "the target of Tongs must be another seat that holds an ingredient card"
        case "tote_bag":
            return "the target of a Tote bag must be another seat that holds an item"
        case "cloche":
            return "the target of a Cloche must be another seat that has a dish in this cooking"
        case "cook_book" if not state.recipe_deck:
            return "the recipe deck is empty, so a Cook book has nothing to take"
    return f"{name} takes no target"
