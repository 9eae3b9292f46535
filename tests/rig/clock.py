"""The wall clock of every Python process that is started meanwhile, which a test can set wrong."""

import os
import struct
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest import mock


class Clock(ExitStack):
    def __enter__(self):
        self._file = self.enter_context(tempfile.NamedTemporaryFile(prefix="clock-"))
        self._shift(0)
        path = [str(Path(__file__).with_name("fast_clock")), os.environ.get("PYTHONPATH")]
        env = {
            "FAST_CLOCK_FILE": self._file.name,
            "PYTHONPATH": os.pathsep.join(filter(None, path)),
        }
        self.enter_context(mock.patch.dict(os.environ, env))
        return self

    @contextmanager
    def fast(self, seconds=3600):
        self._shift(seconds)
        try:
            yield
        finally:
            self._shift(0)

    def _shift(self, seconds):
        os.pwrite(self._file.fileno(), struct.pack("q", seconds), 0)
