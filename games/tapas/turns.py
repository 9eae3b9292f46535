"""Setting up, passing the turn on, and ending the game."""

from games.protocol import Play
from games.tapas.cards import TapasCards
from games.tapas.events import (
    CardsDrawn,
    CustomerArrived,
    CustomersSetAside,
    CustomersShuffled,
    DeckShuffled,
    RestaurantClosed,
    TurnStarted,
)
from games.tapas.lucky import play_lucky
from games.tapas.lucky_events import LuckyShuffled
from games.tapas.menu import Menu
from games.tapas.piles import HAND_SIZE
from games.tapas.state import IDLE_ROUNDS, State


def set_up(
    play: Play[State],
    cards: TapasCards,
    lucky_cards: bool,
    first: int | None,
    customers: int | None = None,
) -> None:
    state, shuffled = play.state, play.chance.shuffled
    seats = len(state.hands)
    play.emit(DeckShuffled(tuple(shuffled(cards.ingredient_deck()))))
    play.emit(CustomersShuffled(tuple(shuffled(range(len(cards.customers))))))
    if customers and (spare := len(cards.customers) - customers):
        play.emit(CustomersSetAside(spare))
    if lucky_cards:
        play.emit(LuckyShuffled(tuple(shuffled(cards.lucky_deck()))))
    for seat in range(seats):
        draw(play, seat, HAND_SIZE)
    for place in range(seats):
        play.emit(CustomerArrived(state.customer_deck[0], place))
    play.emit(TurnStarted(play.chance.below(seats) if first is None else first, extra=False))


def draw(play: Play[State], seat: int, count: int) -> None:
    """Draw that many cards, or as many as the deck has."""
    if cards := play.state.deck[:count]:
        play.emit(CardsDrawn(seat, len(cards), cards))


def refill(play: Play[State]) -> None:
    seat = play.state.turn
    if missing := HAND_SIZE - len(play.state.hands[seat]):
        draw(play, seat, missing)


def end_turn(menu: Menu, play: Play[State]) -> None:
    state = play.state
    seats = len(state.hands)
    if state.idle_turns >= IDLE_ROUNDS * seats and not state.extra_turn:
        play.emit(RestaurantClosed(stalled=True))
        return
    seat = state.turn if state.extra_turn else (state.turn + 1) % seats
    play.emit(TurnStarted(seat, state.extra_turn))
    refill(play)
    if (card := state.lucky[seat]) and not state.lucky_waits:
        play_lucky(menu, play, card)
