"""Commands that concurrent requests send at the same moment share one round trip to Redis."""

import threading
import time
from typing import Any

from redis import ConnectionError, Redis
from redis.commands.core import Script
from redis.exceptions import NoScriptError

from events.connection import is_cluster

Command = tuple[Any, ...]


class _Trip:
    __slots__ = ("back", "commands", "failure", "replies")

    def __init__(self) -> None:
        self.commands: list[Command] = []
        self.replies: list[Any] = []
        self.failure = ""
        self.back = threading.Event()


class RoundTrips:
    """The first caller yields so that others can add commands, then sends them all together.

    Nobody waits for an earlier trip, so a stalled Redis costs each caller one timeout. On a
    Cluster each command goes alone, or one failed primary would fail them all.
    """

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._alone = is_cluster(redis)
        self._boarding: _Trip | None = None
        self._lock = threading.Lock()

    def send(self, *command: Any) -> Any:
        if self._alone:
            return self._redis.execute_command(*command)
        with self._lock:
            trip = self._boarding = self._boarding or _Trip()
            place = len(trip.commands)
            trip.commands.append(command)
        if place == 0:
            self._lead(trip)
        else:
            trip.back.wait()
        if trip.failure:
            raise ConnectionError(f"a shared round trip ended in {trip.failure}")
        if isinstance(reply := trip.replies[place], Exception):
            raise reply
        return reply

    def run(self, script: Script, keys: list[str], arguments: list[Any]) -> Any:
        try:
            return self.send("EVALSHA", script.sha, len(keys), *keys, *arguments)
        except NoScriptError:
            return script(keys, arguments)

    def _lead(self, trip: _Trip) -> None:
        try:
            try:
                time.sleep(0)
            finally:
                with self._lock:
                    self._boarding = None
            batch = self._redis.pipeline(transaction=False)
            for command in trip.commands:
                batch.execute_command(*command)
            trip.replies = batch.execute(raise_on_error=False)
        except BaseException as error:
            trip.failure = type(error).__name__
            raise
        finally:
            trip.back.set()
