"""Replay, verify, rebuild, audit, backup and restore at two sizes: CPU time and peak memory.

Run: python -m benchmarks.records
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from redis import Redis

from events.ids import derived_id
from events.moments import Moment, Stored, advance, propose
from games.registry import registered_games
from hosting.results import RESULTS_ID, ResultPosted, ResultsDecider, posting_of
from hosting.tables.setup import SeatSetup
from maintenance.backup.file import BackupWriter
from projections.scoreboards import RESULTS
from tests.hosting.records.scribe import ANA, Scribe
from tests.rig.redis_server import RedisServer

PLAYERS = 200
STEPS = ("restore", "replay", "verify", "rebuild", "audit", "backup")
# A child's peak counts its parent's memory, so a small process stands between.
METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
"""
REPLAY = """
import sys
from events.connection import connect
from stores.stores import Stores
stores = Stores(connect(sys.argv[1]))
for stream in stores.log.streams():
    if stream.startswith("table:"):
        stores.tables.read_whole(stream.removeprefix("table:"))
"""


def played(number: int, moves: int) -> Scribe:
    """A random two-seat game, resigned if it lasts for more than `moves`."""
    games = list(registered_games())
    rival = derived_id("player", number % PLAYERS)
    scribe = Scribe(
        games[number % len(games)], seed=number, places=(SeatSetup(ANA), SeatSetup(rival))
    )
    scribe.play(moves)
    return scribe if scribe.table.is_over else scribe.resign(rival)


def results_of(postings: list[ResultPosted]) -> Iterator[Stored]:
    decider = ResultsDecider()
    moment: Moment[ResultPosted] | None = None
    for posting in postings:
        if stored := propose(decider, RESULTS_ID, moment, posting, at=0):
            moment = advance(decider, RESULTS_ID, moment, stored)
            yield stored


def make_games(folder: Path, count: int, moves: int) -> int:
    """Write each game's record, and all of them as a backup. Returns the number of entries."""
    postings, entries = [], 0
    with (folder / "games.backup").open("wb") as file:
        writer = BackupWriter(file)
        for number in range(count):
            scribe = played(number, moves)
            (folder / f"{number}.json").write_text(json.dumps(scribe.record()))
            writer.add(f"table:{scribe.id}", scribe.log)
            postings.append(posting_of(scribe.table))
            entries += len(scribe.log)
        writer.add(RESULTS, results_of(list(filter(None, postings))))
        writer.finish([])
    return entries


def measure(arguments: list[str], folder: Path, redis: Redis) -> tuple[float, float]:
    """The CPU seconds of one command and of Redis meanwhile, and the command's peak MiB."""

    def redis_seconds() -> float:
        used = redis.info("cpu")
        return float(used["used_cpu_sys"] + used["used_cpu_user"])

    before = redis_seconds()
    words = [sys.executable, "-c", METER, sys.executable, *arguments]
    done = subprocess.run(words, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise click.ClickException(f"{arguments[:3]} failed: {done.stdout[:999]}{done.stderr}")
    seconds, peak = map(float, done.stdout.splitlines()[-1].split())
    return seconds + redis_seconds() - before, peak / (2**20 if sys.platform == "darwin" else 2**10)


@contextmanager
def games_at_hand(count: int, moves: int) -> Iterator[Callable[[str], tuple[float, float]]]:
    """Gives a function that measures one step over so many games. `restore` must come first."""
    with tempfile.TemporaryDirectory() as name, RedisServer() as server:
        folder, store = Path(name), ["--redis-url", server.url]
        click.echo(f"{count:,} games, {make_games(folder, count, moves):,} entries")
        words = {
            "restore": ["-m", "service", "restore", "games.backup", *store],
            "replay": ["-c", REPLAY, server.url],
            "verify": ["-m", "service", "verify", *(f"{n}.json" for n in range(count))],
            "rebuild": ["-m", "service", "rebuild", *store],
            "audit": ["-m", "service", "audit", *store],
            "backup": ["-m", "service", "backup", "again.backup", *store],
        }

        def run(step: str) -> tuple[float, float]:
            if step == "restore":
                server.client.flushall()
            return measure(words[step], folder, server.client)

        yield run


@click.command()
@click.option("--games", default=1000, show_default=True, help="The smaller size.")
@click.option("--moves", default=30, show_default=True, help="The most moves in a game.")
def main(games: int, moves: int) -> None:
    """Exits 1 if ten times the games take more than twelve times as long."""
    ratios = []
    with games_at_hand(games, moves) as few, games_at_hand(10 * games, moves) as many:
        click.echo(f"{'':8}{'CPU seconds':>16}{'ratio':>7}{'peak MiB':>14}")
        for step in STEPS:
            # A shared machine's speed drifts, so the short run is made on both sides of the long.
            (before, peak), (long, long_peak), (after, _) = few(step), many(step), few(step)
            short = (before + after) / 2
            ratios.append(ratio := long / short)
            click.echo(f"{step:8}{short:8.1f}{long:8.1f}{ratio:7.1f}{peak:7.0f}{long_peak:7.0f}")
    raise SystemExit(1 if max(ratios) > 12 else 0)


if __name__ == "__main__":
    main()
