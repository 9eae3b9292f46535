"""What a change to a large tournament costs the API with 500 watchers, against one."""

import asyncio
import socket
import statistics
import time
from collections.abc import AsyncIterator

import psutil

from benchmarks.fair_shares.fields import ENTRANTS, large_tournament
from benchmarks.speed.stage import Stage, sign_up, stage
from benchmarks.speed.wire import Connection
from service.http.event_streams import SEND_BUFFER
from service.processes.open_files import make_room_for

WATCHERS = 500
CHANGES = 5
QUIET_SECONDS = 6
"""Long enough for the API to doubt every name that it remembers."""


async def watchers() -> None:
    make_room_for(3 * WATCHERS)
    with stage(api_processes=1, rate_limits="on") as service:
        (host,) = await sign_up(service.url, 1)
        path = await large_tournament(host)
        size = len(await host.ask("GET", path))
        one = await _changes(service, host, path, 1)
        many = await _changes(service, host, path, WATCHERS)
    writes = statistics.median([await _bare_writes(size) for _ in range(CHANGES)])
    print(f"A drop among {ENTRANTS:,} entrants, in a message of {size / 1000:.0f} KB")
    for count, (used, seconds, commands) in (1, one), (WATCHERS, many):
        print(
            f"  {count} watching: {used * 1e3:.0f} ms of the API's processor, "
            f"{commands:,.0f} reads of Redis, all told after {seconds:.2f} s"
        )
    print(f"  writing it to {WATCHERS} bare sockets: {writes * 1e3:.0f} ms")
    print(f"  => {many[0] / (one[0] + writes):.1f} times one rendering and the writes")


async def _changes(service: Stage, host: Connection, path: str, count: int) -> list[float]:
    """The medians of the API's processor time, the time until all are told, and Redis's reads."""
    people = await sign_up(service.url, count)
    streams = [person.events(f"{path}/stream") for person in people]
    await _all_hear(streams)
    rows = []
    entrants = (await host.json("GET", f"{path}/entrants"))["items"]
    for active in [one["id"] for one in entrants if one["status"] == "active"][:CHANGES]:
        await asyncio.sleep(QUIET_SECONDS)
        before = _readings(service)
        await host.ask("POST", f"{path}/entrants/{active}/drop", {})
        await _all_hear(streams)
        rows.append([after - then for after, then in zip(_readings(service), before, strict=True)])
    for person in people:
        person.close()
    return [statistics.median(column) for column in zip(*rows, strict=True)]


async def _all_hear(streams: list[AsyncIterator[bytes]]) -> None:
    await asyncio.gather(*map(anext, streams))


def _readings(service: Stage) -> tuple[float, float, int]:
    apis = [one for one in psutil.Process().children(recursive=True) if "api" in one.cmdline()]
    stats = service.stores.redis.info("commandstats")
    reads = sum(stats.get(f"cmdstat_{one}", {}).get("calls", 0) for one in ("xrange", "xrevrange"))
    return sum(sum(api.cpu_times()[:2]) for api in apis), time.perf_counter(), reads


async def _bare_writes(size: int) -> float:
    """The processor time of a thread that sends so many bytes to each of as many sockets."""
    with socket.create_server(("127.0.0.1", 0), backlog=WATCHERS) as server:
        readers = [await asyncio.open_connection(*server.getsockname()) for _ in range(WATCHERS)]
        senders = [server.accept()[0] for _ in readers]

    def send() -> float:
        began, data = time.thread_time(), bytes(size)
        for sender in senders:
            with sender:
                sender.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
                sender.sendall(data)
        return time.thread_time() - began

    reading = asyncio.gather(*(reader.readexactly(size) for reader, _ in readers))
    used, _ = await asyncio.gather(asyncio.to_thread(send), reading)
    for _, writer in readers:
        writer.close()
    return used
