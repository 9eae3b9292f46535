"""A child process that does not outlive its parent for long."""

import contextlib
import ctypes
import fcntl
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

STOP_SECONDS = 10.0
"""How long a child may take to stop before it is killed."""

SOBREMESA = (sys.executable, "-P", "-m", "service")
"""This installation's command. -P keeps the working folder's own packages from shadowing ours."""

SUPERVISED = "SUPERVISED_BY_SOBREMESA"
"""A variable in the environment of the children of `serve`."""

_PR_SET_PDEATHSIG = 1
_prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else None


def die_with_parent(signal_number: int) -> None:
    """Get this signal when the thread that started us ends. Only Linux offers that."""
    if _prctl:
        _prctl(_PR_SET_PDEATHSIG, signal_number)


@dataclass
class Child:
    """While it lives it holds a lock on a file in `pid_folder`, by which `end_orphans` finds it."""

    name: str
    command: Sequence[str]
    pid_folder: Path
    env: Mapping[str, str] | None = None
    cwd: Path | None = None
    shared_files: Sequence[int] = ()
    before_start: Callable[[], object] | None = None
    _process: subprocess.Popen[bytes] | None = field(default=None, init=False)
    _pid_file: Path | None = field(default=None, init=False)

    @property
    def exit_status(self) -> int | None:
        """None until it has been started and has ended."""
        return self._process.poll() if self._process else None

    def start(self) -> None:
        self.wait_or_kill(time.monotonic())
        if self.before_start:
            self.before_start()
        # A full disk must not keep a child from starting, so it may have to go without its file.
        locks: list[int] = []
        with contextlib.suppress(OSError):
            descriptor, path = tempfile.mkstemp(prefix=f"{self.name}.", dir=self.pid_folder)
            locks, self._pid_file = [descriptor], Path(path)

        def prepare() -> None:
            for lock in locks:
                with contextlib.suppress(OSError):
                    os.write(lock, str(os.getpid()).encode())
            # A terminal signals the whole group, but the parent must choose who stops first.
            signal.pthread_sigmask(signal.SIG_SETMASK, {signal.SIGINT, signal.SIGHUP})
            die_with_parent(signal.SIGTERM)

        try:
            for lock in locks:
                fcntl.flock(lock, fcntl.LOCK_EX)
            self._process = subprocess.Popen(
                self.command,
                env=self.env,
                cwd=self.cwd,
                stdin=subprocess.DEVNULL,
                pass_fds=(*locks, *self.shared_files),
                preexec_fn=prepare,
            )
        finally:
            for lock in locks:
                os.close(lock)

    def ask_to_stop(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.send_signal(signal.SIGCONT)

    def wait_or_kill(self, deadline: float) -> None:
        if self._process:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(max(0.0, deadline - time.monotonic()))
            self._process.kill()
            self._process.wait()
        if self._pid_file:
            self._pid_file.unlink(missing_ok=True)


def stop_all(children: Iterable[Child]) -> None:
    children = list(children)
    for child in children:
        child.ask_to_stop()
    deadline = time.monotonic() + STOP_SECONDS
    for child in children:
        child.wait_or_kill(deadline)


def end_orphans(pid_folder: Path) -> None:
    """Kill what a dead parent left running. A held lock shows that a pid is still that child's."""
    deadline = time.monotonic() + STOP_SECONDS
    for path in pid_folder.iterdir():
        with path.open("rb") as file:
            if not try_lock(file) and (pid := file.read()).isdigit():
                with contextlib.suppress(ProcessLookupError):
                    os.kill(int(pid), signal.SIGKILL)
            while not try_lock(file) and time.monotonic() < deadline:
                time.sleep(0.01)
        path.unlink()


def try_lock(file: IO[bytes]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
