"""How likely a seat is to win a world."""

import math

from bots.bambam.appetite import goals_of, outlook
from games.bambam.state import State


def prospects(world: State, seat: int) -> float:
    strengths = [_strength(world, other) for other in range(len(world.hands))]
    best = max(strengths)
    odds = [math.exp((strength - best) / (3 if world.over else 7)) for strength in strengths]
    return odds[seat] / sum(odds)


def _strength(world: State, seat: int) -> float:
    if world.over or (world.ending and seat != world.active and seat not in world.last_turns):
        return world.score(seat)
    hand = world.hands[seat]
    return (
        world.score(seat)
        + 0.6 * len(hand)
        + 0.4 * outlook("".join(hand)[::2], goals_of(world, seat))
    )
