"""Make the read model and the agenda again from the streams, while the service runs or not."""

import math
from collections import Counter
from collections.abc import Callable
from itertools import islice

from msgspec import Struct, field

from events.entries import DamagedStream
from events.times import now
from hosting.reviews import ReviewDecider
from hosting.webhooks.decider import WebhookDecider
from maintenance.archive.read_ahead import read_ahead
from maintenance.archive.rows import archived_postings, rating_rows
from projections import scoreboards
from projections.counting import catch_up
from projections.erased_players import erasures_in
from projections.projector import PROJECTIONS
from projections.webhook_notices import NOTIFYING, WebhookNotices
from stores.compaction import compact
from stores.read_model import Generation
from stores.stores import Stores
from stores.writes import Write

BATCH = 100
_REPORTED = ("table", "tournament")


class Rebuilt(Struct):
    streams: Counter[str] = field(default_factory=Counter)
    """How many tables and tournaments were projected."""
    results: int = 0
    damaged: list[str] = []


def rebuild(
    stores: Stores,
    progress: Callable[[], None] = lambda: None,
    generation: Generation | None = None,
    unqueued_since: float = math.inf,
) -> Rebuilt:
    """Readers see the old generation until the new one is whole. It may be begun already.

    After a restore, the notices from `unqueued_since` on may be missing at the webhooks.
    """
    notices = WebhookNotices() if stores.webhooks.ids() else None
    model, report = stores.read_model, Rebuilt()
    generation = generation or model.begin()
    batch: dict[str, list[Write]] = {}
    finished: dict[str, int] = {}
    for stream in read_ahead(stores, stores.log.streams()):
        kind, _, id = stream.partition(":")
        if kind not in PROJECTIONS and kind not in (ReviewDecider.kind, WebhookDecider.kind):
            continue
        repository, read_at = stores.by_kind[kind], now()
        try:
            moment = repository.read_whole(id)
        except DamagedStream as error:
            report.damaged.append(str(error))
            continue
        if moment and (due := repository.due(moment)):
            stores.agenda.schedule(stream, moment.version, due, read_at)
        if moment and kind in PROJECTIONS:
            projected = PROJECTIONS[kind](moment.state)
            batch[stream] = projected.writes
            if (
                notices
                and kind in NOTIFYING
                and (not projected.closed or moment.at >= unqueued_since)
            ):
                notices.catch_up(stores, stream)
            if repository.decider.is_finished(moment.state):
                finished[stream] = moment.at
        if moment and kind in _REPORTED:
            report.streams[kind] += 1
            progress()
        if len(batch) == BATCH:
            _store(stores, generation, batch, finished)
            batch, finished = {}, {}
    _store(stores, generation, batch, finished)
    _count_results(stores, generation)
    model.fill(generation, {}, switch=True)
    # A projector may have counted a last result into the old generation alone.
    _count_results(stores, generation)
    _drop_erased(stores, generation)
    report.results = generation.position(scoreboards.RESULTS)
    model.sweep()
    return report


def _store(
    stores: Stores, generation: Generation, batch: dict[str, list[Write]], finished: dict[str, int]
) -> None:
    stores.read_model.fill(generation, batch)
    archived = set(filter(stores.log.is_archived, finished))
    compact(stores.redis, generation, (write for stream in archived for write in batch[stream]))
    stores.finished.add({stream: finished[stream] for stream in finished.keys() - archived})


def _count_results(stores: Stores, generation: Generation) -> None:
    has_archive, before = stores.log.markers.counts(), generation.position(scoreboards.RESULTS)
    for position in catch_up(stores, generation):
        stores.read_model.fill(generation, {})
        if has_archive:
            postings, before = archived_postings(stores, before, position), position
            compact(stores.redis, generation, rating_rows(generation, postings))


def _drop_erased(stores: Stores, generation: Generation) -> None:
    model, results = stores.read_model, scoreboards.RESULTS
    writes = erasures_in(stores, generation)
    while batch := list(islice(writes, BATCH)):
        # These writes are right at any position, so retry if a projector has just moved it.
        while model.live().name == generation.name:
            position = generation.position(results)
            if model.advance(generation, results, (position, position), batch):
                break
