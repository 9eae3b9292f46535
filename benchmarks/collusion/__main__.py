"""How often the review finds a seat that throws games to a partner, and how often it is wrong.

Run: python -m benchmarks.collusion
"""

import time
from pathlib import Path
from random import Random
from statistics import fmean, quantiles

import click
import msgspec

from benchmarks.collusion.games import careless, greedy, play, thrower
from benchmarks.collusion.seasons import PARTNER, PLANTED, season
from review.tables import TableReview, review_table

MEETINGS = 3, 6, 12
RESAMPLES, SEASONS = 40, 25
FIGURES = "ranked first", "a given honest pair as bad", "any honest pair", "with a careless player"


@click.command()
@click.option("--game", "game_ids", multiple=True, default=("bambam", "tapas"))
@click.option("--games", default=12, help="Thrown games, and honest ones. Half as many careless.")
@click.option("--seed", default=20261225)
@click.option("--keep", type=Path, help="A folder for the games' reviews, to use them again.")
def main(game_ids, games, seed, keep):
    for id in game_ids:
        began = time.process_time()
        pools = {
            style.__name__: [
                reviewed(id, style, f"{id}-{style.__name__}-{seed}-{number}", keep)
                for number in range(count)
            ]
            for style, count in ((greedy, games), (thrower, games), (careless, games // 2))
        }
        each = (time.process_time() - began) / sum(map(len, pools.values()))
        thrown = pools["thrower"]
        places = [fmean(game[0].seats[game[n]].rank for game in thrown) for n in (1, 2)]
        print(f"{id}: {each:.1f} s of CPU to play and review a game")
        print("mean place of the thrower {:.1f}, and of its partner {:.1f}".format(*places))
        print(" | ".join(["games together", *FIGURES]))
        for meetings in MEETINGS:
            rng = Random(f"{seed}-{meetings}")
            runs = [figures(resampled(pools, rng), meetings, rng) for _ in range(RESAMPLES)]
            print(" | ".join([str(meetings), *map(spread, zip(*runs, strict=True))]), flush=True)


def reviewed(game_id, style, label, keep):
    path = keep and keep / f"{label}.json"
    if path and path.exists():
        return msgspec.json.decode(path.read_bytes(), type=tuple[TableReview, int, int])
    moments, planted, partner = play(game_id, style, label)
    game = review_table(moments, "ABCD"), planted, partner
    if path:
        keep.mkdir(exist_ok=True)
        path.write_bytes(msgspec.json.encode(game))
    return game


def resampled(pools, rng):
    """Seasons reuse the same few games, so the doubt is in which games those were."""
    return {style: rng.choices(pool, k=len(pool)) for style, pool in pools.items()}


def figures(pools, meetings, rng):
    trials = [trial(pools, meetings, rng) for _ in range(SEASONS)]
    return [fmean(column) for column in zip(*trials, strict=True)]


def trial(pools, meetings, rng):
    """A season with the thrower, against one of greedy bots and one with a careless player."""
    rigged, honest, sloppy = (
        {(pair.giver, pair.receiver): pair.excess for pair in season(pools, style, meetings, rng)}
        for style in ("thrower", "greedy", "careless")
    )
    planted = rigged.pop((PLANTED, PARTNER), 0)
    return (
        planted > max(rigged.values(), default=0),
        honest.get((PLANTED, PARTNER), 0) >= planted,
        max(honest.values(), default=0) >= planted,
        max(sloppy.values(), default=0) >= planted,
    )


def spread(shares):
    """The mean, and the range that holds nine resamples in ten."""
    low, *_, high = quantiles(shares, n=20, method="inclusive")
    return f"{fmean(shares):.0%} ({100 * low:.0f} to {100 * high:.0f})"


if __name__ == "__main__":
    main()
