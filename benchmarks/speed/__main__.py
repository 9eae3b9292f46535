"""The service's speed, each figure as a ratio to something measured beside it."""

import argparse
import asyncio
from functools import partial
from pathlib import Path

from benchmarks.speed.boardgame_io import peer, play_peer
from benchmarks.speed.bot_answer import bot_answers
from benchmarks.speed.connected import Way, play_connected
from benchmarks.speed.costs import costs
from benchmarks.speed.growth import in_turn, late_and_early, store_copies
from benchmarks.speed.memory import bytes_a_game
from benchmarks.speed.meter import Meter
from benchmarks.speed.spectators import spectators
from benchmarks.speed.stage import stage
from benchmarks.speed.unheard import bare_flask, play_by_reading, play_scripts

ROUNDS = 3
SECONDS = 6
STORED_GAMES = 10_000


async def against_peer() -> None:
    ours, on_files, in_memory = {way: Meter() for way in Way}, Meter(), Meter()
    with stage() as service, peer(on_files=True) as files, peer(on_files=False) as memory:
        contenders = [
            *((partial(play_connected, way=way), service.url, ours[way]) for way in Way),
            (play_peer, files, on_files),
            (play_peer, memory, in_memory),
        ]
        for play, url, meter in contenders * ROUNDS:
            await play(url, meter, SECONDS)
    for way, meter in ours.items():
        print(f"25 tables of 4 connected clients, {way.value}")
        print(f"  Sobremesa: {meter}")
        for name, other in (("files", on_files), ("memory", in_memory)):
            print(f"  boardgame.io on {name}: {other}")
            rate, p99 = meter.rate / other.rate, meter.p99 / other.p99
            print(f"  => {rate:.2f} times its rate, {p99:.2f} times its p99")


async def against_bare_flask() -> None:
    ours, reading, bare = Meter(), Meter(), Meter()
    with stage() as service, bare_flask(service) as bare_url:
        await play_scripts(service, Meter(), bare_url, Meter())
        for _ in range(ROUNDS):
            await play_scripts(service, ours, bare_url, bare)
            await play_by_reading(service, reading)
    print("25 tables with no listeners")
    print(f"  bare Flask with one Lua append: {bare}")
    for name, meter in (("actions alone", ours), ("with a GET when the turn passes", reading)):
        print(f"  Sobremesa, {name}: {meter}\n  => {meter.rate / bare.rate:.0%} of bare Flask")


async def growth() -> None:
    with stage() as empty, stage() as full:
        *_, game = await bytes_a_game(full, at_random=False)
        store_copies(full, game, STORED_GAMES)
        none, many = await in_turn(empty, full)
        late, early, length = await late_and_early(empty)
    _ratio(f"An action at the end of a game of {length}, against one at its start", late, early)
    _ratio(f"An action with {STORED_GAMES:,} finished games stored, against none", many, none)


async def bot() -> None:
    with stage() as service:
        _ratio("A greedy bot's answer, against a plain action", *await bot_answers(service))


async def memory() -> None:
    with stage() as service:
        for name, at_random in (("greedy bots", False), ("players who pick at random", True)):
            size, entries, _ = await bytes_a_game(service, at_random=at_random)
            print(f"A finished game of {name}: {size / 1024:.1f} KB in {entries:.0f} entries")


def _ratio(name: str, one: Meter, other: Meter) -> None:
    medians = f"{one.median * 1e3:.2f} ms and {other.median * 1e3:.2f} ms"
    print(f"{name}: medians of {medians}\n  => {one.median / other.median:.2f} times")


FIGURES = {
    "peer": against_peer,
    "bare": against_bare_flask,
    "growth": growth,
    "bot": bot,
    "memory": memory,
    "spectators": spectators,
    "costs": costs,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks.speed", description=__doc__)
    parser.add_argument("figures", nargs="*", help=f"some of: {' '.join(FIGURES)}; by default all")
    parser.add_argument("--release", type=Path, help="an earlier checkout, for `costs` to compare")
    asked = parser.parse_args()
    if unknown := set(asked.figures) - set(FIGURES):
        parser.error(f"there is no figure {', '.join(unknown)}")
    for figure in asked.figures or FIGURES:
        asyncio.run(costs(asked.release) if figure == "costs" else FIGURES[figure]())
