"""Collecting ingredients, ending a turn, and ending the game."""

from games.bambam.actions import Collect, Discard, DrawBlind, EndTurn
from games.bambam.cards import BLIND_DRAW, IDLE_ROUNDS_TO_END, RECIPES_TO_END
from games.bambam.events.turns import (
    Asked,
    Discarded,
    DrewBlind,
    Ended,
    EndTriggered,
    Picked,
    Took,
    TurnBegan,
)
from games.bambam.rules.supply import fill_row, let_pikpok_peek, top_cards
from games.bambam.state import Ending, State
from games.protocol import Play


def collect(play: Play[State], action: Collect) -> None:
    seat = play.state.active
    top = top_cards(play, 1)
    if action.card:
        play.emit(Took(seat, action.card, top[0] if top else None))
    elif top:
        play.emit(Picked(seat, top[0]))
    else:
        play.emit(DrewBlind(seat, 0, ()))
    carry_on(play)


def draw_blind(play: Play[State], action: DrawBlind) -> None:
    cards = top_cards(play, BLIND_DRAW)
    play.emit(DrewBlind(play.state.active, len(cards), cards))
    carry_on(play)


def carry_on(play: Play[State]) -> None:
    """After its action, a turn ends by itself unless the seat holds an item."""
    state = play.state
    if not state.picks_left and not state.items[state.active]:
        end_turn(play)


def end_turn(play: Play[State], action: EndTurn | None = None) -> None:
    state = play.state
    if len(state.hands[state.active]) > state.hand_limit(state.active):
        play.emit(Asked("discard", (state.active,)))
    else:
        _next_turn(play)


def discard(play: Play[State], action: Discard) -> None:
    state = play.state
    play.emit(Discarded(state.active, action.card))
    if len(state.hands[state.active]) <= state.hand_limit(state.active):
        _next_turn(play)


def check_for_the_end(play: Play[State], seat: int) -> None:
    """After the seat took a recipe. The end is triggered once, and gives the others a turn."""
    state = play.state
    fourth = len(state.claimed[seat]) >= RECIPES_TO_END
    if not state.ending and (fourth or not state.recipe_deck):
        cause: Ending = "fourth_recipe" if fourth else "last_recipe_drawn"
        others = tuple(other for other in state.clockwise(state.active + 1) if other != seat)
        play.emit(EndTriggered(seat, cause, others))


def _next_turn(play: Play[State]) -> None:
    state = play.state
    seats = len(state.hands)
    let_pikpok_peek(play)
    # The row is short only if the cards ran out, and this turn may have discarded some.
    fill_row(play)
    if state.last_turns:
        play.emit(TurnBegan(state.last_turns[0]))
    elif state.ending:
        play.emit(Ended(state.ending))
    elif state.turn - state.last_claim_turn >= IDLE_ROUNDS_TO_END * seats:
        play.emit(Ended("stalled"))
    else:
        play.emit(TurnBegan((state.active + 1) % seats))
