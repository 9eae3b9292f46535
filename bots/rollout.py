"""Playing a sampled world forward, to see how an action turns out."""

from random import Random
from typing import Any

from bots.tactics import Tactics
from games.chance import Chance
from games.protocol import Play
from games.shapes import Action


class QuickChance(Chance):
    """Chance for imagined games. Nobody checks those, so it skips the hashing."""

    __slots__ = ("_random",)

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def below(self, bound: int) -> int:
        return int(self._random() * bound)


def roll_out(
    tactics: Tactics, start: Any, seat: int, action: Action, rng: Random
) -> tuple[float, int]:
    """The seat's prospects after the action and some quick play, and the moves that took."""
    world, moves = played_on(tactics, start, action, rng)
    return tactics.prospects(world, seat), moves


def played_on(tactics: Tactics, start: Any, action: Action, rng: Random) -> tuple[Any, int]:
    """A copy of the world after the action and some quick play, and the moves that took."""
    game = tactics.game
    asked, decide = game.asked, game.decide
    far_enough, next_action = tactics.far_enough, tactics.rollout_action
    world = game.copy(start)
    play = Play(world, QuickChance(rng))
    decide(play, action)
    moves = 1
    while not far_enough(start, world, moves) and asked(world) is not None:
        decide(play, next_action(world, rng))
        moves += 1
    return world, moves
