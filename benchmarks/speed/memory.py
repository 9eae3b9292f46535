"""What a finished four-seat game of Bambam takes in Redis, projections included."""

import asyncio
from random import Random
from typing import Any

from benchmarks.speed.meter import Meter
from benchmarks.speed.stage import GAME, SEATS, Stage, open_table, script, sign_up
from benchmarks.speed.unheard import post_all
from benchmarks.speed.wire import Connection
from events.keys import PREFIX

GAMES = 20


async def bytes_a_game(stage: Stage, *, at_random: bool) -> tuple[float, float, str]:
    """The mean size and number of entries, and one of the games' ids."""
    players, versions = await sign_up(stage.url), []
    before = await _settled_size(stage)
    for _ in range(GAMES):
        path = await (_random_game(stage, players) if at_random else _greedy_game(players[0]))
        table = await players[0].json("GET", path)
        while table["status"] != "finished":
            await asyncio.sleep(0.05)
            table = await players[0].json("GET", path)
        versions.append(table["version"])
    return (await _settled_size(stage) - before) / GAMES, sum(versions) / GAMES, table["id"]


async def _greedy_game(host: Connection) -> str:
    table = await host.json("POST", "/v1/tables", {"game": GAME, "seats": ["bot:greedy"] * SEATS})
    return f"/v1/tables/{table['id']}"


async def _random_game(stage: Stage, players: list[Connection]) -> str:
    path = await open_table(players)
    await post_all(players, path, script(stage, path, Random(path)), Meter())
    return path


async def _settled_size(stage: Stage) -> int:
    """Inboxes are left out: they belong to players, are capped, and expire."""
    while stage.stores.feed.oldest():
        await asyncio.sleep(0.05)
    redis: Any = stage.stores.redis
    keys = (key for key in redis.scan_iter(f"{PREFIX}:*", 1000) if b":inbox:" not in key)
    return sum(redis.memory_usage(key, samples=0) or 0 for key in keys)
