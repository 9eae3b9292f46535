"""Bring the read model up to date, whether or not a projector is running."""

import time

from events.times import now
from maintenance.upgrade import try_upgrade
from projections.projector import Memory, project_round, wait_for_projections
from stores.leases import Leases
from stores.stores import Stores
from stores.version import VERSION

PATIENCE_SECONDS = 30


def catch_up(stores: Stores) -> bool:
    """Do a projector's work for a while, if need be. False if the read model is an older one."""
    asked, give_up = now(), time.monotonic() + PATIENCE_SECONDS

    def is_current() -> bool:
        return stores.read_model.live().version() >= VERSION

    def is_done() -> bool:
        return is_current() and (stores.feed.oldest() or asked + 1) > asked

    wait_for_projections(stores)
    leases, memory = Leases(stores.redis), Memory()
    try:
        while not is_done() and time.monotonic() < give_up:
            leases.renew()
            if not project_round(stores, leases.partitions, leases.owner, memory):
                time.sleep(0.05)
            if not is_current():
                try_upgrade(stores)
    finally:
        leases.release()
    return is_current()
