"""The data folder: one command holds it at a time, and tells the others where its Redis is."""

import os
import shutil
import socket
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import msgspec

from service.processes import CannotStart
from service.processes.child import end_orphans, try_lock


class Holder(msgspec.Struct, frozen=True):
    """Who holds a data folder. The addresses are filled in once they answer."""

    command: str
    pid: int
    redis_url: str | None = None
    queue_url: str | None = None
    url: str | None = None
    archive_url: str | None = None
    archive_after_days: str = "inf"
    """As text, since JSON has no infinity."""
    has_own_redis: bool = False


class FolderInUse(CannotStart):
    def __init__(self, path: Path, holder: Holder | None) -> None:
        who = (
            f"`sobremesa {holder.command}` (process {holder.pid})" if holder else "another command"
        )
        super().__init__(f"{path} is in use by {who}. Stop it, or give another --data-dir.")
        self.holder = holder


@dataclass(frozen=True)
class DataFolder:
    path: Path
    sockets: Path
    """Where Unix sockets go: a private temporary folder, if they cannot be made under `path`."""
    _lock: IO[bytes]

    @property
    def pids(self) -> Path:
        return self.path / "run" / "pids"

    @property
    def redis(self) -> Path:
        return self.path / "redis"

    @property
    def archive(self) -> Path:
        return self.path / "archive"

    @property
    def metrics(self) -> Path:
        """Used only where no folder in memory can be had."""
        return self.path / "run" / "metrics"

    def announce(self, holder: Holder) -> None:
        self._lock.truncate(0)
        self._lock.write(msgspec.json.encode(holder))


@contextmanager
def hold_folder(path: Path, command: str) -> Iterator[DataFolder]:
    """Lock the folder and clear away what a killed holder left. Raises FolderInUse."""
    path = path.expanduser().absolute()
    run = path / "run"
    with ExitStack() as stack:
        try:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            run.mkdir(mode=0o700, exist_ok=True)
            lock = stack.enter_context((run / "lock").open("a+b", buffering=0))
        except OSError as error:
            cause = "it is a file" if path.is_file() else error.strerror
            raise CannotStart(f"cannot use {path} as the data folder: {cause}.") from error
        if not try_lock(lock):
            raise FolderInUse(path, holder_of(path))
        stack.callback(lock.truncate, 0)
        folder = DataFolder(path, run if _takes_sockets(run) else _short_folder(stack), lock)
        try:
            folder.announce(Holder(command, os.getpid()))
            folder.pids.mkdir(exist_ok=True)
        except OSError as error:
            raise CannotStart(f"cannot use {path} as the data folder: {error.strerror}.") from error
        end_orphans(folder.pids)
        shutil.rmtree(folder.metrics, ignore_errors=True)
        folder.metrics.mkdir(exist_ok=True)
        yield folder


def holder_of(path: Path) -> Holder | None:
    """What the folder's latest holder announced. It may since have been killed."""
    try:
        return msgspec.json.decode((path / "run" / "lock").read_bytes(), type=Holder)
    except (OSError, msgspec.DecodeError):
        return None


def _takes_sockets(folder: Path) -> bool:
    """A socket's path may have about 100 bytes, and some file systems hold no sockets at all."""
    trial = folder / "trial.sock"
    trial.unlink(missing_ok=True)
    try:
        with socket.socket(socket.AF_UNIX) as probe:
            probe.bind(str(trial))
    except OSError:
        return False
    trial.unlink()
    return True


def _short_folder(stack: ExitStack) -> Path:
    parent = None if len(os.fsencode(tempfile.gettempdir())) < 64 else "/tmp"
    return Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="sobremesa-", dir=parent)))
