"""What play at a person's pace costs, for sizing a service."""

import time
import tracemalloc

from benchmarks.speed.connected import play_connected
from benchmarks.speed.memory import bytes_a_game
from benchmarks.speed.meter import Meter
from benchmarks.speed.stage import SEATS, stage
from service.processes.open_files import make_room_for

TABLES = 500
LONGEST_PAUSE = 10
API_PROCESSES = (1, 8)
"""With one, a table's clients all share a process. With eight, they seldom do."""
SECONDS = 40
READS = 20


async def costs() -> None:
    make_room_for(2 * SEATS * TABLES)
    print(f"{TABLES} tables at a person's pace")
    for processes in API_PROCESSES:
        meter = Meter()
        with stage(api_processes=processes) as service:
            await play_connected(service.url, meter, SECONDS, TABLES, LONGEST_PAUSE)
        print(f"  API processes, {processes}: {meter}")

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
