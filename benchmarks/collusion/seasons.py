"""A club's season, put together from games that are reviewed already."""

from msgspec.structs import replace

from benchmarks.collusion.games import SEATS
from review.one_way import one_way_pairs

PLAYERS = [f"player {number}" for number in range(2 * SEATS)]
PLANTED, PARTNER = PLAYERS[:2]


def season(pools, style, meetings, rng):
    """The ranking of one-way pairs, after rounds in which the two met so many times.

    Seven rounds of random tables bring a given pair together three times, so that is the ratio.
    A thrower plays as greedy does when its partner is at another table.
    """
    tables = []
    for round in range(meetings * 7 // 3):
        others = rng.sample(PLAYERS[2:], len(PLAYERS) - 2)
        meet = round < meetings
        others.insert(0 if meet else len(others), PARTNER)
        own = style if meet or style == "careless" else "greedy"
        tables.append(_seated(rng.choice(pools[own]), own, [PLANTED, *others[:3]], rng))
        tables.append(_seated(rng.choice(pools["greedy"]), "greedy", others[3:], rng))
    return one_way_pairs(tables)


def _seated(game, style, players, rng):
    """The first player gets the planted seat. At a thrower's table, the second is its partner."""
    review, *special = game
    fixed = special[: {"greedy": 0, "careless": 1, "thrower": 2}[style]]
    rest = [seat for seat in rng.sample(range(SEATS), SEATS) if seat not in fixed]
    at = dict(zip(fixed + rest, players, strict=True))
    seats = [replace(seat, who=at[seat.seat], player=at[seat.seat]) for seat in review.seats]
    return replace(review, seats=seats)
