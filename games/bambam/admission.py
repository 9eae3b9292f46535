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
from games.bambam.names import food_name, ingredient_name, title
from games.bambam.prompts import legal_actions
from games.bambam.state import State
from games.bambam.texts import _
from games.shapes import Action, IllegalAction
from languages import N_, listed

_EXPECTED = {
    "draft": N_("the game begins when everyone has drafted a character"),
    "turn": N_("on your turn, collect ingredients or initiate a cooking"),
    "collect": N_("you have begun to collect, so make your second pick"),
    "end_turn": N_("you have had this turn's action: use an item or end the turn"),
    "discard": N_("your hand is over its limit, so discard a card"),
    "dish": N_("you have named a recipe, so serve a dish for it"),
    "move_guguk": N_("move Mr Guguk one slot, or pass"),
    "challenge": N_("serve a dish to challenge, or pass"),
    "cloche": N_("only a Cloche can be used before the reveal: use one or pass"),
    "condiment": N_("only a Condiment can be used after the reveal: use one or pass"),
    "cctv": N_("only a CCTV answers a theft: use one or pass"),
    "place_guguk": N_("you took Mr Guguk, so place the next one"),
}
_WHEN_USABLE = {
    "cctv": N_("CCTV can be used only when you are being robbed"),
    "cloche": N_("Cloche can be used only after the challenges of a cooking, before the reveal"),
    "condiment": N_("Condiment can be used only after the reveal of a contested cooking"),
} | dict.fromkeys(FOOD_ITEMS, N_("{item} can be used only as part of a dish"))
_TARGETS = {
    "tongs": N_("the target of Tongs must be another seat that holds an ingredient card"),
    "tote_bag": N_("the target of a Tote bag must be another seat that holds an item"),
    "cloche": N_("the target of a Cloche must be another seat that has a dish in this cooking"),
}


def admit(state: State, action: Action, competitive: bool) -> Action:
    if state.over:
        raise IllegalAction(_("the game is over"), rule="wrong_action_type")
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
    raise _refusal(state, seat, kind, action)


def _check_recipe(state: State, seat: int, recipe: int) -> None:
    if state.in_first_round():
        text = _("nobody initiates a cooking during their first turn")
        raise IllegalAction(text, rule="cook_on_first_turn")
    if recipe not in state.menu(seat):
        text = _("that recipe is neither in the row nor one of your own")
        raise IllegalAction(text, rule="recipe_not_available")


def _check_dish(state: State, seat: int, recipe: int, dish: Dish, competitive: bool) -> None:
    """Let through a right dish, or a wrong one that the competitive rule punishes."""
    needs = state.recipes[recipe].needs
    if unheld := Counter(dish) - Counter([*state.hands[seat], *state.items[seat]]):
        text = _("you lack {cards} for that dish", cards=listed(map(food_name, unheld)))
        raise IllegalAction(text, rule="card_not_held")
    if state.can_cook(seat, recipe):
        if not matches(dish, needs):
            text = _("the dish must match the recipe, which is {needs}", needs=_named(needs))
            raise IllegalAction(text, rule="dish_not_matching")
    elif not (competitive and dish):
        text = _("your cards cannot make the recipe, which is {needs}", needs=_named(needs))
        raise IllegalAction(text, rule="cannot_make_recipe")


def _named(needs: str) -> str:
    counts = Counter(needs).items()
    return listed(ingredient_name(INGREDIENT_OF[letter], count) for letter, count in counts)


def _refusal(state: State, seat: int, kind: str, action: Action) -> IllegalAction:
    match action, kind:
        case Draft(character), "draft":
            text = _("{name} is not among the characters left to draft", name=title(character))
            return IllegalAction(text, rule="character_not_available")
        case Collect("row", None), "turn" | "collect":
            text = _("a pick from the row must name its card")
            return IllegalAction(text, rule="row_pick_without_card")
        case Collect("row", str(card)), "turn" | "collect":
            text = _("the row has no {card}", card=food_name(card))
            return IllegalAction(text, rule="card_not_in_row")
        case Collect("deck", None), "turn" | "collect":
            text = _("the deck and the discards are empty, so pick from the row")
            return IllegalAction(text, rule="deck_empty")
        case Collect(), "turn" | "collect":
            text = _("a pick from the deck is blind, so it names no card")
            return IllegalAction(text, rule="deck_pick_with_card")
        case DrawBlind(), "turn":
            return IllegalAction(_("only Bambam may draw three cards blind"), rule="not_bambam")
        case Discard(card), "discard":
            text = _("you hold no {card}", card=food_name(card))
            return IllegalAction(text, rule="card_not_held")
        case PlaceGuguk(), "place_guguk":
            text = _("Mr Guguk goes only on a slot that holds a recipe")
            return IllegalAction(text, rule="guguk_slot_empty")
        case PlaceGuguk(), "move_guguk":
            text = _("Mr Guguk moves exactly one slot, without wrapping, and only onto a recipe")
            return IllegalAction(text, rule="guguk_move_invalid")
        case Pass(), "challenge":
            return IllegalAction(_("you have begun a dish, so finish it"), rule="dish_unfinished")
        case UseItem(item), _ if item not in state.items[seat]:
            return IllegalAction(_("you hold no {item}", item=title(item)), rule="item_not_held")
        case UseItem(item), _ if kind in ("turn", "end_turn", item):
            return _misuse(state, kind, item)
        case UseItem(), _:
            return IllegalAction(_(_EXPECTED[kind]), rule="item_not_usable_now")
    return IllegalAction(_(_EXPECTED[kind]), rule="wrong_action_type")


def _misuse(state: State, kind: str, item: str) -> IllegalAction:
    if item in _WHEN_USABLE and item != kind:
        return IllegalAction(_(_WHEN_USABLE[item], item=title(item)), rule="item_not_usable_now")
    if item in _TARGETS:
        return IllegalAction(_(_TARGETS[item]), rule="item_target_invalid")
    if item == "cook_book" and not state.recipe_deck:
        text = _("the recipe deck is empty, so a Cook book has nothing to take")
        return IllegalAction(text, rule="recipe_deck_empty")
    return IllegalAction(_("{item} takes no target", item=title(item)), rule="item_takes_no_target")
