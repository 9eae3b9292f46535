"""When players could reach the service, so that an outage costs nobody a turn."""

import threading
from contextlib import suppress
from typing import Any

from redis import Redis

from events.connection import UNAVAILABLE
from events.keys import PREFIX
from events.scripts import script
from events.times import CLOCK_TOLERANCE, SECOND, now

BEAT = SECOND // 2
LONGEST_GAP = 3 * BEAT
OUTAGES_KEPT = 1000

_PULSE = f"{PREFIX}:{{uptime}}:pulse"
_OUTAGES = f"{PREFIX}:{{uptime}}:outages"


class Uptime:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._pulse = script(redis, "events", "pulse")

    def beat(self, at: int) -> None:
        self._pulse([_PULSE, _OUTAGES], [at, LONGEST_GAP, OUTAGES_KEPT, CLOCK_TOLERANCE])

    def last_beat(self) -> int:
        """The time of the newest heartbeat, by the clock of the API process that sent it."""
        pulse: Any = self._redis.get(_PULSE)
        return int(pulse or 0)

    def note_outage(self, start: int, end: int) -> None:
        """Record an outage that left no gap in this store's heartbeats, as before a restore."""
        self._redis.lpush(_OUTAGES, f"{start} {end}")

    def keep_beating(self, stop: threading.Event) -> None:
        """Each API process runs this in a thread."""
        while not stop.is_set():
            with suppress(*UNAVAILABLE):
                self.beat(now())
            stop.wait(BEAT / SECOND)

    def lost(self, since: int, deadline: int) -> int | None:
        """The outage time that overlaps a span. None until an API heartbeat follows `deadline`."""
        batch = self._redis.pipeline(transaction=False)
        batch.get(_PULSE)
        batch.lrange(_OUTAGES, 0, -1)
        pulse, outages = batch.execute()
        if not deadline <= int(pulse or 0) <= now() + CLOCK_TOLERANCE:
            return None
        spans = (map(int, outage.split()) for outage in outages)
        return sum(
            end - max(start, since) for start, end in spans if start < deadline and end > since
        )
