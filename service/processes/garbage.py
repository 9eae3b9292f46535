"""A full collection of garbage stops a process for as long as a second, so make it rare."""

import gc

_YOUNG_OBJECTS = 20_000


def collect_garbage_seldom() -> None:
    """Exempt the objects made at start-up, and collect so seldom that a request's are gone."""
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)
