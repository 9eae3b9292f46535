"""Real `sobremesa` processes that a test can watch, signal and start again."""

import contextlib
import os
import signal
import subprocess
import tempfile

from service.processes import CannotStart
from service.processes.temporary import ready_url, start_command
from tests.rig.waiting import wait_until


class Command:
    """One long-running command and its children. Keywords are SOBREMESA_* settings."""

    def __init__(self, *arguments, **settings):
        self.arguments = [str(argument) for argument in arguments]
        self.settings = {"port": 0, "rate_limits": "off", "api_processes": 1} | settings
        self.process = None
        self.url = None
        self._log = tempfile.TemporaryFile("a+b")  # noqa: SIM115
        self._groups = []

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        print(self.log()[-20_000:])
        self.close()

    def close(self):
        self.kill()
        self._log.close()

    def start(self):
        """Returns once `serve` or `api` has printed its URL. A second start takes the same port."""
        self._logged_before = os.fstat(self._log.fileno()).st_size
        self.process = start_command(self.arguments, self.settings, self._log)
        self._groups.append(self.process.pid)
        if self.arguments[0] in ("serve", "api"):
            try:
                self.url = ready_url(self.process)
            except CannotStart:
                self.kill()
                raise AssertionError(f"{self.arguments} did not start:\n{self.log()}") from None
            self.settings["port"] = self.url.rpartition(":")[2]
        return self

    def stop(self, signal_number=signal.SIGTERM):
        """Ask the first process alone to stop, and return its exit status."""
        self.process.send_signal(signal_number)
        return self.process.wait(60)

    def signal_all(self, signal_number):
        for group in self._groups:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(group, signal_number)

    def pause(self):
        self.signal_all(signal.SIGSTOP)

    def resume(self):
        self.signal_all(signal.SIGCONT)

    def kill(self):
        """Kill every process at once, as a power cut would."""
        self.signal_all(signal.SIGKILL)
        self.process.wait()
        self.process.stdout.close()
        wait_until(lambda: not self.processes(), "the killed processes to end")
        self._groups.clear()

    def processes(self):
        """The command line of each live process, by its id."""
        listing = subprocess.check_output(["ps", "-Awwo", "pid=,pgid=,stat=,args="], text=True)
        rows = (line.split(maxsplit=3) for line in listing.splitlines())
        return {
            int(pid): line
            for pid, group, state, line in (row for row in rows if len(row) == 4)
            if int(group) in self._groups and not state.startswith("Z")
        }

    def pids(self, word):
        """The processes whose command line holds this word, oldest first."""
        return sorted(pid for pid, line in self.processes().items() if word in line)

    @property
    def has_logged(self):
        """Since its last start."""
        return os.fstat(self._log.fileno()).st_size > self._logged_before

    def log(self):
        size = os.fstat(self._log.fileno()).st_size
        return os.pread(self._log.fileno(), size, 0).decode(errors="replace")


def run(*arguments, seconds=120, **settings):
    """Run a command to its end. Returns its `returncode`, `stdout` and `stderr`."""
    with tempfile.TemporaryFile() as log:
        process = start_command([str(argument) for argument in arguments], settings, log)
        try:
            output, _ = process.communicate(timeout=seconds)
        finally:
            process.kill()
        log.seek(0)
        return subprocess.CompletedProcess(arguments, process.wait(), output, log.read().decode())
