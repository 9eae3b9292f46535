"""Make the read model and the agenda again from the streams, while the service runs or not."""

from collections import Counter
from collections.abc import Callable

from msgspec import Struct, field

from events.entries import DamagedStream
from events.times import now
from projections import scoreboards
from projections.projector import PROJECTIONS
from projections.read_model import Generation
from projections.stores import Stores
from projections.writes import Write

BATCH = 100


class Rebuilt(Struct):
    streams: Counter[str] = field(default_factory=Counter)
    """How many of each kind were projected."""
    results: int = 0
    damaged: list[str] = []


def rebuild(stores: Stores, progress: Callable[[], None] = lambda: None) -> Rebuilt:
    """Readers see the old generation until the new one is whole."""
    model, report = stores.read_model, Rebuilt()
    generation = model.begin()
    batch: dict[str, list[Write]] = {}
    for stream in stores.log.streams():
        kind, _, id = stream.partition(":")
        if kind not in PROJECTIONS:
            continue
        repository, read_at = stores.by_kind[kind], now()
        try:
            moment = repository.read_whole(id)
        except DamagedStream as error:
            report.damaged.append(str(error))
            continue
        if moment:
            batch[stream] = PROJECTIONS[kind](moment.state).writes
            if due := repository.decider.due(moment.state):
                stores.agenda.schedule(stream, moment.version, due, read_at)
            report.streams[kind] += 1
            progress()
        if len(batch) == BATCH:
            model.fill(generation, batch)
            batch = {}
    model.fill(generation, batch)
    _count_results(stores, generation)
    model.fill(generation, {}, switch=True)
    # A projector may have counted a last result into the old generation alone.
    _count_results(stores, generation)
    report.results = generation.position(scoreboards.RESULTS)
    model.sweep()
    return report


def _count_results(stores: Stores, generation: Generation) -> None:
    for _ in scoreboards.catch_up(stores, generation):
        stores.read_model.fill(generation, {})
