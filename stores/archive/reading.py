"""Read a file without holding up the other clients of an API process."""

import sys
from functools import cache
from typing import Any

from events.cold import ArchiveUnavailable
from stores.archive.files import Files

THREADS = 16
WAIT_SECONDS = 5


def read_aside(files: Files, name: str, offset: int, length: int) -> bytes | None:
    """As `files.read`. Under gevent it runs in a real thread, since a disk or S3 may hang."""
    monkey = sys.modules.get("gevent.monkey")
    if not (monkey and monkey.is_module_patched("threading")):
        return files.read(name, offset, length)
    from gevent import Timeout

    def read() -> bytes | Exception | None:
        try:
            return files.read(name, offset, length)
        except Exception as error:
            return error  # gevent would print one that is raised.

    with Timeout(WAIT_SECONDS, ArchiveUnavailable(f"{files.url} does not answer in time")):
        found: bytes | Exception | None = _threads().spawn(read).get()
    if isinstance(found, Exception):
        raise found
    return found


@cache
def _threads() -> Any:
    """Not the hub's own pool, in which Redis's address is looked up."""
    from gevent.threadpool import ThreadPool

    return ThreadPool(THREADS)
