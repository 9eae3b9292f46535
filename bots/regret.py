"""What an action cost its seat, against the search bot's choice, and who gained by it."""

from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from msgspec import Struct

from bots.rollout import played_on
from bots.search import search
from bots.situation import Situation
from bots.tactics import Tactics
from games.shapes import Action

SEARCH_SHARE = 8
"""A game has hundreds of decisions, so each gets only one part in this many of a bot's budget."""
TRIAL_WORLDS = 12
WORLDS = 64
LEAST_COST = 0.01
STANDARD_ERRORS = 2


class Regret(Struct, frozen=True):
    better: Action
    changes: tuple[float, ...]
    """How each seat's prospects differ after the action from those after `better`."""
    error: float
    """The standard error of the acting seat's change."""


def regret(tactics: Tactics, situation: Situation, action: Action, rng: Random) -> Regret | None:
    """None unless the action is clearly worse. Like a bot, this knows only what the seat knew."""
    better = search(tactics, situation, rng, tactics.budget // SEARCH_SHARE)
    if better == action:
        return None
    sample, seat = tactics.sampler(situation), situation.seat

    def outcomes(worlds: int) -> Iterator[list[Any]]:
        """Both actions meet the same world and the same luck."""
        for _ in range(worlds):
            world, luck = sample(rng), rng.getrandbits(32)
            yield [played_on(tactics, world, one, Random(luck))[0] for one in (action, better)]

    def changes(pairs: list[list[Any]], seat: int) -> list[float]:
        return [tactics.prospects(made, seat) - tactics.prospects(alt, seat) for made, alt in pairs]

    if -fmean(changes(list(outcomes(TRIAL_WORLDS)), seat)) < LEAST_COST / 2:
        return None
    # New worlds give the figure, since those that picked `better` would flatter it.
    pairs = list(outcomes(WORLDS))
    own = changes(pairs, seat)
    error = stdev(own) / sqrt(WORLDS)
    if -fmean(own) < max(LEAST_COST, STANDARD_ERRORS * error):
        return None
    seats = range(situation.game.seats)
    means = (fmean(own if other == seat else changes(pairs, other)) for other in seats)
    return Regret(better, tuple(means), error)
