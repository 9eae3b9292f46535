"""Time is whole milliseconds since 1970 in code, and RFC 3339 in logs and replies."""

import time
from datetime import datetime
from functools import lru_cache

SECOND = 1000
CLOCK_TOLERANCE = 5 * SECOND
"""Machines' clocks differ a little. A time further ahead than this came from a wrong clock."""


def now() -> int:
    return time.time_ns() // 1_000_000


@lru_cache(maxsize=1024)  # Cached, since every listener of a table is sent the same few times.
def rfc3339(at: int) -> str:
    seconds, rest = divmod(at, SECOND)
    return f"{_to_the_second(seconds)}.{rest:03}Z"


@lru_cache(maxsize=1024)
def _to_the_second(seconds: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(seconds))


def millis(text: str) -> int:
    return round(datetime.fromisoformat(text).timestamp() * SECOND)
