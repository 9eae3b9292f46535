"""A sensible casual player. It reads only what the asked seat can see."""

from collections.abc import Callable

from bots.bambam import stove
from bots.bambam.appetite import (
    after_losing,
    after_taking,
    flavour,
    goals_of,
    types_and_values,
    worth,
)
from games.bambam.actions import Cook, Draft, UseItem
from games.bambam.cards import BLIND_DRAW, ITEM_POINTS, Character
from games.bambam.dishes import can_make, lacking, larder
from games.bambam.prompts import DISCARD, DRAW_BLIND, END_TURN, FROM_DECK, FROM_ROW, PASS
from games.bambam.state import State
from games.bambam.view import sees_top_card
from games.shapes import Action

_DRAFT_ORDER: tuple[Character, ...] = (
    "rangga",
    "sig_coro",
    "bambam",
    "cindy",
    "mr_fox",
    "pikpok",
    "turtul",
)
_CARDS_WITHIN_REACH = 3
_BLIND_FLAVOUR = 0.15
_BLIND_DRAW_HAND = 2


def greedy_action(state: State) -> Action:
    seat, kind = state.asked()
    return _CHOICES[kind](state, seat)


def _turn(state: State, seat: int) -> Action:
    if use := _item_worth_using(state, seat):
        return use
    if not state.in_first_round() and (recipe := _recipe_to_cook(state, seat)) is not None:
        return Cook(recipe)
    if state.characters[seat] == "bambam" and len(state.hands[seat]) <= _BLIND_DRAW_HAND:
        return DRAW_BLIND
    return _pick(state, seat)


def _recipe_to_cook(state: State, seat: int) -> int | None:
    """The recipe that gains most now, unless there is time to collect for one as good."""
    hand = state.hands[seat]
    types, food = "".join(hand)[::2], larder(hand, state.items[seat])
    best, best_gain, within_reach = None, 0, 0
    for recipe in state.menu(seat):
        needs = state.recipes[recipe].needs
        points, short = worth(state, recipe), len(lacking(types, needs))
        if 0 < short <= _CARDS_WITHIN_REACH:
            within_reach = max(within_reach, points)
        if points - ITEM_POINTS * short > best_gain and can_make(food, needs):
            best, best_gain = recipe, points - ITEM_POINTS * short
    can_wait = not state.ending and state.row and len(hand) < state.hand_limit(seat)
    return None if can_wait and within_reach >= best_gain else best


def _pick(state: State, seat: int) -> Action:
    types, values = types_and_values(state.hands[seat])
    outlooks = after_taking(types, goals_of(state, seat))
    best, best_appeal = FROM_DECK, -1.0
    if sees_top_card(state, seat):
        best_appeal = outlooks[state.deck[-1][0]] + flavour(state.deck[-1], values)
    elif state.deck or state.discards:
        best_appeal = sum(outlooks.values()) / len(outlooks) + _BLIND_FLAVOUR
    for card in state.row:
        if (appeal := outlooks[card[0]] + flavour(card, values)) > best_appeal:
            best, best_appeal = FROM_ROW[card], appeal
    return best


def _discard(state: State, seat: int) -> Action:
    hand = state.hands[seat]
    types, values = types_and_values(hand)
    outlooks = after_losing(types, goals_of(state, seat))
    return DISCARD[max(hand, key=lambda card: outlooks[card[0]] - flavour(card, values))]


def _item_worth_using(state: State, seat: int) -> Action | None:
    """Most items are best kept for their points. Use only the two that gain more than that."""
    items = state.items[seat]
    if "tote_bag" in items:
        victims = [other for other in state.clockwise(seat)[1:] if state.items[other]]
        if victims:
            return UseItem("tote_bag", max(victims, key=state.score))
    has_room = len(state.hands[seat]) + BLIND_DRAW <= state.hand_limit(seat)
    if "gift_card" in items and has_room and state.picks_left and not state.in_first_round():
        return UseItem("gift_card")
    return None


def _cctv(state: State, seat: int) -> Action:
    """Spend a CCTV to save an item, since the thief then gets nothing. A card is not worth it."""
    robbed_of_item = state.theft is not None and state.theft.item == "tote_bag"
    return UseItem("cctv") if robbed_of_item and "cctv" in state.items[seat] else PASS


_CHOICES: dict[str, Callable[[State, int], Action]] = {
    "draft": lambda state, seat: Draft(min(state.spare_characters, key=_DRAFT_ORDER.index)),
    "turn": _turn,
    "collect": _pick,
    "end_turn": lambda state, seat: _item_worth_using(state, seat) or END_TURN,
    "discard": _discard,
    "cctv": _cctv,
    "dish": stove.serve,
    "move_guguk": stove.move_guguk,
    "challenge": stove.challenge,
    "cloche": stove.cloche,
    "condiment": stove.condiment,
    "place_guguk": stove.place_guguk,
}
