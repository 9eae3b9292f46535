"""The legal actions at each step."""

from collections.abc import Sequence
from functools import lru_cache

from games.shapes import Action
from games.tapas.actions import (
    ACCEPT,
    DECLINE,
    DRAW_LUCKY,
    PASS,
    PLAY_LUCKY,
    Answer,
    Approach,
    Discard,
    Move,
    Offer,
    Place,
    Serve,
)
from games.tapas.lucky import has_target, targets
from games.tapas.menu import Menu
from games.tapas.piles import NO_TAPA, Cards, Tapa, selections, tradable
from games.tapas.state import State


def legal_actions(menu: Menu, state: State) -> Sequence[Action]:
    match state.step:
        case "turn":
            return _turn(menu, state)
        case "offer":
            return _offers(menu.wishes, tradable(state.hands[state.turn]))
        case "answer":
            trade = state.open_trade()
            return _answers(tradable(state.hands[trade.partner]), len(trade.offered))
        case "accept":
            return (ACCEPT, DECLINE)
        case "serve":
            tapa = state.just_placed
            return [*(Serve(tapa, customer) for customer in menu.takers(tapa, state.row)), DECLINE]
        case "draw_lucky":
            return (DRAW_LUCKY, DECLINE)
        case "rot" | "swap" | "steal":
            return targets(menu, state)
        case "over":
            return ()


def _turn(menu: Menu, state: State) -> list[Action]:
    """The rulebook's five actions, in its order, and then a lucky card that has waited."""
    cards, discards, may_trade = _holding(state.hands[state.turn])
    openings, complete, moves = _spread(menu, state.tapas[state.turn])
    actions: list[Action] = []
    for card in cards:
        if card in openings:
            actions += openings[card]
    for tapa in complete:
        for customer in menu.takers(tapa, state.row):
            actions.append(Serve(tapa, customer))
    actions += discards
    if may_trade:
        actions += _approaches(len(state.hands), state.turn, state.approached)
    actions += moves
    actions = actions or [PASS]
    if (held := state.lucky[state.turn]) and state.lucky_waits and has_target(menu, state, held):
        actions.append(PLAY_LUCKY)
    return actions


@lru_cache(maxsize=1024)
def _spread(
    menu: Menu, tapas: tuple[Tapa, ...]
) -> tuple[dict[str, list[Place]], list[Tapa], list[Move]]:
    """What a seat's tapas allow: where each card could go, which are complete, and the moves."""
    different = dict.fromkeys(tapas)
    openings: dict[str, list[Place]] = {}
    for onto in (NO_TAPA, *different):
        for card in menu.growth[onto]:
            openings.setdefault(card, []).append(Place(card, onto))
    moves = [
        Move(topping, source, opening.onto)
        for source in different
        for topping in dict.fromkeys(source[1:])
        for opening in openings.get(topping, ())
        if opening.onto != source or tapas.count(source) > 1
    ]
    return openings, [tapa for tapa in different if tapa in menu.dishes], moves


@lru_cache(maxsize=2048)
def _holding(hand: Cards) -> tuple[Cards, list[Discard], bool]:
    """What a hand allows: its different cards, the discards, and whether it can open a trade."""
    discards = [Discard(cards) for cards in selections(hand)]
    return tuple(dict.fromkeys(hand)), discards, bool(tradable(hand))


@lru_cache(maxsize=4096)
def _approaches(seats: int, seat: int, approached: tuple[int, ...]) -> tuple[Approach, ...]:
    return tuple(Approach(other) for other in range(seats) if other not in (seat, *approached))


@lru_cache(maxsize=512)
def _offers(wishes: Cards, cards: Cards) -> tuple[Action, ...]:
    offers = (Offer(some, wish) for some in selections(cards) for wish in (None, *wishes))
    return (*offers, DECLINE)


@lru_cache(maxsize=2048)
def _answers(cards: Cards, count: int) -> tuple[Action, ...]:
    return (*(Answer(some) for some in selections(cards) if len(some) == count), DECLINE)
