"""Who plays, the collecting of ingredients, and the end."""

from bisect import insort
from typing import Annotated

from games.bambam.cards import PICKS, Card, Character
from games.bambam.events.supply import Drew
from games.bambam.state import Ending, Question, State
from games.secrecy import Public, SeenBy, known
from games.shapes import Event


class StarterChosen(Event, frozen=True):
    """This seat will have the first turn."""

    seat: Public[int]

    def apply(self, state: State) -> None:
        state.first_seat = state.active = self.seat


class CharacterTaken(Event, frozen=True):
    """A seat was dealt a character, or drafted one."""

    seat: Public[int]
    character: Public[Character]

    def apply(self, state: State) -> None:
        characters = list(state.characters)
        characters[self.seat] = self.character
        state.characters = tuple(characters)
        state.spare_characters = tuple(c for c in state.spare_characters if c != self.character)
        state.waiting = state.waiting[1:]


class TurnBegan(Event, frozen=True):
    """A seat's turn began."""

    minor = True
    seat: Public[int]

    def apply(self, state: State) -> None:
        state.active = self.seat
        state.turn += 1
        state.picks_left = PICKS
        state.peeked_at = 0
        state.waiting = ()
        state.last_turns = state.last_turns[1:]


class Asked(Event, frozen=True):
    """These seats are to answer a question, in this order."""

    minor = True
    kind: Public[Question]
    seats: Public[tuple[int, ...]]

    def apply(self, state: State) -> None:
        state.question = self.kind
        state.waiting = self.seats


class Passed(Event, frozen=True):
    """A seat declined, whether or not it could have done otherwise."""

    minor = True
    seat: Public[int]

    def apply(self, state: State) -> None:
        state.waiting = state.waiting[1:]


class Took(Event, frozen=True):
    """A seat picked a card from the row. The deck's top card, if any, took its place."""

    seat: Public[int]
    card: Public[Card]
    refill: Public[Card | None]

    def apply(self, state: State) -> None:
        if self.refill is None:
            state.row.remove(self.card)
        else:
            state.deck.pop()
            state.row[state.row.index(self.card)] = self.refill
        insort(state.hands[self.seat], self.card)
        state.picks_left -= 1


class Picked(Event, frozen=True):
    """A seat picked the deck's top card."""

    seat: Public[int]
    card: Annotated[Card | None, SeenBy("seat")]

    def apply(self, state: State) -> None:
        state.deck.pop()
        insort(state.hands[self.seat], known(self.card))
        state.picks_left -= 1


class DrewBlind(Drew, frozen=True):
    """A draw that ends the collecting: Bambam's three cards, or none when there are none."""

    def apply(self, state: State) -> None:
        super().apply(state)
        state.picks_left = 0


class Discarded(Event, frozen=True):
    """A seat over its hand limit discarded a card, face up."""

    seat: Public[int]
    card: Public[Card]

    def apply(self, state: State) -> None:
        state.hands[self.seat].remove(self.card)
        state.discards.append(self.card)


class EndTriggered(Event, frozen=True):
    """A seat set off the end. After this turn, only the `last_turns` are left."""

    seat: Public[int]
    cause: Public[Ending]
    last_turns: Public[tuple[int, ...]]

    def apply(self, state: State) -> None:
        state.ending = self.cause
        state.last_turns = self.last_turns


class Ended(Event, frozen=True):
    """The last turn is over."""

    cause: Public[Ending]

    def apply(self, state: State) -> None:
        state.ending = self.cause
        state.waiting = ()
        state.over = True
