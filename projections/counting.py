"""Keep the scoreboards up with the stream of results: its postings, and its voids."""

import time
from collections.abc import Iterator
from itertools import groupby, islice

from hosting.results import ResultVoided, result_in
from projections import scoreboards
from projections.scoreboards import BATCH, RESULTS, Documents
from projections.voids import void_steps
from stores.read_model import Generation
from stores.stores import Stores
from stores.writes import Write


def steps_after(
    stores: Stores, documents: Documents, position: int, until: int | None = None
) -> Iterator[tuple[int, list[Write]]]:
    """Each step's new position and its writes, which must be stored before the next is asked for.

    A void takes several steps, and only its last moves the position.
    """
    log = (stored.entry for stored in stores.log.read(RESULTS, position + 1))
    later = islice(log, None if until is None else max(0, until - position))
    for is_void, run in groupby(later, lambda entry: isinstance(result_in(entry), ResultVoided)):
        while entries := list(islice(run, 1 if is_void else BATCH)):
            if is_void:
                yield from void_steps(stores, documents, entries[0])
            else:
                yield entries[-1].version, scoreboards.writes_for(documents, entries, stores)


def catch_up(stores: Stores, generation: Generation, owner: str = "") -> Iterator[int]:
    """Count the new results, a step at a time, and yield each position that is stored.

    It stops early if another writer moves the position, or `owner` has lost the lease.
    """
    position = generation.position(RESULTS)
    try:
        for reached, writes in steps_after(stores, generation.documents, position):
            if not stores.read_model.advance(
                generation, RESULTS, (position, reached), writes, owner
            ):
                return
            position = reached
            yield position
    except Exception:
        # A step's reads need not agree with each other if another writer took it meanwhile.
        if generation.position(RESULTS) == position:
            raise


class Counting:
    """A projector's. It gives the results `seconds` a round, so a long void holds up no list."""

    def __init__(self, seconds: float = 0.2) -> None:
        self._seconds = seconds
        self._left: dict[tuple[str, int], Iterator[int]] = {}
        """The steps that are left, by the generation and the position that they go on from."""

    def step(self, stores: Stores, owner: str) -> int:
        """Returns the position."""
        generation, stop = stores.read_model.live(), time.monotonic() + self._seconds
        steps = self._left.get((generation.name, generation.position(RESULTS)))
        steps, self._left = steps or catch_up(stores, generation, owner), {}
        for position in steps:
            if time.monotonic() > stop:
                self._left = {(generation.name, position): steps}
                break
        return generation.position(RESULTS)
