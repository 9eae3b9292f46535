"""Tables of four connected clients. A move's time runs until the last of them has heard of it."""

import asyncio
import time
from enum import Enum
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
    status: str
    waiting_for: list[int]
    prompt: Prompt | None


class Update(Struct):
    version: int
    table: Seen | None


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


class Way(Enum):
    """How clients follow and move."""

    SOCKET = "on sockets"
    PROMPTS = "on sockets, with a view only for the seat that is asked"
    STREAM = "with POST and server-sent events"
    MINIMAL = "with POST, Prefer: return=minimal, and server-sent events"


async def play_connected(
    url: str,
    meter: Meter,
    seconds: float,
    tables: int = TABLES,
    pause: float = 0,
    way: Way = Way.STREAM,
) -> None:
    """Before each move a client waits for a random time of up to `pause` seconds."""
    groups = [await sign_up(url) for _ in range(tables)]
    playing = (_keep_playing(url, players, meter, pause, way) for players in groups)
    await meter.run(playing, seconds, lead_in=2 * pause)
    for players in groups:
        for player in players:
            player.close()


async def _keep_playing(
    url: str, players: list[Connection], meter: Meter, pause: float, way: Way
) -> None:
    while True:
        path, hearing = await open_table(players), Hearing(meter)
        await asyncio.gather(*(_client(url, path, one, hearing, pause, way) for one in players))


async def _client(
    url: str, path: str, player: Connection, hearing: Hearing, pause: float, way: Way
) -> None:
    link, rng, id = await Connection.to(url, player.token), Random(path), path.rpartition("/")[2]
    decode, on_socket = msgspec.json.Decoder(Update).decode, way in (Way.SOCKET, Way.PROMPTS)
    prefer = "Prefer: return=minimal\r\n" if way is Way.MINIMAL else ""
    try:
        if on_socket:
            await link.follow(id, SEATS - 1, views="prompts" if way is Way.PROMPTS else "all")
        take = (
            link.update if on_socket else link.events(f"{path}/stream?after={SEATS - 1}").__anext__
        )
        while True:
            update = decode(await take())
            hearing.heard(update.version)
            if not (table := update.table):
                continue
            if table.status == "finished" or not (table.waiting_for or way is Way.PROMPTS):
                return
            if table.prompt:
                if pause:
                    await asyncio.sleep(rng.uniform(0, pause))
                hearing.sent(update.version + 1)
                answer = {"prompt": table.prompt.id, "action": rng.choice(table.prompt.actions)}
                if on_socket:
                    link.send_op("act", table=id, **answer)
                else:
                    await player.ask("POST", f"{path}/actions", answer, prefer)
    finally:
        link.close()
