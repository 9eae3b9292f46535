"""Ratings for games of two or more, by openskill's Plackett-Luce model."""

from collections.abc import Sequence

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


def rate(ratings: Sequence[Rating], ranks: Sequence[int]) -> list[Rating]:
    """Each player's rating after one game. Rank 1 is best, and tied players share a rank."""
    players = list(zip(ranks, ratings, strict=True))
    if len(players) < 2:
        return list(ratings)
    # openskill adds floats in the order given, so the last digits would depend on the seating.
    ordered = sorted(players)
    teams = _MODEL.rate(
        [[_MODEL.rating(rating.mu, rating.sigma)] for _, rating in ordered],
        ranks=[rank for rank, _ in ordered],
    )
    after = {
        player: Rating(new.mu, new.sigma) for player, (new,) in zip(ordered, teams, strict=True)
    }
    return [after[player] for player in players]


def shown(rating: Rating) -> int:
    """The skill that a player very likely has at least, scaled so that a newcomer has 1000."""
    return round(1000 + 40 * (rating.mu - 3 * rating.sigma))
