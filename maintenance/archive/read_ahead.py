"""For commands that read every stream in turn: fetch archived ones before their turn comes."""

from collections.abc import Iterable
from contextlib import suppress

from events.cold import Marker
from events.entries import DamagedStream
from stores.stores import Stores


def read_ahead(stores: Stores, streams: Iterable[str]) -> Iterable[str]:
    """The same streams, in the same order."""
    if not stores.log.markers.counts():
        return streams
    return stores.archive.ahead((stream, marker_of(stores, stream)) for stream in streams)


def marker_of(stores: Stores, stream: str) -> Marker | None:
    """None for a damaged key too: reading its stream says so."""
    with suppress(DamagedStream):
        if stream.partition(":")[0] in (
            stores.tables.decider.kind,
            stores.tournaments.decider.kind,
        ):
            return stores.log.markers.find(stream)
    return None
