"""All that a bot is told when it must choose."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from games.protocol import AnyGame
from games.shapes import Action, Event


class Situation(Struct, frozen=True):
    """One seat's knowledge: the rules, its view and its redacted history. Never the state."""

    game: AnyGame
    seat: int
    kind: str
    actions: Sequence[Action]
    view: Any
    history: Callable[[], Sequence[Event]]
    """Every event so far, as this seat saw it. Made when called, since few bots need it."""


def situation_of(game: AnyGame, state: Any, history: Callable[[], Sequence[Event]]) -> Situation:
    """The asked seat's situation. `history` must already be redacted for that seat."""
    ask = game.asked(state)
    if ask is None:
        raise ValueError("the game is over, so nobody is asked")
    view = game.view(state, ask.seat)
    return Situation(game, ask.seat, ask.kind, game.legal_actions(state), view, history)
