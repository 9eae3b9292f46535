"""The few actions of a prompt that are worth a search's time."""

from collections.abc import Iterable, Sequence

from bots.bambam.appetite import after_losing, after_taking, flavour, goals_of, types_and_values
from bots.bambam.greedy import greedy_action
from bots.bambam.stove import items_in
from games.bambam.actions import Collect, UseItem
from games.bambam.cards import Card
from games.bambam.grading import grade
from games.bambam.prompts import DISCARD, FROM_DECK, FROM_ROW, PASS, serving, whole_dishes
from games.bambam.state import State
from games.shapes import Action

_TYPES_TRIED = 3


def candidates(state: State, legal: Sequence[Action]) -> list[Action]:
    seat, kind = state.asked()
    found: list[Action] = [greedy_action(state)]
    match kind:
        case "draft":
            pass
        case "turn" | "collect":
            found += _picks(state, seat)
            found += [
                a for a in legal if not isinstance(a, Collect) and _worth_searching(state, seat, a)
            ]
        case "end_turn":
            found += [a for a in legal if _worth_searching(state, seat, a)]
        case "discard":
            found += _discards(state, seat)
        case "dish" | "challenge":
            found += [PASS, *_dishes(state, seat)]
        case _:
            found += legal
    return [action for action in dict.fromkeys(found) if action in legal]


def _picks(state: State, seat: int) -> list[Action]:
    types, values = types_and_values(state.hands[seat])
    outlooks = after_taking(types, goals_of(state, seat))
    row = sorted(state.row, key=lambda card: -outlooks[card[0]] - flavour(card, values))
    return [*(FROM_ROW[card] for card in _one_of_each_type(row)), FROM_DECK]


def _discards(state: State, seat: int) -> list[Action]:
    types, values = types_and_values(state.hands[seat])
    outlooks = after_losing(types, goals_of(state, seat))
    hand = sorted(state.hands[seat], key=lambda card: flavour(card, values) - outlooks[card[0]])
    return [DISCARD[card] for card in _one_of_each_type(hand)]


def _one_of_each_type(cards: Iterable[Card]) -> list[Card]:
    first: dict[str, Card] = {}
    for card in cards:
        first.setdefault(card[0], card)
    return list(first.values())[:_TYPES_TRIED]


def _dishes(state: State, seat: int) -> list[Action]:
    """For each number of items spent, the best dish and the worst, which saves good cards."""
    options = sorted(whole_dishes(state, seat), key=grade)
    best = {items_in(dish): dish for dish in options}
    thrifty = [dish for dish in options if items_in(dish) == min(best)][:1]
    return [serving(state, seat, dish) for dish in (*best.values(), *thrifty)]


def _worth_searching(state: State, seat: int, action: Action) -> bool:
    """Leave out thefts from all but the leader, and items that are better used before picking."""
    if not isinstance(action, UseItem):
        return True
    if not state.picks_left and action.item in ("spatula", "cook_book"):
        return False
    loot = state.hands if action.item == "tongs" else state.items
    victims = [other for other in state.clockwise(seat)[1:] if loot[other]]
    return action.target is None or action.target == max(victims, key=state.score)
