"""How much is archived, how much waits, and whether the archive is there."""

import math
import threading
from dataclasses import dataclass

import structlog

from events.cold import ArchiveUnavailable
from events.connection import UNAVAILABLE
from events.keys import PARTITIONS
from events.times import SECOND, now
from stores.stores import Stores

DAY = 86400 * SECOND


@dataclass(frozen=True)
class Backlog:
    archived: int = 0
    waiting: int = 0
    """How many finished streams Redis holds, of any age."""
    overdue_seconds: float = 0
    """For how long the oldest of them has been old enough to go."""


def days_ago(days: float) -> int:
    return max(0, now() - round(days * DAY)) if days < now() / DAY else 0


def backlog_of(stores: Stores, after_days: float) -> Backlog:
    until = days_ago(after_days if stores.archive.files else math.inf)
    oldest = min(stores.finished.oldest(range(PARTITIONS), until, 1).values(), default=until)
    archived = stores.log.markers.counts().total()
    return Backlog(archived, stores.finished.count(), (until - oldest) / SECOND)


def warn_if_archive_is_away(stores: Stores, stop: threading.Event) -> None:
    """Run in a thread as a process starts, which it does anyway, since all else can play on."""
    while not stop.is_set():
        try:
            counts = stores.log.markers.counts()
            stores.archive.require(counts)
            return
        except ArchiveUnavailable as error:
            structlog.get_logger().error(
                "this store refers to an archive that is not there, so its games answer 503",
                archived=counts.total(),
                cause=str(error),
            )
            return
        except UNAVAILABLE:
            stop.wait(1)
