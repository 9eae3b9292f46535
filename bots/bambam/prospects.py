"""How likely a seat is to win from a sampled state."""

import math

from bots.bambam.appetite import goals_of, outlook, types_and_values
from games.bambam.cards import LUXURIES, RECIPES_TO_END
from games.bambam.state import State

# Weights are in points. They are rounded from a least-squares fit of the final scores of
# greedy games to the positions at the start of each turn.
_PER_CARD = 0.33
_PER_REPEATED_VALUE = 0.25
_PER_PIP = 0.04
_NEXT_TO_PLAY = 2.3
_ITEM_BONUS = {
    "tote_bag": 1.2,
    "gift_card": 0.9,
    "cloche": 0.7,
    "condiment": 0.7,
    "ingredients": 0.5,
    **dict.fromkeys(LUXURIES, 0.5),
}
_SPREAD_PER_RECIPE_TO_GO = 0.7
_LEAST_SPREAD = 1.8
# The score margin counts too, so that a few rollouts can rank actions that all win or lose.
_MARGIN_SHARE = 0.5


def prospects(world: State, seat: int) -> float:
    seats = range(len(world.hands))
    if world.over:
        standings = [(world.score(other), len(world.claimed[other])) for other in seats]
        best = max(standings)
        won = (standings[seat] == best) / standings.count(best)
        margin = _share([points for points, _ in standings], seat, 2 * _LEAST_SPREAD)
        return (1 - _MARGIN_SHARE) * won + _MARGIN_SHARE * margin
    to_go = RECIPES_TO_END - max(map(len, world.claimed))
    strengths = [_strength(world, other) for other in seats]
    return _share(strengths, seat, _LEAST_SPREAD + _SPREAD_PER_RECIPE_TO_GO * to_go)


def _share(strengths: list[float], seat: int, spread: float) -> float:
    best = max(strengths)
    odds = [math.exp((strength - best) / spread) for strength in strengths]
    return odds[seat] / sum(odds)


def _strength(world: State, seat: int) -> float:
    """The seat's score, plus the points expected from its cards and its place in turn order."""
    seats = len(world.hands)
    types, values = types_and_values(world.hands[seat])
    # The more rivals there are, the likelier one of them takes the recipe first.
    trust = 0.2 + 0.9 / seats
    return (
        world.score(seat)
        + trust * outlook(types, goals_of(world, seat))
        + _PER_CARD * len(types)
        + _PER_REPEATED_VALUE * (len(values) - len(set(values)))
        + _PER_PIP * (sum(map(int, values)) - 3.5 * len(values))
        + sum([_ITEM_BONUS.get(item, 0.0) for item in world.items[seat]])
        - _NEXT_TO_PLAY * ((seat - world.active) % seats) / seats
    )
