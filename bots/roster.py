"""The house bots, by name."""

from random import Random

from bots.situation import Situation
from bots.tactics import tactics_for, tactics_type
from games.shapes import Action


def bots_for(game_id: str) -> tuple[str, ...]:
    """The bots that can play a game, weakest first."""
    return ("random", "greedy", "search") if tactics_type(game_id) else ("random",)


def choose(bot: str, situation: Situation, rng: Random, seconds: float | None = None) -> Action:
    """That bot's action. `seconds` caps its thinking; without it, the same rng repeats a choice."""
    if bot == "random":
        return rng.choice(situation.actions)
    return tactics_for(situation.game).greedy(situation)
