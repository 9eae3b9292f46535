"""When a trade pays: whom to approach, what to offer, how to answer, and whether to accept."""

from collections.abc import Callable, Sequence

from bots.tapas.worth import Market
from games.shapes import Action, Event
from games.tapas.actions import ACCEPT, DECLINE, Answer, Approach, Offer
from games.tapas.events import TurnStarted
from games.tapas.piles import Cards, joined, selections, tradable, without
from games.tapas.state import State
from games.tapas.trade_events import TradeOpened

WORTH_A_TRADE = 0.25
"""The least gain for which a seat spends its turn on a trade."""
WORTH_AN_ANSWER = 0.05
"""The least gain for which a seat agrees to somebody else's trade."""
QUIET_TURNS = 2
"""How many of its own turns a seat lets pass between one offer and the next."""
ENVY = 0.5
"""How much of what a trade gives the other seat counts against it, shared among opponents."""


def approach(
    market: Market, state: State, history: Callable[[], Sequence[Event]]
) -> Approach | None:
    """An opponent who could use a card of ours, if there is a card that we badly need."""
    spare = tradable(state.hands[state.turn])
    if not spare or state.approached or _wish(market, state) is None:
        return None
    uses = {
        opponent: max(_use(market, state, opponent, (card,)) for card in spare)
        for opponent in state.opponents()
        if state.hands[opponent]
    }
    keen = [opponent for opponent, use in uses.items() if use > WORTH_A_TRADE]
    if not keen or _asked_lately(state, history()):
        return None
    return Approach(max(keen, key=uses.__getitem__))


def _asked_lately(state: State, history: Sequence[Event]) -> bool:
    turns = 0
    for event in reversed(history):
        if isinstance(event, TradeOpened) and event.seat == state.turn:
            return True
        turns += isinstance(event, TurnStarted) and event.seat == state.turn
        if turns > QUIET_TURNS:
            break
    return False


def offer(market: Market, state: State) -> Action:
    partner = state.open_trade().partner
    spare = tradable(state.hands[state.turn])
    card = max(spare, key=lambda card: _use(market, state, partner, (card,)))
    return Offer((card,), _wish(market, state))


def answer(market: Market, state: State) -> Action:
    """Offer cards that leave the seat better off, with the wished card if it can be spared."""
    trade = state.open_trade()
    envy = ENVY / (len(state.hands) - 1)
    gains = {
        cards: _swap_gain(market, state, trade.partner, cards, trade.offered)
        - envy * _use(market, state, state.turn, cards)
        for cards in selections(tradable(state.hands[trade.partner]))
        if len(cards) == len(trade.offered)
    }
    good = [cards for cards, gain in gains.items() if gain > WORTH_AN_ANSWER]
    if not good:
        return DECLINE
    return Answer(max(good, key=lambda cards: (trade.wish in cards, gains[cards])))


def verdict(market: Market, state: State) -> Action:
    trade = state.open_trade()
    gain = _swap_gain(market, state, state.turn, trade.offered, trade.answered)
    return ACCEPT if gain > WORTH_A_TRADE else DECLINE


def _wish(market: Market, state: State) -> str | None:
    needs = market.needs(state.tapas[state.turn])
    card = max(needs, key=needs.__getitem__, default=None)
    return card if card and needs[card] > WORTH_A_TRADE else None


def _use(market: Market, state: State, seat: int, cards: Cards) -> float:
    return market.best_place(state.tapas[seat], cards)[0]


def _swap_gain(market: Market, state: State, seat: int, given: Cards, taken: Cards) -> float:
    hand = state.hands[seat]
    after = joined(without(hand, given), taken)
    return _use(market, state, seat, after) - _use(market, state, seat, hand)
