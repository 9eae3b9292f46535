"""What play at a person's pace costs, for sizing a service."""

import os
import time
import tracemalloc
from pathlib import Path
from unittest.mock import patch

from benchmarks.speed.connected import Way, play_connected
from benchmarks.speed.memory import bytes_a_game
from benchmarks.speed.meter import Meter
from benchmarks.speed.stage import SEATS, stage
from service.processes.open_files import make_room_for

TABLES = 500
LONGEST_PAUSE = 10
SPREAD = 8
"""With one API process, a table's clients all share it. With this many, they seldom do."""
SECONDS = 20
READS = 20


async def costs(release: Path | None = None) -> None:
    make_room_for(2 * SEATS * TABLES)
    print(f"{TABLES} tables at a person's pace")
    await _api_cost(1, Way.SOCKET)
    ours = {way: await _api_cost(SPREAD, way) for way in (Way.SOCKET, Way.STREAM)}
    if release:
        with patch.dict(os.environ, PYTHONPATH=str(release.resolve())):
            theirs = await _api_cost(SPREAD, Way.STREAM, " of the release")
        for way, cost in ours.items():
            print(f"  => {cost / theirs:.2f} times the release's cost in the API, {way.value}")

    with stage() as service:
        *_, id = await bytes_a_game(service, at_random=False)
        read, began = service.stores.tables.read_whole, time.process_time()
        for _ in range(READS):
            read(id)
        seconds = (time.process_time() - began) / READS
        tracemalloc.start()
        moments = [read(id) for _ in range(READS)]
        size = tracemalloc.get_traced_memory()[0] / len(moments)
        tracemalloc.stop()
    print(
        f"A whole game takes {seconds * 1e3:.0f} ms to read, and {size / 1024:.0f} KB to remember"
    )


async def _api_cost(processes: int, way: Way, whose: str = "") -> float:
    meter = Meter()
    with stage(api_processes=processes) as service:
        await play_connected(service.url, meter, SECONDS, TABLES, LONGEST_PAUSE, way)
    print(f"  API processes{whose}, {processes}, {way.value}: {meter}")
    return meter.cost("api")
