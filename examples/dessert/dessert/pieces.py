"""Dessert's data: its cards, options, state, view, action and events."""

from typing import Annotated

from msgspec import Meta, Struct

from games.secrecy import Public, SeenBy, known
from games.shapes import Action, CardSet, Event, Options, option
from languages import N_

LARGEST_HAND = 5


class Sweet(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    sugar: Annotated[int, Meta(ge=1, le=9)]
    count: Annotated[int, Meta(ge=1, le=20)] = 1


class Sweets(CardSet, frozen=True, kw_only=True):
    sweets: Annotated[tuple[Sweet, ...], Meta(max_length=9)]


class DessertOptions(Options, frozen=True, kw_only=True):
    hand_size: Annotated[
        int, Meta(ge=1, le=LARGEST_HAND), option(N_("Hand size"), N_("Cards a seat."))
    ] = 5


class State(Struct):
    """A card is its sugar, and nothing more: an id could be followed into a hand."""

    deck: list[int]
    hands: list[list[int]]
    plate: list[int]
    eaten: list[list[int]]
    turn: int


class View(Struct, frozen=True):
    hands: tuple[tuple[int, ...] | None, ...]
    hand_sizes: tuple[int, ...]
    plate: tuple[int, ...]
    eaten: tuple[tuple[int, ...], ...]


class Offer(Action, frozen=True):
    card: int


class Shuffled(Event, frozen=True):
    deck: Annotated[tuple[int, ...] | None, SeenBy()]
    first_seat: Public[int]

    def apply(self, state: State) -> None:
        state.deck = list(known(self.deck))
        state.turn = self.first_seat


class Dealt(Event, frozen=True):
    seat: Public[int]
    cards: Annotated[tuple[int, ...] | None, SeenBy("seat")]

    def apply(self, state: State) -> None:
        state.hands[self.seat] = sorted(known(self.cards))
        del state.deck[: len(known(self.cards))]


class Offered(Event, frozen=True):
    seat: Public[int]
    card: Public[int]

    def apply(self, state: State) -> None:
        state.hands[self.seat].remove(self.card)
        state.plate.append(self.card)
        state.turn = (self.seat + 1) % len(state.hands)


class PlateEaten(Event, frozen=True):
    seat: Public[int]

    def apply(self, state: State) -> None:
        state.eaten[self.seat] += state.plate
        state.plate = []
        state.turn = self.seat
