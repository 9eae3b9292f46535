"""What tapas and cards are worth, in customers, while certain dishes are in demand."""

from collections import Counter
from functools import lru_cache

from games.tapas.cards import TapasCards
from games.tapas.lucky import LUCKY_SIZE
from games.tapas.menu import Menu, menu_of
from games.tapas.piles import NO_TAPA, Cards, Tapa, without
from games.tapas.state import State

LUCKY_CARD = 0.1
"""What earning a lucky card adds to a dish."""
LATER = 0.9
"""What a dish that suits every customer is worth, while nobody in the row wants it."""
DELAY = 0.9
"""The discount factor for a gain that needs one more turn."""
PATIENCE = 3.0
"""How many new cards a seat draws, on average, before it is too late to finish a tapa."""
CROWDING = 0.9
"""The discount factor for starting a tapa, applied once for each that the seat already has."""
DRY_ROUNDS = 6


def drought(state: State) -> float:
    """How long nobody has been served. From 1 up, the bot cares only about serving someone."""
    return state.idle_turns / (DRY_ROUNDS * len(state.hands))


class Quote:
    """A tapa's value if served now (`price`), if kept (`worth`), and with each card added."""

    __slots__ = ("grown", "price", "worth")

    def __init__(self, price: float, worth: float, grown: dict[str, "Quote"]) -> None:
        self.price = price
        self.worth = worth
        self.grown = grown

    def plan(self, hand: Cards) -> tuple[float, str]:
        """The most that cards from the hand can add, and the card to begin with."""
        best, first = 0.0, ""
        for card in hand:
            if grown := self.grown.get(card):
                gain = grown.worth - self.worth
                if grown.grown:
                    gain += DELAY * grown.plan(without(hand, (card,)))[0]
                if gain > best:
                    best, first = gain, card
        return best, first


class Market(dict[Tapa, Quote]):
    """The quote of every tapa, each worked out from the dishes' prices when first asked for."""

    def __init__(self, menu: Menu, odds: dict[str, float], prices: dict[Tapa, float]) -> None:
        self._growth = menu.growth
        self._odds = odds
        self._prices = prices

    def __missing__(self, tapa: Tapa) -> Quote:
        grown = {card: self[bigger] for card, bigger in self._growth[tapa].items()}
        price = self._prices.get(tapa, 0.0)
        quote = self[tapa] = Quote(price, max(price, self._waiting(grown)) if tapa else 0.0, grown)
        return quote

    def _waiting(self, grown: dict[str, Quote]) -> float:
        """The expected worth of waiting for a topping, skipping those worse than waiting longer."""
        total, weight = 0.0, 1.0
        for worth, card in sorted([(DELAY * q.worth, c) for c, q in grown.items()], reverse=True):
            if worth * weight > total:
                odds = PATIENCE * self._odds[card]
                total += worth * odds
                weight += odds
        return total / weight

    def best_place(self, tapas: tuple[Tapa, ...], hand: Cards) -> tuple[float, str, Tapa]:
        """The most that the hand can add to any one tapa, with the card to place and where."""
        best, card = self[NO_TAPA].plan(hand)
        best *= CROWDING ** len(tapas)
        onto = NO_TAPA
        for tapa in tapas:
            gain, first = self[tapa].plan(hand)
            if gain > best:
                best, card, onto = gain, first, tapa
        return best, card, onto

    def needs(self, tapas: tuple[Tapa, ...]) -> dict[str, float]:
        """Each topping that improves one of the tapas, and the most that it adds."""
        needs: dict[str, float] = {}
        for tapa in tapas:
            quote = self[tapa]
            for card, grown in quote.grown.items():
                if (gain := grown.worth - quote.worth) > needs.get(card, 0.0):
                    needs[card] = gain
        return needs

    def fresh_card_gain(self, tapas: tuple[Tapa, ...]) -> float:
        """What a card drawn blind adds to the tapas, on average."""
        return sum([self._odds[card] * gain for card, gain in self.needs(tapas).items()])

    def added(self, tapa: Tapa, topping: str) -> float:
        return self[tapa].grown[topping].worth - self[tapa].worth

    def lost(self, tapa: Tapa, topping: str) -> float:
        return self[tapa].worth - self[without(tapa, (topping,))].worth


class Markets:
    """The market of each row of customers. Rows that want the same dishes share one."""

    def __init__(self, cards: TapasCards, lucky_cards: bool) -> None:
        self._menu = menu_of(cards)
        self._customers = len(cards.customers)
        self._bonus = LUCKY_CARD if lucky_cards else 0.0
        deck = cards.ingredient_deck()
        self._odds = {card: count / len(deck) for card, count in Counter(deck).items()}
        self.for_row = lru_cache(maxsize=512)(self._for_row)
        self.to_come = lru_cache(maxsize=64)(self._to_come)
        self._for_demand = lru_cache(maxsize=256)(self._priced)

    def at(self, state: State) -> Market:
        return self.for_row(state.row, bool(state.customer_deck) and drought(state) < 1)

    def _for_row(self, row: tuple[int, ...], more_to_come: bool) -> Market:
        eaters = self._menu.eaters.values()
        return self._for_demand(tuple(not some.isdisjoint(row) for some in eaters), more_to_come)

    def _to_come(self, customers: frozenset[int]) -> Market:
        """The market for future customers: a dish's price is the share of them who can eat it."""
        prices = {
            dish: len(eaters & customers) / (len(customers) + 1)
            for dish, eaters in self._menu.eaters.items()
        }
        return Market(self._menu, self._odds, prices)

    def _priced(self, wanted: tuple[bool, ...], more_to_come: bool) -> Market:
        later = LATER / self._customers if more_to_come else 0.0
        prices = {}
        for (dish, eaters), now in zip(self._menu.eaters.items(), wanted, strict=True):
            bonus = self._bonus if len(dish) >= LUCKY_SIZE else 0.0
            prices[dish] = (1.0 + bonus) * (1.0 if now else later * len(eaters))
        return Market(self._menu, self._odds, prices)


@lru_cache(maxsize=16)
def markets_of(cards: TapasCards, lucky_cards: bool) -> Markets:
    """Markets take memory, so tables of every size share them."""
    return Markets(cards, lucky_cards)
