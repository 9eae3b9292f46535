"""Get erased players' names off the disk, by having Redis rewrite its append-only file.

The file holds every write since its last rewrite, so it holds a name for just as long as it holds
the name's erasure. It is searched for erasures, which needs no note that a crash could lose.
"""

import math
import re
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import structlog
from redis import Redis, ResponseError

from events.connection import UNAVAILABLE
from service.processes.disk_room import LEAST_ROOM
from service.processes.torn_log import torn_writes

LEAST_REST_SECONDS = 30.0
REST = 20
"""After a rewrite, pause for this many times its duration, however many players are erased."""

_ERASURE = re.compile(rb"\nDEL\r\n\$\d+\r\nsobremesa:\{p\d+\}:log:player:")
_LOOK_SECONDS = 0.5
_OVERLAP = 64
_MAX_READ_BYTES = 64 << 20

log = structlog.get_logger()


class ErasedNames:
    """Call `look` often. It never waits for a rewrite."""

    def __init__(
        self, redis: Redis, redis_folder: Path, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._redis, self._folder, self._clock = redis, redis_folder, clock
        self._files = redis_folder / "appendonlydir"
        self._clean_up_to: dict[Path, int] = {}
        self._run = ""
        self._began: float | None = None
        self._paused_until = -math.inf

    def look(self) -> None:
        if self._began is None and self._clock() < self._paused_until:
            return
        with suppress(OSError, *UNAVAILABLE):  # Redis is being started again, or replaced a file.
            if self._began is None:
                self._pause(_LOOK_SECONDS)
                self._remove_old_torn_writes()
                if self._holds_erasure():
                    self._rewrite()
            else:
                # Set the pause first, so that it still applies if the next call to Redis fails.
                began = self._began
                self._pause(max(LEAST_REST_SECONDS, REST * (self._clock() - began)))
                if self._is_rewriting():
                    self._began = began

    def finish(self, seconds: float) -> None:
        """Before a stop, rewrite at once if a name is on the disk, and wait up to `seconds`."""
        deadline = time.monotonic() + seconds
        with suppress(OSError, *UNAVAILABLE):
            while self._holds_erasure() and time.monotonic() < deadline:
                if not self._is_rewriting() and not self._rewrite():
                    return
                time.sleep(0.05)

    def _holds_erasure(self) -> bool:
        """It searches only what is new, and a large file a piece at a time."""
        # A Redis that starts again may cut a file's end off, and then write other bytes there.
        run = self._redis.info("server")["run_id"]
        known, self._run = self._clean_up_to if run == self._run else {}, run
        self._clean_up_to = {path: known.get(path, 0) for path in self._files.glob("*.incr.aof")}
        for path, clean in self._clean_up_to.items():
            with path.open("rb") as file:
                file.seek(max(0, clean - _OVERLAP))
                if _ERASURE.search(file.read(_MAX_READ_BYTES)):
                    return True
                self._clean_up_to[path] = file.tell()
        return False

    def _rewrite(self) -> bool:
        for path in torn_writes(self._folder):
            path.unlink()
        # A rewrite that filled the disk would stop Redis.
        on_disk = sum(path.stat().st_size for path in self._files.iterdir())
        needed = min(on_disk, self._redis.info("memory")["used_memory"]) + LEAST_ROOM
        if shutil.disk_usage(self._folder).free < needed:
            log.error("erased names stay on the data disk until it has room", bytes_needed=needed)
            self._pause(LEAST_REST_SECONDS)
            return False
        if self._redis.info("persistence")["aof_last_bgrewrite_status"] != "ok":
            log.error("erased names stay on the data disk, since a rewrite failed: see redis.log")
        with suppress(ResponseError):  # A rewrite is under way, or the next try logs the failure.
            self._redis.bgrewriteaof()
        self._began = self._clock()
        return True

    def _is_rewriting(self) -> bool:
        state = self._redis.info("persistence")
        return bool(state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"])

    def _pause(self, seconds: float) -> None:
        self._began, self._paused_until = None, self._clock() + seconds

    def _remove_old_torn_writes(self) -> None:
        """Delete torn writes older than the last rewrite, since they may hold an erased name."""
        for path in torn_writes(self._folder):
            if any(b.stat().st_mtime > path.stat().st_mtime for b in self._files.glob("*.base.*")):
                path.unlink()
