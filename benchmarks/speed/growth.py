"""Whether an action costs more late in a game, or with many games stored."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from benchmarks.speed.meter import Meter
from benchmarks.speed.stage import Stage, open_table, script, sign_up
from benchmarks.speed.unheard import post_all
from events.ids import new_id
from events.keys import stream_key
from projections.table_lists import project

SAMPLE = 40
"""How many actions of each game are timed."""
GAMES = 12


async def late_and_early(stage: Stage) -> tuple[Meter, Meter, int]:
    """The last actions of long games in turn with the first of new ones, and the games' length."""
    late, early, players, lengths = Meter(), Meter(), await sign_up(stage.url), []
    for _ in range(GAMES):
        old, new = await open_table(players), await open_table(players)
        long = max((script(stage, old, Random(seed)) for seed in range(20)), key=len)
        await post_all(players, old, long[:-SAMPLE], Meter())
        for last, first in zip(long[-SAMPLE:], script(stage, new, Random(new)), strict=False):
            await post_all(players, old, [last], late)
            await post_all(players, new, [first], early)
        lengths.append(len(long))
    return late, early, sum(lengths) // GAMES


async def in_turn(*stages: Stage) -> list[Meter]:
    """Single actions, sent to each service in turn."""
    meters, groups = [Meter() for _ in stages], [await sign_up(stage.url) for stage in stages]
    for _ in range(GAMES):
        paths = [await open_table(players) for players in groups]
        scripts = [script(s, path, Random(path)) for s, path in zip(stages, paths, strict=True)]
        for step in range(SAMPLE):
            for players, path, moves, meter in zip(groups, paths, scripts, meters, strict=True):
                await post_all(players, path, [moves[step]], meter)
    return meters


def store_copies(stage: Stage, id: str, count: int) -> None:
    """Store a finished game's log and its projections again and again, under new ids."""
    stores, table = stage.stores, stage.stores.tables.load(id).state
    log, prefix = stores.redis.dump(stream_key(f"table:{id}")), stores.read_model.live().prefix
    for ids in _batches(count):
        batch = stores.redis.pipeline(transaction=False)
        for copy in ids:
            batch.restore(stream_key(f"table:{copy}"), 0, log)
            for command, key, *rest in project(replace(table, id=copy)).writes:
                batch.execute_command(command, prefix + key, *rest)
        batch.execute()


def _batches(count: int, size: int = 100) -> Iterator[list[str]]:
    return ([new_id() for _ in range(size)] for _ in range(count // size))
