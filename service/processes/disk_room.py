"""Check that the data disk has room, and find a folder in memory for temporary files."""

import errno
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from service.processes.child import try_lock

LEAST_ROOM = 1 << 20
_MEMORY = Path("/dev/shm")
_PREFIX = "sobremesa-serve-"


def require_room(folder: Path) -> None:
    """Raises OSError. It tries a real write, since a quota does not show in the free space."""
    try:
        with tempfile.TemporaryFile(dir=folder) as trial:
            trial.write(os.urandom(LEAST_ROOM))
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        cause = "the data disk is full, and Redis starts once it has room"
        raise OSError(error.errno, cause, str(folder)) from None


@contextmanager
def folder_in_memory(otherwise: Path) -> Iterator[Path]:
    """For files that are mapped into memory: on a full disk, touching one kills the process."""
    if not os.access(_MEMORY, os.W_OK):
        yield otherwise
        return
    _remove_abandoned()
    with (
        tempfile.TemporaryDirectory(prefix=_PREFIX, dir=_MEMORY) as folder,
        Path(folder, "lock").open("wb") as lock,
    ):
        try_lock(lock)
        yield Path(folder)


def _remove_abandoned() -> None:
    """Remove the folders of a killed `serve`. Skip new ones, which may not be locked yet."""
    for folder in _MEMORY.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            about = folder.lstat()
            if about.st_uid == os.getuid() and about.st_mtime < time.time() - 60:
                with (folder / "lock").open("rb") as lock:
                    if try_lock(lock):
                        shutil.rmtree(folder)
