"""How long one person waits for bots, clocks and scores, in quiet and then during each flood."""

import asyncio
import statistics
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from random import Random
from typing import Any

from benchmarks.fair_shares.fields import large_tournament
from benchmarks.speed.stage import sign_up
from benchmarks.speed.wire import Connection
from events.times import SECOND, millis
from service.processes.temporary import temporary_service

QUIET_SECONDS = 8
FLOOD_SECONDS = 40
CLOCK = {"seconds_per_prompt": 2}

Waits = dict[str, list[float]]
Flood = Callable[[list[Connection]], Awaitable[Callable[[], Awaitable[object]]]]
"""It prepares, and returns what sets the flood off."""


async def floods() -> None:
    kinds: dict[str, Flood] = {
        "100 tables of six search bots": _search_tables,
        "a tournament of 1,000 absent entrants in twos, with a 2 s clock": _tournaments,
    }
    for name, flood in kinds.items():
        for accounts in (1, 10):
            with temporary_service() as url:
                set_off = await flood(await sign_up(url, accounts))
                quiet = await _probe(url, QUIET_SECONDS)
                flooded, _ = await asyncio.gather(_probe(url, FLOOD_SECONDS), set_off())
            print(f"{name}, from {'one account' if accounts == 1 else 'each of ten'}")
            for what, waits in flooded.items():
                usual = statistics.median(quiet[what])
                print(
                    f"  {what}: {usual:.2f} s in quiet; of {len(waits)} in the flood, "
                    f"median {statistics.median(waits) - usual:+.2f} s, "
                    f"worst {max(waits) - usual:+.2f} s"
                )


async def _search_tables(accounts: list[Connection]) -> Callable[[], Awaitable[object]]:
    async def open_all(account: Connection) -> None:
        for _ in range(100):
            await account.ask("POST", "/v1/tables", {"game": "bambam", "seats": ["bot:search"] * 6})

    return lambda: asyncio.gather(*map(open_all, accounts))


async def _tournaments(hosts: list[Connection]) -> Callable[[], Awaitable[object]]:
    paths = await asyncio.gather(*(large_tournament(host, clock=CLOCK) for host in hosts))
    starts = list(zip(hosts, paths, strict=True))
    return lambda: asyncio.gather(*(host.ask("POST", f"{path}/start", {}) for host, path in starts))


async def _probe(url: str, seconds: float) -> Waits:
    waits: Waits = defaultdict(list)
    end = time.monotonic() + seconds

    async def repeat(what: str, probe: Callable[[Connection], Awaitable[float]]) -> None:
        (person,) = await sign_up(url, 1)
        while time.monotonic() < end:
            waits[what].append(await probe(person))
            await asyncio.sleep(Random().uniform(0, 1))
        person.close()

    await asyncio.gather(
        repeat("a greedy bot's move", lambda person: _bot_move(person, "greedy")),
        repeat("a search bot's move", lambda person: _bot_move(person, "search")),
        repeat("a clock that runs out", _timeout),
        repeat("a score", _score),
    )
    return dict(sorted(waits.items()))


async def _bot_move(person: Connection, bot: str) -> float:
    table = await _open(person, f"bot:{bot}", "me")
    moved = await _next_stamp(person, table)
    await _resign(person, table)
    return (moved - millis(table["updated_at"])) / SECOND


async def _timeout(person: Connection) -> float:
    table = await _open(person, "me", "bot:random", clock=CLOCK)
    timed_out = await _next_stamp(person, table)
    await _resign(person, table)
    return (timed_out - millis(table["deadline"])) / SECOND


async def _score(person: Connection) -> float:
    table = await _resign(person, await _open(person, "me", "bot:random"))
    return (await _next_stamp(person, table) - millis(table["updated_at"])) / SECOND


async def _open(person: Connection, *seats: str, **terms: object) -> Any:
    body = {"game": "tapas", "seats": seats, "options": {"first_seat": 0}, **terms}
    return await person.json("POST", "/v1/tables", body)


async def _resign(person: Connection, table: Any) -> Any:
    return await person.json("POST", f"/v1/tables/{table['id']}/resign", {})


async def _next_stamp(person: Connection, table: Any) -> int:
    path = f"/v1/tables/{table['id']}/events?after={table['version']}&wait=60"
    while not (entries := (await person.json("GET", path))["items"]):
        pass
    return millis(entries[0]["at"])
