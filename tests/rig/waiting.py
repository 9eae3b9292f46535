"""Wait on a condition, never on a guess at how long it takes."""

import time


def wait_until(condition, what="", *, seconds=60.0, ignoring=()):
    """Returns the first true value of `condition()`. Errors in `ignoring` count as false."""
    deadline, pause, last = time.monotonic() + seconds, 0.005, None
    while True:
        try:
            if last := condition():
                return last
        except ignoring as error:
            last = error
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {seconds:g} s for {what or condition}; last: {last!r}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.1)
