"""Tables of four connected clients. A move's time runs until the last of them has heard of it."""

import asyncio
import time
from random import Random

import msgspec
from msgspec import Raw, Struct

from benchmarks.speed.meter import Meter
from benchmarks.speed.stage import SEATS, TABLES, open_table, sign_up
from benchmarks.speed.wire import Connection


class Prompt(Struct):
    id: str
    actions: list[Raw]


class Seen(Struct):
    version: int
    waiting_for: list[int]
    prompt: Prompt | None


class Update(Struct):
    table: Seen


class Hearing:
    """Times one table's moves, by the version that each leads to."""

    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._open: dict[int, tuple[float, int]] = {}

    def sent(self, version: int) -> None:
        self._open[version] = (time.perf_counter(), SEATS)

    def heard(self, version: int) -> None:
        if version in self._open:
            began, left = self._open.pop(version)
            if left > 1:
                self._open[version] = (began, left - 1)
            else:
                self._meter.latencies.append(time.perf_counter() - began)


async def play_connected(
    url: str, meter: Meter, seconds: float, tables: int = TABLES, pause: float = 0
) -> None:
    """Before each move a client waits for a random time of up to `pause` seconds."""
    groups = [await sign_up(url) for _ in range(tables)]
    playing = (_keep_playing(url, players, meter, pause) for players in groups)
    await meter.run(playing, seconds, lead_in=2 * pause)
    for players in groups:
        for player in players:
            player.close()


async def _keep_playing(url: str, players: list[Connection], meter: Meter, pause: float) -> None:
    while True:
        path, hearing = await open_table(players), Hearing(meter)
        await asyncio.gather(*(_client(url, path, player, hearing, pause) for player in players))


async def _client(url: str, path: str, player: Connection, hearing: Hearing, pause: float) -> None:
    stream, rng = await Connection.to(url, player.token), Random(path)
    decode = msgspec.json.Decoder(Update).decode
    try:
        async for data in stream.events(f"{path}/stream?after={SEATS - 1}"):
            table = decode(data).table
            hearing.heard(table.version)
            if not table.waiting_for:
                return
            if table.prompt:
                if pause:
                    await asyncio.sleep(rng.uniform(0, pause))
                hearing.sent(table.version + 1)
                answer = {"prompt": table.prompt.id, "action": rng.choice(table.prompt.actions)}
                await player.ask("POST", f"{path}/actions", answer)
    finally:
        stream.close()
