"""Listen to Redis channels through outages. A message is a hint, since any may be missed."""

import threading
from collections.abc import Callable, Sequence
from typing import Any

import structlog
from redis import Redis

from events.connection import UNAVAILABLE

_PAUSE = 0.25
_QUIET_SECONDS = 1.0

_log = structlog.get_logger()


def listen(
    redis: Redis,
    channels: Sequence[str],
    hear: Callable[[str | None], None],
    stop: threading.Event,
) -> threading.Thread:
    """Call `hear` in a thread with each message, and with None when some may have been missed."""

    def run() -> None:
        reported: type[Exception] | None = None

        def pass_on(message: str | None) -> None:
            nonlocal reported
            hear(message)
            reported = None

        while not stop.is_set():
            try:
                _listen(redis, channels, pass_on, stop)
            except Exception as error:
                if type(error) is not reported and not stop.is_set():
                    report = _log.warning if isinstance(error, UNAVAILABLE) else _log.exception
                    report("a listener was cut off, and keeps trying", error=type(error).__name__)
                reported = type(error)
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
        # A server can die without closing the connection, so ping it when it is quiet.
        while not stop.is_set() and unanswered < 4:
            if getattr(subscription.connection, "is_left_behind", False):
                return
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
