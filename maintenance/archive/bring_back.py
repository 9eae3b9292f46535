"""Put archived streams into Redis again. Their packs stay as they are."""

from collections.abc import Callable, Iterable

from events.entries import DamagedStream
from maintenance.archive.archiver import Moved
from maintenance.archive.read_ahead import read_ahead
from stores.stores import Stores


def bring_back(
    stores: Stores, streams: Iterable[str], progress: Callable[[], None] = lambda: None
) -> Moved:
    """Each stream comes back whole or not at all. Raises `ArchiveUnavailable`."""
    report = Moved()
    for stream in read_ahead(stores, streams):
        try:
            marker = stores.log.markers.find(stream)
            if marker and stores.log.bring_back(stream, marker):
                report.streams[stream.partition(":")[0]] += 1
                progress()
        except DamagedStream as fault:
            report.damaged.append(str(fault))
    return report
