"""Archive the games of a projector's partitions as they come of age, in its spare time."""

import threading
import time
from contextlib import suppress

import structlog
from prometheus_client import Counter

from events.cold import ArchiveUnavailable
from events.connection import UNAVAILABLE
from events.times import SECOND
from maintenance.archive.archiver import Archiver
from maintenance.archive.backlog import DAY, days_ago
from maintenance.archive.packer import PACK_STREAMS
from maintenance.backup.staging import Staging
from stores.leases import Leases
from stores.stores import Stores
from stores.version import VERSION

LOOK_SECONDS = 2
AFTER_FAILURE_SECONDS = (2, 300)
"""The first pause, which then doubles, and the longest."""
GATHER = (5 * SECOND, 3600 * SECOND)
"""Within these bounds, a game waits a tenth longer than it must for others to share its pack."""
WORK_SECONDS = 0.002
"""It takes about this much processor time at a stretch, which is less than a move takes."""
REST = 7
"""It then rests this many times as long."""

FAILURES = Counter("sobremesa_archive_failures", "Packs, or streams, that could not be archived.")
_log = structlog.get_logger()


class _Stopped(Exception):
    pass


class ArchiverLoop:
    def __init__(
        self, stores: Stores, after_days: float, leases: Leases, stop: threading.Event
    ) -> None:
        self._stores, self._after_days, self._leases, self._stop = stores, after_days, leases, stop
        self._gather = min(max(GATHER[0], after_days * DAY / 10), GATHER[1])
        self._rested_at = 0.0

    def run(self) -> None:
        """It runs in a thread that may be killed at any point."""
        first, longest = AFTER_FAILURE_SECONDS
        pause, after_failure = LOOK_SECONDS, first
        with suppress(_Stopped):
            while not self._stop.wait(pause):
                try:
                    pause, after_failure = 0 if self.step() else LOOK_SECONDS, first
                except _Stopped:
                    raise
                except Exception as error:
                    _report(error)
                    pause, after_failure = after_failure, min(2 * after_failure, longest)

    def step(self) -> bool:
        """Archive one pack, if it is time to."""
        stores, until = self._stores, days_ago(self._after_days)
        archiver = Archiver(stores, until, pause=self._rest)
        waiting = archiver.waiting(self._leases.partitions)
        is_time = len(waiting) == PACK_STREAMS or any(
            at <= until - self._gather for at in waiting.values()
        )
        if not is_time or self._store_is_changing():
            return False
        self._rested_at = time.thread_time()
        archiver.archive(waiting)
        for fault in archiver.report.damaged:
            FAILURES.inc()
            _log.error("a stream could not be archived, and stays in Redis", fault=fault)
        _log.info("archived", streams=archiver.report.streams.total())
        return True

    def _store_is_changing(self) -> bool:
        """An upgrade may still have older parts at work, which could not read the archive."""
        is_older = self._stores.read_model.live().version() < VERSION
        return is_older or bool(Staging(self._stores.redis).unfinished())

    def _rest(self) -> None:
        if (worked := time.thread_time() - self._rested_at) < WORK_SECONDS:
            return
        if self._stop.wait(REST * worked):
            raise _Stopped
        self._rested_at = time.thread_time()


def _report(error: Exception) -> None:
    if isinstance(error, ArchiveUnavailable):
        FAILURES.inc()
        _log.error("games stay in Redis, since the archive cannot be used", cause=str(error))
    elif not isinstance(error, UNAVAILABLE):  # The projector reports a Redis that is away.
        FAILURES.inc()
        _log.exception("archiving failed")
