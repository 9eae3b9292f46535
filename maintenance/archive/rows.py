"""Which rows of the read model a game's result has, so that they can be compacted."""

from collections.abc import Iterator, Sequence
from itertools import islice

import msgspec

from hosting.results import ResultPosted
from projections.scoreboards import (
    COUNTED,
    RATING_CHANGES,
    REMADE_POSTINGS,
    RESULTS,
    change_id,
    history_index,
)
from stores.read_model import Generation
from stores.stores import Stores
from stores.writes import Write, highest_first, listed, put

_POSTED = ResultPosted.__struct_config__.tag


def rating_rows(generation: Generation, postings: Sequence[ResultPosted]) -> Iterator[Write]:
    versions = generation.documents(COUNTED, [posting.table for posting in postings], int)
    for posting, version in zip(postings, versions, strict=True):
        yield put(REMADE_POSTINGS, posting.table, None)
        for placing in posting.placings if version else ():
            id = change_id(posting.table, placing.player)
            history = history_index(posting.game, placing.player)
            yield put(RATING_CHANGES, id, None)
            yield listed(history, highest_first(version or 0), id)


def archived_postings(stores: Stores, after: int, until: int) -> list[ResultPosted]:
    """Those of archived tables, among some versions of the stream of results."""
    events = (stored.entry.events[0] for stored in stores.log.read(RESULTS, after + 1))
    posted = (event for event in islice(events, until - after) if event["type"] == _POSTED)
    postings = (msgspec.convert(event, ResultPosted) for event in posted)
    return [one for one in postings if stores.log.is_archived(stores.tables.stream(one.table))]
