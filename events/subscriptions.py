"""Hear a changing set of sharded channels through outages. Any message may be missed."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import structlog
from redis import ConnectionError, Redis, RedisError, TimeoutError

from events.connection import UNAVAILABLE, is_cluster, primary_of

_PAUSE = 0.25
_QUIET_SECONDS = 1.0
_MOST_UNANSWERED = 4

Hear = Callable[[bytes | None], None]
"""Takes each message, and None once the channel is heard after a time in which it was not."""

_log = structlog.get_logger()


class Subscriptions:
    """They share one connection, or on a Cluster one for each hash tag."""

    def __init__(self, redis: Redis, stop: threading.Event) -> None:
        self._redis, self._stop = redis, stop
        self._is_cluster = is_cluster(redis)
        self._lines: dict[str, _Line] = {}
        self._lock = threading.Lock()

    def add(self, channel: str, hear: Hear) -> None:
        """`hear` is called in the thread that reads the connection, so it must not wait."""
        self._line(channel).add(channel.encode(), hear)

    def remove(self, channel: str, hear: Hear) -> None:
        self._line(channel).remove(channel.encode(), hear)

    def is_heard(self, channel: str) -> bool:
        return channel.encode() in self._line(channel).confirmed

    def _line(self, channel: str) -> "_Line":
        tag = channel.partition("}")[0] if self._is_cluster else ""
        with self._lock:
            if tag not in self._lines:
                self._lines[tag] = _Line(self._redis, channel, self._stop)
            return self._lines[tag]


class _Line:
    """One connection, to the primary that holds `key`. Any thread writes to it, and one reads."""

    def __init__(self, redis: Redis, key: str, stop: threading.Event) -> None:
        self.confirmed: set[bytes] = set()
        self._redis, self._key, self._stop = redis, key, stop
        self._wanted: dict[bytes, Hear] = {}
        self._connection: Any = None
        self._reported: type[Exception] | None = None
        self._lock = threading.RLock()
        threading.Thread(target=self._run, name="subscriptions", daemon=True).start()

    def add(self, channel: bytes, hear: Hear) -> None:
        with self._lock:
            self._wanted[channel] = hear
            self._send("SSUBSCRIBE", channel)

    def remove(self, channel: bytes, hear: Hear) -> None:
        with self._lock:
            if self._wanted.get(channel) == hear:
                del self._wanted[channel]
                self.confirmed.discard(channel)
                self._send("SUNSUBSCRIBE", channel)

    def _send(self, *command: Any) -> None:
        with self._lock:
            try:
                if self._connection:
                    self._connection.send_command(*command, check_health=False)
            except RedisError:
                self._connection = None  # The reader sees that, and starts again.

    def _run(self) -> None:
        while not self._stop.is_set():
            try:
                self._connect_and_read()
            except Exception as error:
                if type(error) is not self._reported and not self._stop.is_set():
                    report = _log.warning if isinstance(error, UNAVAILABLE) else _log.exception
                    report("a listener was cut off, and keeps trying", error=type(error).__name__)
                self._reported = type(error)
            if not self._stop.wait(_PAUSE) and is_cluster(self._redis):
                with suppress(*UNAVAILABLE):
                    self._redis.exists(self._key)  # From a command, the client learns of a move.

    def _connect_and_read(self) -> None:
        pool = primary_of(self._redis, self._key).connection_pool
        connection = pool.get_connection()
        try:
            with self._lock:
                self._connection = connection
                if self._wanted:
                    self._send("SSUBSCRIBE", *self._wanted)
            self._read(connection, pool)
        finally:
            with self._lock:
                self._connection = None
                self.confirmed.clear()
            connection.disconnect()
            pool.release(connection)

    def _read(self, connection: Any, pool: object) -> None:
        unanswered = 0
        while not self._stop.is_set() and not getattr(connection, "is_left_behind", False):
            if self._connection is None or unanswered == _MOST_UNANSWERED:
                raise ConnectionError("the server does not answer")
            try:
                reply = connection.read_response(
                    timeout=_QUIET_SECONDS, disconnect_on_error=False, push_request=True
                )
            except TimeoutError:
                if primary_of(self._redis, self._key).connection_pool is not pool:
                    return
                # A server that has vanished sends no goodbye, so silence is tested with pings.
                self._send("PING")
                unanswered += 1
                continue
            unanswered = 0
            if isinstance(reply, list) and (hear := self._wanted.get(reply[1])):
                self._take(hear, *reply)

    def _take(self, hear: Hear, kind: bytes, channel: bytes, message: Any) -> None:
        if kind == b"smessage":
            hear(message)
        elif kind == b"ssubscribe":
            self.confirmed.add(channel)
            self._reported = None
            hear(None)
        elif kind == b"sunsubscribe":
            # Its slot has moved, or it was dropped and wanted again before Redis had answered.
            self.confirmed.discard(channel)
            self._send("SSUBSCRIBE", channel)
