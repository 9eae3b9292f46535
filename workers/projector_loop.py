"""The projector process: hold leases, and run the projections and the dispatcher for them."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

import structlog

from events import keys
from events.channels import listen
from events.connection import UNAVAILABLE
from events.entries import DamagedStream
from events.times import SECOND, now
from projections.projector import BATCH, Memory, project_round
from stores.leases import RENEW_SECONDS, Leases
from stores.stores import Stores
from workers.dispatcher import ROUND, Dispatcher
from workers.queues import Queues

GATHER_SECONDS = (0.05, 0.25)
"""The shortest and longest pause between rounds. A pause batches a busy table's moves."""
REST = 15
"""Within those bounds, a pause is this many times the round before it."""

_log = structlog.get_logger()


class ProjectorLoop:
    def __init__(self, stores: Stores, queues: Queues) -> None:
        self._stores = stores
        self.leases = Leases(stores.redis)
        self._dispatcher = Dispatcher(stores.agenda, queues, lru_cache(1024)(self._creator_of))
        self._memory = Memory()
        self._fed = threading.Event()
        self._due = threading.Event()
        self._announced: set[int] = set()
        self._stop = threading.Event()

    def run(self, stop: threading.Event) -> None:
        self._stop = stop
        listen(self._stores.redis, [keys.FED], lambda _: self._fed.set(), stop)
        listen(self._stores.redis, [keys.DUE_SOON], self._announce, stop)
        threads = [
            threading.Thread(target=self._repeat, args=(step,), daemon=True)
            for step in (self._project, self._dispatch)
        ]
        for thread in threads:
            thread.start()
        self._repeat(self._renew)
        self._fed.set()
        self._due.set()
        for thread in threads:
            thread.join()
        with suppress(*UNAVAILABLE):
            self.leases.release()

    def _repeat(self, step: Callable[[], None]) -> None:
        failing = False
        while not self._stop.is_set():
            try:
                step()
                failing = False
            except Exception as error:
                if not isinstance(error, UNAVAILABLE):
                    _log.exception("a step of the projector failed")
                elif not failing:
                    _log.warning("the projector cannot reach Redis", error=type(error).__name__)
                failing = True
                self._stop.wait(RENEW_SECONDS)

    def _renew(self) -> None:
        if self.leases.renew():
            self._fed.set()
            self._announce(None)
        self._stop.wait(RENEW_SECONDS)

    def _project(self) -> None:
        self._fed.clear()
        began, (least, most) = time.monotonic(), GATHER_SECONDS
        leases = self.leases
        count = project_round(self._stores, leases.partitions, leases.owner, self._memory)
        if not count:
            self._fed.wait(1)
        elif count < 8 * BATCH:
            self._stop.wait(min(max(least, REST * (time.monotonic() - began)), most))

    def _announce(self, stream: str | None) -> None:
        if stream:
            self._dispatcher.hear(stream)
        else:
            self._announced.update(range(keys.PARTITIONS))
        self._due.set()

    def _creator_of(self, stream: str) -> str:
        with suppress(DamagedStream):
            for first in self._stores.log.ends(stream)[:1]:
                return first.entry.by or stream
        return stream

    def _dispatch(self) -> None:
        self._due.clear()
        announced = [self._announced.pop() for _ in range(len(self._announced))]
        again = self._dispatcher.dispatch(self.leases.partitions, announced)
        self._due.wait(min(max(0, again - now()), ROUND) / SECOND)
