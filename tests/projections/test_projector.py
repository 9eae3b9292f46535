"""Leases, and following the feeds."""

import pytest

from events import keys
from games.cards.library import CardLibrary
from hosting.results import RESULTS_ID, Placing, ResultPosted
from hosting.tables.commands import OpenTable
from hosting.tables.setup import SeatSetup, new_setup
from projections.projector import project_round
from projections.scoreboards import board_index
from projections.table_lists import tables_index
from stores import inbox, leases
from stores.keys import HOLDERS
from stores.leases import Leases
from stores.stores import Stores
from tests.rig.waiting import wait_until

EVERY = frozenset(range(keys.PARTITIONS))


@pytest.fixture
def stores(redis):
    return Stores(redis)


def open_table(stores, id):
    setup = new_setup(
        CardLibrary(), "tapas", {"first_seat": 0}, [SeatSetup("ana"), SeatSetup("bo")]
    )
    stores.tables.execute(id, OpenTable(setup))


def holder(redis):
    held = Leases(redis)
    held.renew()
    return held


def test_partitions_are_shared_out_evenly_and_never_held_twice(redis):
    holders = [Leases(redis) for _ in range(3)]
    for held in holders * 3:
        held.renew()
        assert all(not held.partitions & other.partitions for other in holders if other is not held)
    assert frozenset().union(*(held.partitions for held in holders)) == EVERY
    assert min(len(held.partitions) for held in holders) >= 4


def test_a_silent_holders_partitions_pass_to_another(redis, monkeypatch):
    monkeypatch.setattr(leases, "LIFE", 50)
    holder(redis)
    heir = Leases(redis)
    wait_until(lambda: heir.renew() and heir.partitions == EVERY)


def test_a_projector_that_lost_its_lease_cannot_write(stores, redis):
    paused = holder(redis)
    redis.zrem(HOLDERS, paused.owner)
    heir = holder(redis)
    open_table(stores, "t")
    stores.results.execute(RESULTS_ID, ResultPosted("t", "tapas", False, (Placing("ana", 1, 1),)))

    def written():
        return [
            stores.read_model.live().count(i) for i in (tables_index("ana"), board_index("tapas"))
        ]

    project_round(stores, paused.partitions, paused.owner)
    assert written() == [0, 0] and stores.inbox.after("ana", inbox.START) == []
    project_round(stores, heir.partitions, heir.owner)
    assert written() == [1, 1] and stores.feed.oldest() is None


def test_a_crash_before_the_feed_is_cleared_tells_nobody_twice(stores, redis):
    held = holder(redis)
    open_table(stores, "t")
    for _ in range(2):
        redis.zadd(keys.feed_key(keys.partition_of("table:t")), {"table:t": 1})
        project_round(stores, held.partitions, held.owner)
    assert len(stores.inbox.after("ana", inbox.START)) == 2
    assert len(stores.inbox.after("bo", inbox.START)) == 1


def test_a_damaged_stream_holds_up_no_other(stores, redis):
    held = holder(redis)
    for id in ("bad", "good"):
        open_table(stores, id)
    redis.xadd(keys.stream_key("table:bad"), {"e": "torn"}, id="2-0")
    project_round(stores, held.partitions, held.owner)
    assert stores.read_model.live().count(tables_index("ana")) == 1
    assert stores.feed.oldest() is None
