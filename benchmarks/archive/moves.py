"""Time moves while the service archives, and while it does not, in turn."""

import asyncio
from collections.abc import Callable
from random import Random

from benchmarks.archive.games import Games
from benchmarks.speed.meter import Meter
from benchmarks.speed.stage import Stage, open_table, script, sign_up, stage
from benchmarks.speed.unheard import post_all
from workers.archiver_loop import LOOK_SECONDS

ROUNDS = 4


def quiet_and_archiving(games: Games, count: int) -> tuple[Meter, Meter, float]:
    """Also gives how many games a second the service archived."""
    with stage() as service:
        ended = list(games.store(service.stores, count).items())
        shares = [dict(ended[number::ROUNDS]) for number in range(ROUNDS)]
        quiet, busy = asyncio.run(_in_turn(service, shares))
        return quiet, busy, count / (busy.seconds + ROUNDS * LOOK_SECONDS / 2)


async def _in_turn(service: Stage, shares: list[dict[str, int]]) -> tuple[Meter, Meter]:
    quiet, busy, stores = Meter(), Meter(), service.stores
    clock = asyncio.get_running_loop().time
    for share in shares:
        goal = stores.log.markers.counts().total() + len(share)
        stores.finished.add(share)
        await asyncio.sleep(LOOK_SECONDS)
        began = clock()
        await _play(service, busy, lambda goal=goal: stores.log.markers.counts().total() >= goal)
        busy.seconds += (seconds := clock() - began)
        end = clock() + seconds
        await _play(service, quiet, lambda end=end: clock() > end)
    return quiet, busy


async def _play(service: Stage, meter: Meter, is_over: Callable[[], bool]) -> None:
    players = await sign_up(service.url)
    while not is_over():
        path = await open_table(players)
        moves = script(service, path, Random(path))
        while moves and not is_over():
            await post_all(players, path, moves[:25], meter)
            del moves[:25]
