"""Listen to Redis channels through outages. A message is a hint, since any may be missed."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from redis import Redis

from events.connection import UNAVAILABLE

_PAUSE = 0.25
_QUIET_SECONDS = 1.0


def listen(
    redis: Redis,
    channels: Sequence[str],
    hear: Callable[[str | None], None],
    stop: threading.Event,
) -> threading.Thread:
    """Call `hear` in a thread with each message, and with None when some may have been missed."""

    def run() -> None:
        while not stop.is_set():
            with suppress(*UNAVAILABLE):
                _listen(redis, channels, hear, stop)
            stop.wait(_PAUSE)

    thread = threading.Thread(target=run, name="listener", daemon=True)
    thread.start()
    return thread


def _listen(
    redis: Redis, channels: Sequence[str], hear: Callable[[str | None], None], stop: threading.Event
) -> None:
    client: Any = redis
    with client.pubsub() as subscription:
        subscription.subscribe(*channels)
        unanswered = 0
        # A server that has vanished sends no goodbye, so silence is tested with pings.
        while not stop.is_set() and unanswered < 4:
            message = subscription.get_message(timeout=_QUIET_SECONDS)
            if message is None:
                subscription.ping()
                unanswered += 1
                continue
            unanswered = 0
            if message["type"] == "message":
                hear(message["data"].decode())
            elif message["type"] == "subscribe":
                hear(None)
