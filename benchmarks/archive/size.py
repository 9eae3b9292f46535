"""Archive so many games into a folder, and see what it costs and what it saves."""

import statistics
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks.archive.games import PLAYED, Games
from benchmarks.records import measure
from events.connection import connect
from maintenance.archive.bring_back import bring_back
from stores.archive.folder import Folder
from stores.stores import Stores
from tests.rig.redis_server import RedisServer
from tests.rig.waiting import wait_until

READ_ROUNDS = 3

# Tracking takes memory at each command's first use, which would blur a small run.
_SETTINGS = ("--appendonly", "yes", "--latency-tracking", "no")


@dataclass
class InRedis:
    memory: float
    start_seconds: float


@dataclass
class Figures:
    """Memory and storage are in bytes a game."""

    before: InRedis
    after: InRedis
    storage: float
    packs: int
    seconds: float
    peak_mib: float
    hot_read: float
    cold_read: float


def figures_at(games: Games, count: int) -> Figures:
    with tempfile.TemporaryDirectory() as name, RedisServer(*_SETTINGS) as server:
        folder = Path(name)
        stores = Stores(connect(server.url), archive_files=Folder(folder))
        stores.finished.add(ended := games.store(stores, count))
        before = _in_redis(server, count)
        with patch.dict("os.environ", SOBREMESA_ARCHIVE_URL=name):
            words = ["-m", "service", "archive", "--redis-url", server.url]
            seconds, peak = measure(words, Path.cwd(), server.client)
        assert stores.log.markers.counts().total() == count
        after = _in_redis(server, count)
        sizes = [path.stat().st_size for path in folder.glob("*/*.gz")]
        reads = _reads(stores, list(ended)[: 2 * PLAYED])
        return Figures(before, after, sum(sizes) / count, len(sizes), seconds, peak, *reads)


def _in_redis(server: RedisServer, count: int) -> InRedis:
    """Memory is what emptying Redis would free. The start is from a file just rewritten.

    It is given in Redis's own processor time, which other work on the machine hardly changes.
    """
    client: Any = server.client

    def is_at_rest() -> bool:
        return not client.info("persistence")["aof_rewrite_in_progress"]

    def used() -> int:
        memory = client.info("memory")
        return int(memory["used_memory"] - memory["mem_clients_normal"])

    wait_until(is_at_rest, "a rewrite to end", seconds=300)
    client.bgrewriteaof()
    wait_until(is_at_rest, "the rewrite to end", seconds=300)
    full = used()
    client.config_set("appendonly", "no")  # So that the file outlasts the emptying.
    client.flushall()
    memory = (full - used()) / count
    server.kill()
    server.start()
    return InRedis(memory, _processor_seconds(server.client))


def _processor_seconds(redis: Any) -> float:
    used = redis.info("cpu")
    return float(used["used_cpu_sys"] + used["used_cpu_user"])


def _reads(stores: Stores, streams: list[str]) -> tuple[float, float]:
    """Median processor seconds to read a game from Redis, and a copy from its pack, in turn."""
    bring_back(stores, streams[:PLAYED])
    pairs = list(zip(streams[:PLAYED], streams[PLAYED:], strict=True))
    times: tuple[list[float], list[float]] = ([], [])
    for pair in pairs * READ_ROUNDS:
        for stream, taken in zip(pair, times, strict=True):
            in_redis, began = _processor_seconds(stores.redis), time.process_time()
            assert stores.tables.read_whole(stream.removeprefix("table:"))
            here = time.process_time() - began
            taken.append(here + _processor_seconds(stores.redis) - in_redis)
    return statistics.median(times[0]), statistics.median(times[1])
