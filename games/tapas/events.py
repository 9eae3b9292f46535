"""The facts of setting up, taking turns and serving, and what each does to the state."""

from typing import Annotated, TypeAlias

from games.secrecy import Public, SeenBy, known
from games.shapes import Event
from games.tapas.piles import NO_TAPA, Cards, Tapa, joined, replaced, topped, without
from games.tapas.state import State, Step

SecretOrder: TypeAlias = Annotated[tuple[str, ...] | None, SeenBy()]
"""Shuffled ingredient cards, the uppermost first."""


class DeckShuffled(Event, frozen=True):
    """The ingredient deck is made."""

    minor = True
    order: SecretOrder

    def apply(self, state: State) -> None:
        state.deck = known(self.order)


class CustomersShuffled(Event, frozen=True):
    """The customer deck is made."""

    minor = True
    order: Annotated[tuple[int, ...] | None, SeenBy()]

    def apply(self, state: State) -> None:
        state.customer_deck = known(self.order)


class CustomersSetAside(Event, frozen=True):
    """For a short game, cards from the bottom of the customer deck leave it unseen."""

    count: Public[int]

    def apply(self, state: State) -> None:
        state.set_aside = state.customer_deck[-self.count :]
        state.customer_deck = state.customer_deck[: -self.count]


class CustomerArrived(Event, frozen=True):
    """The top customer takes that place in the row."""

    customer: Public[int]
    place: Public[int]

    def apply(self, state: State) -> None:
        state.customer_deck = state.customer_deck[1:]
        state.row = (*state.row[: self.place], self.customer, *state.row[self.place :])


class CardsDrawn(Event, frozen=True):
    """A seat takes cards from the top of the deck."""

    minor = True
    seat: Public[int]
    count: Public[int]
    cards: Annotated[tuple[str, ...] | None, SeenBy("seat")]

    def apply(self, state: State) -> None:
        state.deck = state.deck[self.count :]
        state.hands[self.seat] = joined(state.hands[self.seat], known(self.cards))


class TurnStarted(Event, frozen=True):
    """A seat's turn begins. An extra one comes from a lucky card."""

    minor = True
    seat: Public[int]
    extra: Public[bool]

    def apply(self, state: State) -> None:
        state.turn = self.seat
        state.turns += 1
        state.step = "turn"
        state.just_placed = NO_TAPA
        state.approached = ()
        state.extra_turn = False
        state.idle_turns += not self.extra


class StepReached(Event, frozen=True):
    """The seat whose turn it is has a further choice to make."""

    minor = True
    seat: Public[int]
    step: Public[Step]

    def apply(self, state: State) -> None:
        state.step = self.step


class CardPlaced(Event, frozen=True):
    """A card goes from a hand onto a tapa, or starts one if `onto` is empty."""

    seat: Public[int]
    card: Public[str]
    onto: Public[Tapa]

    def apply(self, state: State) -> None:
        seat, tapas = self.seat, state.tapas[self.seat]
        state.hands[seat] = without(state.hands[seat], (self.card,))
        state.just_placed = tapa = topped(self.onto, self.card)
        state.tapas[seat] = replaced(tapas, self.onto, tapa) if self.onto else (*tapas, tapa)


class TapaServed(Event, frozen=True):
    """A seat wins a customer, and the tapa's cards go under the deck."""

    seat: Public[int]
    tapa: Public[Tapa]
    customer: Public[int]
    order: SecretOrder

    def apply(self, state: State) -> None:
        state.tapas[self.seat] = replaced(state.tapas[self.seat], self.tapa)
        state.deck += known(self.order)
        state.row = replaced(state.row, self.customer)
        state.served[self.seat] += (self.customer,)
        state.idle_turns = 0


class CardsDiscarded(Event, frozen=True):
    """Cards go face down from a hand to the bottom of the deck."""

    seat: Public[int]
    count: Public[int]
    cards: Annotated[Cards | None, SeenBy("seat")]
    order: SecretOrder

    def apply(self, state: State) -> None:
        state.hands[self.seat] = without(state.hands[self.seat], known(self.cards))
        state.deck += known(self.order)


class ToppingMoved(Event, frozen=True):
    """A topping goes from one of a seat's tapas to another."""

    seat: Public[int]
    topping: Public[str]
    source: Public[Tapa]
    onto: Public[Tapa]

    def apply(self, state: State) -> None:
        tapas = list(state.tapas[self.seat])
        source = tapas.index(self.source)
        # Two tapas may be alike, and then the topping goes to the second of them.
        onto = tapas.index(self.onto, source + 1 if self.onto == self.source else 0)
        tapas[source] = without(self.source, (self.topping,))
        tapas[onto] = topped(self.onto, self.topping)
        state.tapas[self.seat] = tuple(tapas)


class TurnPassed(Event, frozen=True):
    """A seat can do nothing."""

    seat: Public[int]

    def apply(self, state: State) -> None:
        pass


class RestaurantClosed(Event, frozen=True):
    """The game is over: every customer is served, or it stalled with nobody served for too long."""

    stalled: Public[bool]

    def apply(self, state: State) -> None:
        state.step = "over"


TURN_EVENTS = (
    DeckShuffled,
    CustomersShuffled,
    CustomersSetAside,
    CustomerArrived,
    CardsDrawn,
    TurnStarted,
    StepReached,
    CardPlaced,
    TapaServed,
    CardsDiscarded,
    ToppingMoved,
    TurnPassed,
    RestaurantClosed,
)
