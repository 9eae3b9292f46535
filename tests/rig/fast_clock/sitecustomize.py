"""Python loads this in each process that `tests.rig.clock` starts, and it shifts the wall clock.

Eight bytes in a shared file say by how many seconds. Monotonic time is left alone, as it is when a
machine's clock is set.
"""

import mmap
import os
import time
from pathlib import Path

with Path(os.environ["FAST_CLOCK_FILE"]).open("rb") as _file:
    _shift = memoryview(mmap.mmap(_file.fileno(), 8, access=mmap.ACCESS_READ)).cast("q")
_true_ns = time.time_ns
time.time_ns = lambda: _true_ns() + _shift[0] * 10**9
time.time = lambda: time.time_ns() / 10**9
