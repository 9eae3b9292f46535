"""Rebuild a read model that an earlier release made, in the background of a projector."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import structlog

from events.connection import UNAVAILABLE
from events.times import SECOND
from maintenance.backup.staging import Staging
from maintenance.rebuild import rebuild
from projections.projector import PROJECTIONS
from stores.leases import holders_are_current
from stores.read_model import RebuildSuperseded
from stores.stores import Stores
from stores.version import VERSION

LOOK_SECONDS = 0.5
AFTER_FAILURE_SECONDS = 60
PULSE = 5 * SECOND
"""Another projector starts again when the one that was rebuilding has been silent for this long."""

_log = structlog.get_logger()


def upgrade_until_current(stores: Stores, stop: threading.Event) -> None:
    """Every projector runs this in a thread. It may be killed at any point."""
    while not stop.is_set():
        try:
            with suppress(RebuildSuperseded, *UNAVAILABLE):
                if try_upgrade(stores):
                    return
        except Exception:
            _log.exception("the read model could not be rebuilt; the old one stays in use")
            stop.wait(AFTER_FAILURE_SECONDS)
        stop.wait(LOOK_SECONDS)


def try_upgrade(stores: Stores) -> bool:
    """Upgrade if possible. False if an older projector or another rebuild must end first."""
    model = stores.read_model
    live = model.live()
    if (found := live.version()) >= VERSION:
        model.sweep()  # An upgrade may have died before it deleted the old generation.
        return True
    # An earlier release's projector would write to the new generation in its own way.
    if not holders_are_current(stores.redis):
        return False
    if not any(stream.partition(":")[0] in PROJECTIONS for stream in stores.log.streams()):
        live.mark_current()
        return True
    if Staging(stores.redis).unfinished() or not (generation := model.begin_upgrade(PULSE)):
        return False
    _log.info("rebuilding the read model", found=found, wanted=VERSION)
    with _pulsing(stores):
        report = rebuild(stores, generation=generation)
    for fault in report.damaged:
        _log.error("the rebuild left a stream out", fault=fault)
    _log.info("the read model is rebuilt", streams=report.streams.total(), results=report.results)
    return True


@contextmanager
def _pulsing(stores: Stores) -> Iterator[None]:
    done = threading.Event()

    def beat() -> None:
        while not done.wait(PULSE / SECOND / 4):
            with suppress(*UNAVAILABLE):
                stores.read_model.keep_upgrading(PULSE)

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        done.set()
