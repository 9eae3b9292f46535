"""Pairs of players between whom the gains from costly decisions run one way."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import permutations

from msgspec import Struct

from review.tables import TableReview

LEAST_GAIN = 0.005
"""A costly decision is a favour to each seat that gained this share of a win by it."""


class OneWay(Struct, frozen=True):
    """Favours are counted and not weighed, or one honest blunder would outweigh a thrown game."""

    giver: str
    receiver: str
    tables: list[str]
    """The games that the two played together."""
    given: int
    returned: int
    usual: float
    """What the giver's other opponents get in as many games. A weak player gives to everyone."""
    excess: float
    """How far `given` passes the larger of `returned` and `usual`."""
    gained: float
    """What the favours given were worth to the receiver, in wins."""


def one_way_pairs(tables: Iterable[TableReview]) -> list[OneWay]:
    """Every pair of players with an excess, the largest first."""
    shared: dict[tuple[str, str], list[str]] = defaultdict(list)
    favours: dict[tuple[str, str], list[float]] = defaultdict(list)
    opponents: Counter[str] = Counter()
    to_anyone: Counter[str] = Counter()
    for table in tables:
        players = [seat.player for seat in table.seats if seat.player]
        opponents.update(dict.fromkeys(players, len(table.seats) - 1))
        for pair in permutations(players, 2):
            shared[pair].append(table.id)
        for decision in table.costly_decisions:
            giver = table.seats[decision.seat].who
            for gain in decision.gains:
                if gain.gain >= LEAST_GAIN:
                    favours[giver, table.seats[gain.seat].who].append(gain.gain)
                    to_anyone[giver] += 1
    pairs = []
    for (giver, receiver), ids in shared.items():
        given, returned = len(favours[giver, receiver]), len(favours[receiver, giver])
        others = opponents[giver] - len(ids)
        usual = round(len(ids) * (to_anyone[giver] - given) / others, 1) if others else 0.0
        if (excess := round(float(given - max(returned, usual)), 1)) > 0:
            gained = round(sum(favours[giver, receiver]), 3)
            pairs.append(OneWay(giver, receiver, ids, given, returned, usual, excess, gained))
    return sorted(pairs, key=lambda pair: (-pair.excess, pair.giver, pair.receiver))
