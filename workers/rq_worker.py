"""RQ's worker that does not fork, made to survive outages of Redis.

Most of what is overridden here is internal to RQ, so tests/workers/test_rq_worker.py checks it.
"""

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
"""RQ's `worker_ttl`. It also bounds the wait on a server that died without closing its sockets."""

_log = structlog.get_logger()


def work(queues: Sequence[Queue]) -> None:
    """Run jobs until SIGTERM or SIGINT. RQ quits on most errors of Redis, so it is restarted."""
    signalled, taken = False, count(1)
    logging.getLogger("rq.worker").addFilter(_omit_outage_traceback)

    class Worker(SimpleWorker):
        # RQ would back off to a minute, and bots would stand still that long after an outage.
        max_connection_wait_time = RETRY_SECONDS

        def request_stop(self, signum: int, frame: FrameType | None) -> None:
            """`work` returns alike after a signal and an error, so note which it was."""
            nonlocal signalled
            signalled = True
            SimpleWorker.request_stop(self, signum, frame)

        def reorder_queues(self, reference_queue: Queue) -> None:
            """Called after each job is taken. RQ's own orders starve a queue or drop priority."""
            self._ordered_queues = list(queues)[:: 1 if next(taken) % REVERSE_EVERY else -1]

        def _set_ip_address(self, connection: Redis) -> None:
            """RQ would send CLIENT commands, which the ACL in docs/redis.md does not allow."""
            self.ip_address = "unknown"

        def subscribe(self) -> None:
            """Nobody sends these workers commands, and RQ's listener delays a stop by up to 1 s."""

    with suppress(StopRequested, *UNAVAILABLE):  # RQ's signal handler may raise either.
        while not signalled:
            try:
                worker = Worker(queues, serializer=JSONSerializer, worker_ttl=_SILENCE_SECONDS)
                worker.work(logging_level="WARNING")
            except UNAVAILABLE as error:
                _log.warning("a worker cannot reach the queue", error=type(error).__name__)
            if not signalled:
                time.sleep(RETRY_SECONDS)


def _omit_outage_traceback(line: logging.LogRecord) -> bool:
    """An outage is not a fault in the code, so it gets no traceback."""
    error = line.exc_info[1] if line.exc_info else None
    if isinstance(error, UNAVAILABLE):
        line.msg, line.args = "a worker cannot reach the queue: %s", (type(error).__name__,)
        line.exc_info = None
    return True
