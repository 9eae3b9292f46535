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
PING = b"ping"
GOING_AWAY = (1001).to_bytes(2)


@dataclass
class Stream:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    answering: asyncio.Task[None] | None = None

    async def hear(self, text: bytes) -> None:
        await self.reader.readuntil(text)


@click.command()
@click.option("--streams", default=2000)
@click.option("--game", default="bambam")
@click.option("--sockets", is_flag=True, help="Follow on sockets, not with server-sent events.")
def main(streams: int, game: str, sockets: bool) -> None:
    make_room_for(streams)
    with tempfile.TemporaryDirectory() as folder:
        settings = {"port": 0, "api_processes": 1, "rate_limits": "off", "log_level": "warning"}
        service = start_command(["serve"], settings | {"data_dir": folder})
        try:
            measuring = measure(service, ready_url(service), streams // SEATS, game, sockets)
            asyncio.run(asyncio.wait_for(measuring, PATIENCE_SECONDS))
        finally:
            service.terminate()
            service.communicate()


async def measure(
    service: subprocess.Popen[str], url: str, tables: int, game: str, sockets: bool
) -> None:
    client = await Connection.to(url)
    await seat_table(client, game)  # Imports and compiled schemas are no part of a stream's cost.
    api = api_process(service)
    empty = api.memory_info().rss
    seats = [seat for _ in range(tables) for seat in await seat_table(client, game)]
    client.close()
    seated = api.memory_info().rss
    streams = [await (open_socket if sockets else open_stream)(url, *seat) for seat in seats]

    began = sum(api.cpu_times()[:2])
    await asyncio.sleep(IDLE_SECONDS)
    busy = (sum(api.cpu_times()[:2]) - began) / IDLE_SECONDS
    for stream in streams:
        await stream.hear(PING if sockets else b": heartbeat")
    held, count = api.memory_info().rss, len(streams)
    kind = "sockets" if sockets else "streams"
    click.echo(f"{count:,} idle {kind} at {tables:,} tables take {busy:.1%} of a core")
    click.echo(f"Memory for each: {(held - seated) / count / 1000:.0f} KB")
    click.echo(f"With its player and table: {(held - empty) / count / 1000:.0f} KB")

    began = time.monotonic()
    service.terminate()
    for stream in streams:
        await stream.hear(GOING_AWAY if sockets else b"\r\n0\r\n\r\n")
        stream.writer.close()
    click.echo(f"After SIGTERM, every stream had ended cleanly in {time.monotonic() - began:.1f} s")
    status = service.wait()
    click.echo(f"The service exited with {status} in {time.monotonic() - began:.1f} s")


def api_process(service: subprocess.Popen[str]) -> psutil.Process:
    """The one that gunicorn forked."""
    family = psutil.Process(service.pid).children(recursive=True)
    (worker,) = (one for one in family if one.ppid() != service.pid and "api" in one.cmdline())
    return worker


async def seat_table(client: Connection, game: str) -> list[tuple[str, int, str]]:
    """The table, the version before the deal and the token of each player at a new game."""
    tokens = [
        (await client.json("POST", "/v1/players", {"name": "Idle"}))["token"] for _ in range(SEATS)
    ]
    client.token = tokens[0]
    table = await client.json("POST", "/v1/tables", {"game": game, "seats": ["open"] * SEATS})
    path = f"/v1/tables/{table['id']}"
    for client.token in tokens:
        table = await client.json("POST", f"{path}/seats", {})
    return [(table["id"], table["version"] - 1, token) for token in tokens]


async def open_socket(url: str, table: str, after: int, token: str) -> Stream:
    address = urlsplit(url)
    stream = Stream(*await asyncio.open_connection(address.hostname, address.port))
    link = Connection(stream.reader, stream.writer)
    link.token = token
    await link.follow(table, after)
    assert json.loads(await link.update())["table"]["you"] is not None
    stream.reader = asyncio.StreamReader()
    stream.answering = asyncio.create_task(pass_on(link, stream.reader))
    return stream


async def pass_on(link: Connection, heard: asyncio.StreamReader) -> None:
    """Answer each ping, as any client does, up to the close."""
    while not (frame := await link.frame()):
        link.pong()
        heard.feed_data(PING)
    heard.feed_data(frame)


async def open_stream(url: str, table: str, after: int, token: str) -> Stream:
    """Returns once its first message, the deal, has come."""
    address = urlsplit(url)
    stream = Stream(*await asyncio.open_connection(address.hostname, address.port))
    path = f"/v1/tables/{table}/stream?after={after}"
    head = f"GET {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\r\n"
    stream.writer.write(head.encode())
    await stream.hear(b"\ndata: ")
    assert json.loads(await stream.reader.readline())["table"]["you"] is not None
    return stream


if __name__ == "__main__":
    main()
