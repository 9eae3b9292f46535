"""The peer: boardgame.io, driven over its own socket protocol by the same generator."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec import Raw, Struct, field
from platformdirs import user_cache_path

from benchmarks.speed.connected import Hearing
from benchmarks.speed.meter import Meter
from benchmarks.speed.stage import SEATS, TABLES
from benchmarks.speed.wire import Connection

_EVENT = b"42/cards,"


class Turn(Struct):
    current: str = field(name="currentPlayer")
    gameover: bool = False


class State(Struct):
    ctx: Turn
    version: int = field(name="_stateID")


class Synced(Struct):
    state: State


@contextmanager
def peer(on_files: bool) -> Iterator[str]:
    """Yields its URL. It is installed with npm into the user's cache."""
    home = user_cache_path("sobremesa") / "peer"
    shutil.copytree(Path(__file__).with_name("peer"), home, dirs_exist_ok=True)
    if not (home / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent", "--ignore-scripts"], cwd=home, check=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            ["node", "server.cjs", str(port), *([folder] if on_files else [])],
            cwd=home,
            env=os.environ | {"NODE_ENV": "production"},
            stdout=subprocess.PIPE,
        ) as server,
    ):
        try:
            if not server.stdout or not server.stdout.readline():
                raise RuntimeError("boardgame.io did not start")
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


async def play_peer(url: str, meter: Meter, seconds: float) -> None:
    await meter.run((_keep_playing(url, meter) for _ in range(TABLES)), seconds)


async def _keep_playing(url: str, meter: Meter) -> None:
    while True:
        lobby, hearing = await Connection.to(url), Hearing(meter)
        try:
            match = (await lobby.json("POST", "/games/cards/create", {"numPlayers": SEATS}))[
                "matchID"
            ]
            join = f"/games/cards/{match}/join"
            seats = [await lobby.json("POST", join, {"playerName": "Load"}) for _ in range(SEATS)]
        finally:
            lobby.close()
        all_in = asyncio.Barrier(SEATS)
        await asyncio.gather(*(_client(url, match, seat, hearing, all_in) for seat in seats))


async def _client(
    url: str, match: str, seat: Any, hearing: Hearing, all_in: asyncio.Barrier
) -> None:
    me, credentials, rng = seat["playerID"], seat["playerCredentials"], Random(match)
    link = await Connection.to(url)
    try:
        await link.upgrade("/socket.io/?EIO=4&transport=websocket")
        await link.frame()
        link.send_frame(b"40/cards,")
        await link.frame()
        link.send_frame(_EVENT + msgspec.json.encode(["sync", match, me, credentials, SEATS]))
        state = msgspec.json.decode(await _next(link, b'["sync"'), type=Synced).state
        await all_in.wait()
        while not state.ctx.gameover:
            if state.ctx.current == me:
                move = {"type": "swap", "args": [rng.randrange(6), rng.randrange(5)]}
                payload = move | {"playerID": me, "credentials": credentials}
                action = {"type": "MAKE_MOVE", "payload": payload}
                hearing.sent(state.version + 1)
                link.send_frame(
                    _EVENT + msgspec.json.encode(["update", action, state.version, match, me])
                )
            state = msgspec.json.decode(await _next(link, b'["update"'), type=State)
            hearing.heard(state.version)
    finally:
        link.close()


async def _next(link: Connection, kind: bytes) -> Raw:
    """The subject of the next message of a kind. Pings are answered on the way."""
    while not (frame := await link.frame()).startswith(_EVENT + kind):
        if frame == b"2":
            link.send_frame(b"3")
    return msgspec.json.decode(frame[len(_EVENT) :], type=list[Raw])[2]
