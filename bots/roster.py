"""The house bots, by name."""

from random import Random

from bots.search import search
from bots.situation import Situation
from bots.tactics import tactics_for, tactics_type
from games.shapes import Action
from languages import N_

BOTS = ("random", "greedy", "search")
"""Weakest first."""
BOT_NAMES = {"random": N_("Random bot"), "greedy": N_("Greedy bot"), "search": N_("Search bot")}


def bots_for(game_id: str) -> tuple[str, ...]:
    """The bots that can play a game, weakest first."""
    return BOTS if tactics_type(game_id) else BOTS[:1]


def usual_bot(game_id: str) -> str:
    """The one that plays when nobody says which."""
    return "greedy" if "greedy" in bots_for(game_id) else "random"


def choose(
    bot: str,
    situation: Situation,
    rng: Random,
    seconds: float | None = None,
    budget: int | None = None,
) -> Action:
    """That bot's action. `seconds` caps its thinking; without it, the same rng repeats a choice.

    `budget` replaces the game's own count of the moves that a search may simulate.
    """
    match bot:
        case "random":
            return rng.choice(situation.actions)
        case "greedy":
            return tactics_for(situation.game).greedy(situation)
        case "search":
            return search(tactics_for(situation.game), situation, rng, budget, seconds)
    raise LookupError(f"there is no bot {bot!r}")
