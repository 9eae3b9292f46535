"""Stop a computation that runs too long."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Overrun(Exception):
    """The time limit passed."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raise `Overrun` in the block once it has used this much processor time.

    Processor time, so that a busy machine does not fail a sound bot; RQ's own alarm guards the
    wall clock. Only the main thread takes signals, so elsewhere there is no limit.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGVTALRM, _overrun)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def _overrun(*_: object) -> None:
    raise Overrun
