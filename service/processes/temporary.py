"""A whole service in a process of its own, for the demo, tests and benchmarks."""

import os
import signal
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO

from service.processes import CannotStart
from service.processes.child import SOBREMESA, die_with_parent


@contextmanager
def temporary_service(**settings: object) -> Iterator[str]:
    """Yields the URL of a service whose data is thrown away. It ignores the user's settings.

    Keywords are settings as the environment gives them: `rate_limits="off"`.
    """
    with tempfile.TemporaryDirectory(prefix="sobremesa-") as folder:
        given = {"data_dir": folder, "port": 0, "log_level": "warning"} | settings
        process = start_command(["serve"], given)
        try:
            yield ready_url(process)
        finally:
            process.terminate()
            process.communicate()


def start_command(
    arguments: list[str], settings: Mapping[str, object], log: IO[bytes] | None = None
) -> subprocess.Popen[str]:
    """Start `sobremesa` with these settings alone, in a process group of its own."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("SOBREMESA_")}
    env |= {f"SOBREMESA_{name.upper()}": str(value) for name, value in settings.items()}
    return subprocess.Popen(
        [*SOBREMESA, *arguments],
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=log,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: die_with_parent(signal.SIGTERM),
    )


def ready_url(process: subprocess.Popen[str]) -> str:
    """Wait for the URL that `serve` or `api` prints."""
    for line in process.stdout or ():
        if "http://" in line:
            return line[line.index("http://") :].split()[0]
    raise CannotStart("the service did not start.")
