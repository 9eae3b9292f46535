"""Ratings for games of two or more, by openskill's Plackett-Luce model."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, groupby
from math import lcm
from statistics import fmean
from typing import TypeAlias

from msgspec import Struct
from openskill.models import PlackettLuce

NEWCOMER_MU = 25.0
NEWCOMER_SIGMA = NEWCOMER_MU / 3

# Spelled out, so that a rebuild gives the same ratings if the library's defaults move.
_MODEL = PlackettLuce(
    mu=NEWCOMER_MU, sigma=NEWCOMER_SIGMA, beta=NEWCOMER_SIGMA / 2, tau=NEWCOMER_SIGMA / 100
)


class Rating(Struct, frozen=True, order=True):
    """A player's likely skill, and how unsure we are of it."""

    mu: float = NEWCOMER_MU
    sigma: float = NEWCOMER_SIGMA


_Player: TypeAlias = tuple[int, Rating]
"""A rank, and the rating before the game."""


def rate(ratings: Sequence[Rating], ranks: Sequence[int]) -> list[Rating]:
    """Each player's rating after one game. Rank 1 is best, and tied players share a rank.

    openskill is never given a tie: its versions differ on them, and can pay joint winners less
    than a player whom they beat. Tied players get their average over ways to break the tie.
    """
    players = list(zip(ranks, ratings, strict=True))
    if len(players) < 2:
        return list(ratings)
    outcomes = defaultdict(list)
    for order in _tie_breaks(players):
        teams = _MODEL.rate([[_MODEL.rating(rating.mu, rating.sigma)] for _, rating in order])
        for player, (new,) in zip(order, teams, strict=True):
            outcomes[player].append(new)
    return [
        Rating(fmean(new.mu for new in found), fmean(new.sigma for new in found))
        for found in map(outcomes.__getitem__, players)
    ]


def _tie_breaks(players: Sequence[_Player]) -> set[tuple[_Player, ...]]:
    """Finishing orders in which each tied player takes each of the tie's places equally often.

    Each tie is rotated, forwards and backwards: 12 orders for a tie of six, in place of all 720.
    They are sorted first, so the seating makes no difference.
    """
    ties = [list(tied) for _, tied in groupby(sorted(players), key=lambda player: player[0])]
    return {
        tuple(chain(*((tie[by % len(tie) :] + tie[: by % len(tie)])[::way] for tie in ties)))
        for by in range(lcm(*map(len, ties)))
        for way in (1, -1)
    }


def shown(rating: Rating) -> int:
    """The skill that a player very likely has at least, scaled so that a newcomer has 1000."""
    return round(1000 + 40 * (rating.mu - 3 * rating.sigma))
