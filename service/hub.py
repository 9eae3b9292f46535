"""A process's one subscription, fanned out to its waiting clients."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from events.channels import listen
from events.keys import APPENDED
from stores.stores import Stores

SHARED_LOOK_SECONDS = 1.0
"""Clients whose waits run out this close together share one look at the stream."""


class Watch:
    """One client's interest in one stream. It holds no Redis connection."""

    __slots__ = ("_rung", "rung_at", "version")

    def __init__(self) -> None:
        self._rung = threading.Event()
        self.version: int | None = None
        """The newest version announced since the last wait began, if that is known."""
        self.rung_at = time.monotonic()
        """Whatever woke this client had happened by then."""

    def ring(self, version: int | None) -> None:
        self.version, self.rung_at = version, time.monotonic()
        self._rung.set()

    def wait(self, seconds: float) -> bool:
        """Whether something may have happened. Look at the stream after this, not before."""
        rung = self._rung.wait(seconds)
        self._rung.clear()
        if not rung:
            self.version, self.rung_at = None, time.monotonic() - SHARED_LOOK_SECONDS
        return rung


class Hub:
    def __init__(self, stores: Stores) -> None:
        self.closed = threading.Event()
        self.listeners = 0
        self._stores = stores
        self._watches: dict[str, set[Watch]] = {}
        self._lock = threading.Lock()

    def open(self) -> None:
        listen(self._stores.redis, [APPENDED], self._hear, self.closed)

    def close(self) -> None:
        """End every stream and wait, so that the process can stop."""
        self.closed.set()
        self._hear(None)

    @contextmanager
    def watch(self, stream: str) -> Iterator[Watch]:
        watch = Watch()
        with self._lock:
            self._watches.setdefault(stream, set()).add(watch)
            self.listeners += 1
        try:
            yield watch
        finally:
            with self._lock:
                self._watches[stream].remove(watch)
                if not self._watches[stream]:
                    del self._watches[stream]
                self.listeners -= 1

    def _hear(self, message: str | None) -> None:
        if message is None:
            for watches in list(self._watches.values()):
                for watch in list(watches):
                    watch.ring(None)
            return
        stream, _, version = message.rpartition(" ")
        if stream.startswith("player:"):
            self._stores.players.doubt(stream.partition(":")[2])
        for watch in list(self._watches.get(stream, ())):
            watch.ring(int(version))
