"""What a spectator adds to the API's cost of a move, against what a seat costs."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from random import Random

import msgspec

from benchmarks.speed.meter import Meter
from benchmarks.speed.stage import SEATS, Stage, open_table, script, sign_up, stage
from benchmarks.speed.wire import Connection
from service.processes.open_files import make_room_for

SPECTATORS = 1000
ROUNDS = 3
GAMES_ALONE = 2
MOVES_WATCHED = 100


async def spectators() -> None:
    make_room_for(2 * SPECTATORS)
    alone, crowds = Meter(), {"on sockets": Meter(), "with server-sent events": Meter()}
    with stage() as service:
        await _play(service, Meter(), 0, on_sockets=True)
        for _ in range(ROUNDS):
            for _ in range(GAMES_ALONE):
                await _play(service, alone, 0, on_sockets=True)
            for name, meter in crowds.items():
                await _play(service, meter, SPECTATORS, on_sockets=name == "on sockets")
    seat = alone.cost("api") / SEATS
    print(f"One table of {SEATS} on sockets, where each move waits until all have heard the last")
    print(f"  alone: {alone}")
    for name, meter in crowds.items():
        each = (meter.cost("api") - alone.cost("api")) / SPECTATORS
        print(f"  {SPECTATORS:,} spectators {name}: {meter}")
        print(f"  => {each * 1e6:.1f} µs each, {each / seat:.3f} of a seat's {seat * 1e6:.0f} µs")


async def _play(service: Stage, meter: Meter, crowd: int, on_sockets: bool) -> None:
    players = await sign_up(service.url)
    path = await open_table(players)
    id, moves = path.rpartition("/")[2], script(service, path, Random(0))
    strangers = [await Connection.to(service.url) for _ in range(crowd)]
    listeners: list[Callable[[], Awaitable[bytes]]] = []
    for link in players + strangers:
        if on_sockets or link.token:
            await link.follow(id, SEATS - 1)
            listeners.append(link.update)
        else:
            listeners.append(link.events(f"{path}/stream?after={SEATS - 1}").__anext__)
        await listeners[-1]()

    async def play() -> None:
        for seat, body in moves[: MOVES_WATCHED if crowd else None]:
            began = time.perf_counter()
            players[seat].send_op("act", table=id, **msgspec.json.decode(body))
            for hear in listeners:
                await hear()
            meter.latencies.append(time.perf_counter() - began)

    await meter.run([play()])
    for link in players + strangers:
        link.close()
    await asyncio.sleep(0.5)  # The API lets them go before the next measure begins.
