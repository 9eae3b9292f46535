"""Where a seat knows hidden ingredient cards to be, from the events that it saw."""

from collections import deque
from collections.abc import Iterable, Sequence

from msgspec import Struct

from games.shapes import Event
from games.tapas.events import CardPlaced, CardsDiscarded, CardsDrawn, TapaServed
from games.tapas.lucky_events import TapaRotted, ToppingRotted
from games.tapas.piles import HAND_SIZE, Cards
from games.tapas.trade_events import TradeAnswered, TradeMade, TradeOffered


class Packet(Struct):
    """A stretch of the deck in an unknown order, and the cards that are known to be in it."""

    size: int
    cards: list[str]


class Memory:
    """Only what is certain is kept: a card that may have left a place is forgotten there."""

    def __init__(self, seats: int, deck_size: int, history: Sequence[Event]) -> None:
        self.hands: list[list[str]] = [[] for _ in range(seats)]
        self.deck = deque([Packet(deck_size, [])])
        """From the top down."""
        self._count = 0
        self._offered: Cards = ()
        self._answered: Cards = ()
        for event in history:
            self._note(event)

    def _note(self, event: Event) -> None:
        match event:
            case CardsDrawn(seat, count, cards):
                self._draw(seat, count, cards)
            case CardPlaced(seat, card):
                _take(self.hands[seat], (card,))
            case CardsDiscarded(seat, count, cards):
                self.deck.append(Packet(count, self._give_up(seat, count, cards)))
            case TapaServed(tapa=tapa) | TapaRotted(theirs=tapa):
                self.deck.append(Packet(len(tapa), list(tapa)))
            case ToppingRotted(_, topping, count):
                self.deck.append(Packet(count, [topping] * count))
            case TradeOffered(seat, _, count, cards):
                self._count, self._offered = count, cards or ()
                self._shown(seat, self._offered)
            case TradeAnswered(_, partner, cards):
                self._answered = cards or ()
                self._shown(partner, self._answered)
            case TradeMade(seat, partner):
                given = self._give_up(seat, self._count, self._offered)
                self.hands[seat] += self._give_up(partner, self._count, self._answered)
                self.hands[partner] += given

    def _draw(self, seat: int, count: int, cards: Cards | None) -> None:
        hand, unmatched = self.hands[seat], list(cards or ())
        hand += unmatched
        while count:
            top = self.deck[0]
            taken = min(count, top.size)
            count -= taken
            top.size -= taken
            if cards:
                _take(top.cards, unmatched[:taken])
                del unmatched[:taken]
            elif top.size:
                _lose_any(top.cards, taken)
            else:
                hand += top.cards
            if not top.size:
                self.deck.popleft()

    def _give_up(self, seat: int, count: int, cards: Cards | None) -> list[str]:
        """The cards that are known to be among those that leave the hand."""
        hand = self.hands[seat]
        if cards:
            _take(hand, cards)
            return list(cards)
        gone = hand[:] if count == HAND_SIZE else []
        _lose_any(hand, count)
        return gone

    def _shown(self, seat: int, cards: Cards) -> None:
        _take(self.hands[seat], cards)
        self.hands[seat] += cards


def _take(known: list[str], cards: Iterable[str]) -> None:
    for card in cards:
        if card in known:
            known.remove(card)


def _lose_any(known: list[str], count: int) -> None:
    """That many cards left unseen, so up to that many of each kind are no longer certain."""
    _take(known, list(dict.fromkeys(known)) * count)
