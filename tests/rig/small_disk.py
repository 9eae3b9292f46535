"""A small file system of a test's own, which it can really fill. Mounting one takes root."""

import errno
import os
import subprocess
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path


@contextmanager
def small_disk(megabytes=64):
    with tempfile.TemporaryDirectory(prefix="disk-", dir="/tmp") as folder:
        mount = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs", folder]
        subprocess.run(mount, check=True, capture_output=True)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


@cache
def can_mount():
    try:
        with small_disk(1):
            return True
    except (OSError, subprocess.CalledProcessError):
        return False


@contextmanager
def filled(disk):
    """Yields a function that also takes whatever has been freed since."""
    with tempfile.TemporaryFile(dir=disk, buffering=0) as filler:

        def fill(step=1 << 24):
            while step >= 4096:
                try:
                    os.posix_fallocate(filler.fileno(), os.fstat(filler.fileno()).st_size, step)
                except OSError as error:
                    assert error.errno == errno.ENOSPC
                    step //= 2

        fill()
        yield fill
