"""The facts of drawing and playing lucky cards."""

from typing import Annotated

from games.secrecy import Public, SeenBy, known
from games.shapes import Event
from games.tapas.cards import LuckyCard
from games.tapas.events import SecretOrder
from games.tapas.piles import Tapa, replaced, topped, without
from games.tapas.state import State


class LuckyShuffled(Event, frozen=True):
    """The lucky deck is made, or made again from the played cards."""

    minor = True
    order: Annotated[tuple[LuckyCard, ...] | None, SeenBy()]

    def apply(self, state: State) -> None:
        state.lucky_deck = known(self.order)
        state.lucky_played = ()


class LuckyDrawn(Event, frozen=True):
    """A seat takes the top lucky card, and keeps it hidden."""

    seat: Public[int]
    card: Annotated[LuckyCard | None, SeenBy("seat")]

    def apply(self, state: State) -> None:
        state.lucky_deck = state.lucky_deck[1:]
        state.lucky[self.seat] = known(self.card)


class LuckyPlayed(Event, frozen=True):
    """A seat shows its lucky card. It is wasted if it has no possible target."""

    seat: Public[int]
    card: Public[LuckyCard]
    wasted: Public[bool]

    def apply(self, state: State) -> None:
        state.lucky[self.seat] = None
        state.lucky_played += (self.card,)
        state.extra_turn = self.card == "extra_turn"


class LuckyDiscarded(Event, frozen=True):
    """A seat gives up the lucky card that it kept, face up, to draw another."""

    seat: Public[int]
    card: Public[LuckyCard]

    def apply(self, state: State) -> None:
        state.lucky[self.seat] = None
        state.lucky_played += (self.card,)


class TapaRotted(Event, frozen=True):
    """An opponent's tapa on bread goes under the deck."""

    seat: Public[int]
    opponent: Public[int]
    theirs: Public[Tapa]
    order: SecretOrder

    def apply(self, state: State) -> None:
        state.tapas[self.opponent] = replaced(state.tapas[self.opponent], self.theirs)
        state.deck += known(self.order)
        state.step = "turn"


class ToppingRotted(Event, frozen=True):
    """Every card of one topping leaves the tapas of the seat's opponents, for under the deck."""

    seat: Public[int]
    topping: Public[str]
    count: Public[int]

    def apply(self, state: State) -> None:
        for opponent in state.opponents():
            state.tapas[opponent] = tuple(
                without(tapa, (self.topping,) * tapa.count(self.topping))
                for tapa in state.tapas[opponent]
            )
        state.deck += (self.topping,) * self.count


class TapasSwapped(Event, frozen=True):
    """A seat's tapa and an opponent's change places."""

    seat: Public[int]
    tapa: Public[Tapa]
    opponent: Public[int]
    theirs: Public[Tapa]

    def apply(self, state: State) -> None:
        state.tapas[self.seat] = replaced(state.tapas[self.seat], self.tapa, self.theirs)
        state.tapas[self.opponent] = replaced(state.tapas[self.opponent], self.theirs, self.tapa)
        state.step = "turn"


class ToppingStolen(Event, frozen=True):
    """A topping goes from an opponent's tapa to one of the seat's."""

    seat: Public[int]
    topping: Public[str]
    opponent: Public[int]
    theirs: Public[Tapa]
    onto: Public[Tapa]

    def apply(self, state: State) -> None:
        robbed, grown = without(self.theirs, (self.topping,)), topped(self.onto, self.topping)
        state.tapas[self.opponent] = replaced(state.tapas[self.opponent], self.theirs, robbed)
        state.tapas[self.seat] = replaced(state.tapas[self.seat], self.onto, grown)
        state.step = "turn"


LUCKY_EVENTS = (
    LuckyShuffled,
    LuckyDrawn,
    LuckyPlayed,
    LuckyDiscarded,
    TapaRotted,
    ToppingRotted,
    TapasSwapped,
    ToppingStolen,
)
