"""Track where the cards of one kind may be, for a seat that saw only some of them move."""

from collections.abc import Iterable
from itertools import count
from random import Random
from typing import Any

from msgspec import Struct

from games.bambam.redeal import Unseen

_MAX_REVISIONS = 400


class Contradiction(Exception):
    """A guess about a card that moved unseen was shown wrong by a later event."""


class _FaceDown(Struct):
    """A card that this seat has not seen: the shuffle that it came from, and when it got here."""

    heap: Unseen
    since: int


class _Guess(Struct):
    """A guess at which of a hand's face-down cards was the one that its owner showed."""

    hand: list[Any]
    card: Any
    hidden: _FaceDown
    when: int


class Trail:
    """Tracks one deck. The discards are public, so each shuffle adds a pool of known cards."""

    def __init__(self, cards: Iterable[Any], seats: int, rng: Random) -> None:
        self.discards = list(cards)
        self._deck: list[Any] = []
        self._hands: list[list[Any]] = [[] for _ in range(seats)]
        self._guesses: list[_Guess] = []
        self._clock = count()
        self._rng = rng

    def shuffle(self) -> None:
        self._deck[:0] = [_FaceDown(Unseen(self.discards), 0)] * len(self.discards)
        self.discards = []

    def draw(self, card: Any) -> Any:
        """Remove the top card, which was seen unless `card` is None."""
        top = self._deck.pop()
        if card is None or top == card:
            return top
        self._identify([top], card)
        return card

    def peek(self, card: Any) -> None:
        self._deck.append(self.draw(card))

    def give(self, seat: int, card: Any) -> None:
        held = _FaceDown(card.heap, next(self._clock)) if type(card) is _FaceDown else card
        self._hands[seat].append(held)

    def take(self, seat: int, card: Any) -> Any:
        """Remove a card that the seat proved to hold, or any of its cards if `card` is None."""
        hand = self._hands[seat]
        if card is None:
            return hand.pop(self._rng.randrange(len(hand)))
        if card in hand:
            hand.remove(card)
        else:
            hidden = self._identify(hand, card)
            self._guesses.append(_Guess(hand, card, hidden, next(self._clock)))
        return card

    def deck(self) -> list[Any]:
        return _outlined(self._deck)

    def hands(self) -> list[list[Any]]:
        return [_outlined(hand) for hand in self._hands]

    def _identify(self, zone: list[Any], card: Any) -> _FaceDown:
        """Remove a face-down card that can be this one, revising earlier guesses until one can."""
        for _ in range(_MAX_REVISIONS):
            if candidates := _able_to_be(card, zone):
                hidden = self._rng.choice(candidates)
                hidden.heap.cards.remove(card)
                zone.remove(hidden)
                return hidden
            if self._guesses:
                self._revise(self._rng.choice(self._guesses))
        raise Contradiction

    def _revise(self, guess: _Guess) -> None:
        others = [
            hidden for hidden in _able_to_be(guess.card, guess.hand) if hidden.since < guess.when
        ]
        if others:
            hidden = self._rng.choice(others)
            hidden.heap.cards.remove(guess.card)
            guess.hidden.heap.cards.append(guess.card)
            guess.hand[guess.hand.index(hidden)] = guess.hidden
            guess.hidden = hidden


def _able_to_be(card: Any, zone: list[Any]) -> list[_FaceDown]:
    return [hidden for hidden in zone if type(hidden) is _FaceDown and card in hidden.heap.cards]


def _outlined(zone: list[Any]) -> list[Any]:
    return [card.heap if type(card) is _FaceDown else card for card in zone]
