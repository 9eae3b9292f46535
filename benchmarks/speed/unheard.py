"""Actions with no listeners, on the service and on bare Flask."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

import msgspec

from benchmarks.speed.connected import Seen
from benchmarks.speed.meter import Meter
from benchmarks.speed.stage import SEATS, TABLES, Stage, open_table, script, sign_up
from benchmarks.speed.wire import Connection
from service.settings import Settings


@contextmanager
def bare_flask(stage: Stage) -> Iterator[str]:
    """Yields its URL. It has as many gevent workers as the API, and the same Redis."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        flags = f"-k gevent -w {Settings().api_processes} -b fd://{listener.fileno()}"
        flags += " --keep-alive 75 --log-level error --no-control-socket"
        with subprocess.Popen(
            [sys.executable, "-m", "gunicorn", *flags.split(), "benchmarks.speed.bare_app:app"],
            env=os.environ | {"BARE_REDIS_URL": stage.redis_url},
            pass_fds=[listener.fileno()],
        ) as server:
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}"
            finally:
                server.terminate()


async def play_scripts(stage: Stage, ours: Meter, bare_url: str, bare: Meter) -> None:
    """The same requests go to both, until the shortest game ends."""
    groups = [await sign_up(stage.url) for _ in range(TABLES)]
    paths = [await open_table(players) for players in groups]
    scripts = [script(stage, path, Random(path)) for path in paths]
    mirrors = [[await Connection.to(bare_url, p.token) for p in players] for players in groups]
    for meter, tables in ((ours, groups), (bare, mirrors)):
        await meter.run(map(post_all, tables, paths, scripts, [meter] * TABLES))
        _close(tables)


async def post_all(
    players: list[Connection], path: str, moves: list[tuple[int, bytes]], meter: Meter
) -> None:
    for seat, body in moves:
        began = time.perf_counter()
        await players[seat].ask("POST", f"{path}/actions", body)
        meter.latencies.append(time.perf_counter() - began)


async def play_by_reading(stage: Stage, meter: Meter) -> None:
    """Clients that must get the table whenever the turn passes to them."""
    groups = [await sign_up(stage.url, SEATS) for _ in range(TABLES)]
    paths = [await open_table(players) for players in groups]
    await meter.run(map(_read_and_post, groups, paths, [meter] * TABLES))
    _close(groups)


async def _read_and_post(players: list[Connection], path: str, meter: Meter) -> None:
    decode, rng = msgspec.json.Decoder(Seen).decode, Random(path)
    table = decode(await players[0].ask("GET", path))
    while table.waiting_for:
        player, began = players[table.waiting_for[0]], time.perf_counter()
        prompt = table.prompt or decode(await player.ask("GET", path)).prompt
        assert prompt
        answer = {"prompt": prompt.id, "action": rng.choice(prompt.actions)}
        table = decode(await player.ask("POST", f"{path}/actions", answer))
        meter.latencies.append(time.perf_counter() - began)


def _close(groups: list[list[Connection]]) -> None:
    for players in groups:
        for player in players:
            player.close()
