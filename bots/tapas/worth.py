"""What tapas and cards are worth, in customers, while certain dishes are in demand."""

from collections import Counter
from functools import lru_cache

from games.tapas import Tapas
from games.tapas.lucky import LUCKY_SIZE
from games.tapas.piles import NO_TAPA, Cards, Tapa, without
from games.tapas.state import State

LUCKY_CARD = 0.2
"""What earning a lucky card adds to a dish."""
LATER = 0.6
"""What a dish that suits every customer to come is worth, if nobody in the row wants it."""
DELAY = 0.85
"""What is left of a tapa's worth if it needs one more turn."""
PATIENCE = 4.0
"""How many fresh cards a tapa can wait for before it has lost half its worth."""
CROWDING = 0.8
"""What is left of the worth of starting a tapa, for each one that the seat already has."""


class Market:
    """The worth of every tapa, given which dishes the row wants."""

    def __init__(self, game: Tapas, odds: dict[str, float], prices: dict[Tapa, float]) -> None:
        self._growth = game.menu.growth
        self._odds = odds
        self._prices = prices
        self._worths: dict[Tapa, float] = {NO_TAPA: 0.0}

    def worth(self, tapa: Tapa) -> float:
        """The better of serving it as it is and waiting for the toppings that improve it."""
        worth = self._worths.get(tapa)
        if worth is None:
            worth = self._worths[tapa] = max(self._prices.get(tapa, 0.0), self._waiting(tapa))
        return worth

    def _waiting(self, tapa: Tapa) -> float:
        futures = [
            (DELAY * self.worth(grown), self._odds[card] * PATIENCE)
            for card, grown in self._growth[tapa].items()
        ]
        total, weight = 0.0, 1.0
        for worth, odds in sorted(futures, reverse=True):
            if worth * weight > total:
                total += worth * odds
                weight += odds
        return total / weight

    def plan(self, tapa: Tapa, hand: Cards) -> tuple[float, str]:
        """The most that cards from the hand can add to the tapa, and the card to begin with."""
        return _plan(self, tapa, hand)

    def gain(self, tapas: tuple[Tapa, ...], hand: Cards) -> tuple[float, str, Tapa]:
        """The most that the hand can add to any one tapa, with the card to place and where."""
        best, card = _plan(self, NO_TAPA, hand)
        best *= CROWDING ** len(tapas)
        onto = NO_TAPA
        for tapa in tapas:
            gain, first = _plan(self, tapa, hand)
            if gain > best:
                best, card, onto = gain, first, tapa
        return best, card, onto


@lru_cache(maxsize=1 << 16)
def _plan(market: Market, tapa: Tapa, hand: Cards) -> tuple[float, str]:
    best, first = 0.0, ""
    growth = market._growth[tapa]
    for card in hand:
        if grown := growth.get(card):
            step = market.worth(grown) - market.worth(tapa)
            gain = step + DELAY * _plan(market, grown, without(hand, (card,)))[0]
            if gain > best:
                best, first = gain, card
    return best, first


class Markets:
    """The market of each row of customers. Rows that want the same dishes share one."""

    def __init__(self, game: Tapas) -> None:
        self._game = game
        deck = game.cards.ingredient_deck()
        self._odds = {card: count / len(deck) for card, count in Counter(deck).items()}
        self._by_row = lru_cache(maxsize=4096)(self._for_row)
        self._by_demand = lru_cache(maxsize=512)(self._for_demand)

    def at(self, state: State) -> Market:
        return self._by_row(state.row, bool(state.customer_deck))

    def _for_row(self, row: tuple[int, ...], more_to_come: bool) -> Market:
        eaters = self._game.menu.eaters.values()
        return self._by_demand(tuple(not some.isdisjoint(row) for some in eaters), more_to_come)

    def _for_demand(self, wanted: tuple[bool, ...], more_to_come: bool) -> Market:
        game = self._game
        later = LATER / len(game.cards.customers) if more_to_come else 0.0
        prices = {}
        for (dish, eaters), now in zip(game.menu.eaters.items(), wanted, strict=True):
            bonus = LUCKY_CARD if game.options.lucky_cards and len(dish) >= LUCKY_SIZE else 0.0
            prices[dish] = (1.0 + bonus) * (1.0 if now else later * len(eaters))
        return Market(game, self._odds, prices)
