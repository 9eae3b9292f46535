"""A full collection of garbage stops a process for as long as a second, so make it rare."""

import gc

_YOUNG_OBJECTS = 20_000


def collect_garbage_seldom() -> None:
    """Spare it the program's own objects, and let a request's or a job's die before it looks."""
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)
