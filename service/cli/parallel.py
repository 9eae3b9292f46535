"""Share a command's long work among processes."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import get_context
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")


def in_processes(work: Callable[[A], B], items: Sequence[A], jobs: int | None) -> Iterator[B]:
    """As `map`, in the same order. With no `jobs`, there is one process a core."""
    jobs = min(jobs or os.cpu_count() or 1, len(items))
    if jobs <= 1:
        yield from map(work, items)
        return
    # Spawned, since the progress bar's thread makes a fork unsafe. Ctrl-C is the parent's to take.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(work, items, chunksize=1 + len(items) // (100 * jobs))
