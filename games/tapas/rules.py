"""What follows from each action."""

from collections.abc import Callable
from typing import Any

from games.protocol import Play
from games.secrecy import known
from games.shapes import Action
from games.tapas import lucky
from games.tapas.actions import (
    Accept,
    Answer,
    Approach,
    Decline,
    Discard,
    DrawLucky,
    Move,
    Offer,
    Pass,
    Place,
    PlayLucky,
    Rot,
    Serve,
    Steal,
    Swap,
)
from games.tapas.events import (
    CardPlaced,
    CardsDiscarded,
    CustomerArrived,
    RestaurantClosed,
    StepReached,
    TapaServed,
    ToppingMoved,
    TurnPassed,
)
from games.tapas.menu import Menu
from games.tapas.state import State
from games.tapas.trade_events import (
    TradeAnswered,
    TradeDeclined,
    TradeMade,
    TradeOffered,
    TradeOpened,
)
from games.tapas.turns import draw, end_turn, refill


def place(menu: Menu, play: Play[State], action: Place) -> None:
    state = play.state
    play.emit(CardPlaced(state.turn, action.card, action.onto))
    if menu.takers(state.just_placed, state.row):
        play.emit(StepReached(state.turn, "serve"))
    else:
        refill(play)
        end_turn(menu, play)


def serve(menu: Menu, play: Play[State], action: Serve) -> None:
    state = play.state
    place_in_row = state.row.index(action.customer)
    order = tuple(play.chance.shuffled(action.tapa))
    play.emit(TapaServed(state.turn, action.tapa, action.customer, order))
    if state.customer_deck:
        play.emit(CustomerArrived(state.customer_deck[0], place_in_row))
    if not state.row:
        play.emit(RestaurantClosed(stalled=False))
        return
    if state.just_placed:
        refill(play)
    if lucky.earns_lucky(state, action.tapa):
        play.emit(StepReached(state.turn, "draw_lucky"))
    else:
        end_turn(menu, play)


def discard(menu: Menu, play: Play[State], action: Discard) -> None:
    seat, cards = play.state.turn, action.cards
    play.emit(CardsDiscarded(seat, len(cards), cards, tuple(play.chance.shuffled(cards))))
    draw(play, seat, len(cards))
    end_turn(menu, play)


def approach(menu: Menu, play: Play[State], action: Approach) -> None:
    play.emit(TradeOpened(play.state.turn, action.opponent))


def offer(menu: Menu, play: Play[State], action: Offer) -> None:
    seat, partner = play.state.turn, play.state.open_trade().partner
    play.emit(TradeOffered(seat, partner, len(action.cards), action.cards, action.wish))


def answer(menu: Menu, play: Play[State], action: Answer) -> None:
    play.emit(TradeAnswered(play.state.turn, play.state.open_trade().partner, action.cards))


def accept(menu: Menu, play: Play[State], action: Accept) -> None:
    play.emit(TradeMade(play.state.turn, play.state.open_trade().partner))
    end_turn(menu, play)


def move(menu: Menu, play: Play[State], action: Move) -> None:
    play.emit(ToppingMoved(play.state.turn, action.topping, action.source, action.onto))
    end_turn(menu, play)


def pass_turn(menu: Menu, play: Play[State], action: Pass) -> None:
    play.emit(TurnPassed(play.state.turn))
    end_turn(menu, play)


def draw_lucky(menu: Menu, play: Play[State], action: DrawLucky) -> None:
    lucky.draw_lucky(play)
    end_turn(menu, play)


def play_lucky(menu: Menu, play: Play[State], action: PlayLucky) -> None:
    lucky.play_lucky(menu, play, known(play.state.lucky[play.state.turn]))


def decline(menu: Menu, play: Play[State], action: Decline) -> None:
    """After a declined trade the turn goes on. Declining anything else ends the turn."""
    state = play.state
    if state.trade:
        play.emit(TradeDeclined(state.asked_seat()))
        return
    if state.step == "serve":
        refill(play)
    end_turn(menu, play)


RULES: dict[type[Action], Callable[[Menu, Play[State], Any], None]] = {
    Place: place,
    Serve: serve,
    Discard: discard,
    Approach: approach,
    Offer: offer,
    Answer: answer,
    Accept: accept,
    Decline: decline,
    Move: move,
    Pass: pass_turn,
    DrawLucky: draw_lucky,
    PlayLucky: play_lucky,
    Rot: lucky.rot,
    Swap: lucky.swap,
    Steal: lucky.steal,
}
