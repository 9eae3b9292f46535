"""RQ's worker that does not fork, made to ride out outages of Redis."""

import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from types import FrameType

import structlog
from redis import Redis
from rq import Queue, SimpleWorker
from rq.exceptions import StopRequested
from rq.serializers import JSONSerializer

from events.connection import UNAVAILABLE

RETRY_SECONDS = 1.0
REVERSE_EVERY = 16
"""Once in this many jobs the queues are tried last to first, so that none of them starves."""
_SILENCE_SECONDS = 20
"""RQ's `worker_ttl`. It also bounds the wait on a server that vanished with no goodbye."""

_log = structlog.get_logger()


def work(queues: Sequence[Queue]) -> None:
    """Run jobs until SIGTERM or SIGINT. RQ quits on most errors of Redis, so it is begun anew."""
    signalled, taken = False, count(1)
    logging.getLogger("rq.worker").addFilter(_brief)

    class Worker(SimpleWorker):
        max_connection_wait_time = RETRY_SECONDS

        def request_stop(self, signum: int, frame: FrameType | None) -> None:
            nonlocal signalled
            signalled = True
            SimpleWorker.request_stop(self, signum, frame)

        def reorder_queues(self, reference_queue: Queue) -> None:
            """RQ calls this after it has taken each job."""
            self._ordered_queues = list(queues)[:: 1 if next(taken) % REVERSE_EVERY else -1]

        def _set_ip_address(self, connection: Redis) -> None:
            """Nobody reads it, and finding it out takes commands that an ACL may deny."""
            self.ip_address = "unknown"

        def subscribe(self) -> None:
            """Nobody sends these workers commands, and listening for them delays a stop."""

    with suppress(StopRequested, *UNAVAILABLE):  # RQ's signal handler may raise either.
        while not signalled:
            try:
                worker = Worker(queues, serializer=JSONSerializer, worker_ttl=_SILENCE_SECONDS)
                worker.work(logging_level="WARNING")
            except UNAVAILABLE as error:
                _log.warning("a worker cannot reach the queue", error=type(error).__name__)
            if not signalled:
                time.sleep(RETRY_SECONDS)


def _brief(line: logging.LogRecord) -> bool:
    """An outage is not a fault in the code, so it gets no traceback."""
    error = line.exc_info[1] if line.exc_info else None
    if isinstance(error, UNAVAILABLE):
        line.msg, line.args = "a worker cannot reach the queue: %s", (type(error).__name__,)
        line.exc_info = None
    return True
