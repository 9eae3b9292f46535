"""An archive's files in a folder, which only its owner may read."""

import os
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from events.cold import ArchiveUnavailable

SPARE_BYTES = 16 * 2**20
"""Left free, since the folder may share its disk with Redis, which exits on a full one."""
_PARTIAL = ".partial"
_ABANDONED_SECONDS = 3600


class Folder:
    def __init__(self, path: Path) -> None:
        self.url = str(path)
        self._path = path

    def read(self, name: str, offset: int, length: int) -> bytes | None:
        try:
            with (self._path / name).open("rb") as file:
                file.seek(offset)
                return file.read(length)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise ArchiveUnavailable(f"cannot read from {self.url}: {error.strerror}") from None

    def write(self, name: str, data: bytes) -> None:
        path = self._path / name
        try:
            _make_folder(path.parent)
            _make_folder(scratch := path.parent / _PARTIAL)
            _remove_abandoned(scratch)
            if shutil.disk_usage(scratch).free < len(data) + SPARE_BYTES:
                raise ArchiveUnavailable(f"cannot write {path}: the disk is full")
            _write_through(scratch, path, data)
        except OSError as error:
            raise ArchiveUnavailable(f"cannot write {path}: {error.strerror}") from None


def _write_through(scratch: Path, path: Path, data: bytes) -> None:
    descriptor, partial = tempfile.mkstemp(dir=scratch)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file)
            if hasattr(os, "posix_fadvise"):  # So that reading it back reads the disk.
                os.posix_fadvise(descriptor, 0, 0, os.POSIX_FADV_DONTNEED)
        Path(partial).replace(path)
        _sync(path.parent)
    finally:
        Path(partial).unlink(missing_ok=True)


def _make_folder(path: Path) -> None:
    if not path.is_dir():
        _make_folder(path.parent)
        path.mkdir(mode=0o700, exist_ok=True)
        _sync(path.parent)


def _sync(folder: Path) -> None:
    """A new name lasts through a power cut only once its folder is on the disk too."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _remove_abandoned(scratch: Path) -> None:
    """What killed writers have left. A newer file may be another writer's."""
    for path in scratch.iterdir():
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                path.unlink()
