"""What idle streams cost one API process, and how soon the service stops with them open.

Run: python -m benchmarks.streams
"""

import asyncio
import json
import subprocess
import tempfile
import time
from dataclasses import dataclass
from urllib.parse import urlsplit

import click
import psutil

from benchmarks.speed.wire import Connection
from service.processes.open_files import make_room_for
from service.processes.temporary import ready_url, start_command

SEATS = 4
IDLE_SECONDS = 30
PATIENCE_SECONDS = 900


@dataclass
class Stream:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def hear(self, text: bytes) -> None:
        await self.reader.readuntil(text)


@click.command()
@click.option("--streams", default=2000)
@click.option("--game", default="bambam")
def main(streams: int, game: str) -> None:
    make_room_for(streams)
    with tempfile.TemporaryDirectory() as folder:
        settings = {"port": 0, "api_processes": 1, "rate_limits": "off", "log_level": "warning"}
        service = start_command(["serve"], settings | {"data_dir": folder})
        try:
            measuring = measure(service, ready_url(service), streams // SEATS, game)
            asyncio.run(asyncio.wait_for(measuring, PATIENCE_SECONDS))
        finally:
            service.terminate()
            service.communicate()


async def measure(service: subprocess.Popen[str], url: str, tables: int, game: str) -> None:
    client = await Connection.to(url)
    await seat_table(client, game)  # Imports and compiled schemas are no part of a stream's cost.
    api = api_process(service)
    empty = api.memory_info().rss
    seats = [seat for _ in range(tables) for seat in await seat_table(client, game)]
    client.close()
    seated = api.memory_info().rss
    streams = [await open_stream(url, path, token) for path, token in seats]

    began = sum(api.cpu_times()[:2])
    await asyncio.sleep(IDLE_SECONDS)
    busy = (sum(api.cpu_times()[:2]) - began) / IDLE_SECONDS
    for stream in streams:
        await stream.hear(b": heartbeat")
    held, count = api.memory_info().rss, len(streams)
    click.echo(f"{count:,} idle streams at {tables:,} tables take {busy:.1%} of a core")
    click.echo(f"Memory for each: {(held - seated) / count / 1000:.0f} KB")
    click.echo(f"With its player and table: {(held - empty) / count / 1000:.0f} KB")

    began = time.monotonic()
    service.terminate()
    for stream in streams:
        await stream.hear(b"\r\n0\r\n\r\n")
        stream.writer.close()
    click.echo(f"After SIGTERM, every stream had ended cleanly in {time.monotonic() - began:.1f} s")
    status = service.wait()
    click.echo(f"The service exited with {status} in {time.monotonic() - began:.1f} s")


def api_process(service: subprocess.Popen[str]) -> psutil.Process:
    """The one that gunicorn forked."""
    family = psutil.Process(service.pid).children(recursive=True)
    (worker,) = (one for one in family if one.ppid() != service.pid and "api" in one.cmdline())
    return worker


async def seat_table(client: Connection, game: str) -> list[tuple[str, str]]:
    """The stream's path and the token of each player at a new game."""
    tokens = [
        (await client.json("POST", "/v1/players", {"name": "Idle"}))["token"] for _ in range(SEATS)
    ]
    client.token = tokens[0]
    table = await client.json("POST", "/v1/tables", {"game": game, "seats": ["open"] * SEATS})
    path = f"/v1/tables/{table['id']}"
    for client.token in tokens:
        table = await client.json("POST", f"{path}/seats", {})
    return [(f"{path}/stream?after={table['version'] - 1}", token) for token in tokens]


async def open_stream(url: str, path: str, token: str) -> Stream:
    """Returns once its first message, the deal, has come."""
    address = urlsplit(url)
    stream = Stream(*await asyncio.open_connection(address.hostname, address.port))
    head = f"GET {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\r\n"
    stream.writer.write(head.encode())
    await stream.hear(b"\ndata: ")
    assert json.loads(await stream.reader.readline())["table"]["you"] is not None
    return stream


if __name__ == "__main__":
    main()
