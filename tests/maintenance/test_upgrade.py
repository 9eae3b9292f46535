"""A read model from an earlier release is rebuilt without anyone asking."""

import threading
from contextlib import closing
from hashlib import sha256

import msgspec
import pytest

from events.entries import Entry, canonical
from events.moments import Stored, propose, replay
from hosting.results import RESULTS_ID, ResultsDecider, posting_of
from hosting.tables.decider import TableDecider
from hosting.tournaments.decider import TournamentDecider
from maintenance import upgrade
from maintenance.audit.streams import Audit
from maintenance.backup.staging import Staging
from maintenance.rebuild import rebuild
from maintenance.upgrade import try_upgrade, upgrade_until_current
from projections.projector import PROJECTIONS
from projections.scoreboards import tally
from stores import keys
from stores.version import VERSION
from tests.kept.miscounted import Miscounted
from tests.kept.shelf import kept_record
from tests.projections.games import resigned_game
from tests.rig.commands import Command
from tests.rig.local import Local
from tests.rig.topologies import Cluster
from tests.rig.waiting import wait_until

BOARD = "/v1/scoreboards/tapas"
WRITES = {2: "4e0a8826d7895aed"}
"""A digest of what each version writes for some kept records. Add a line; never change one."""


@pytest.fixture
def old(local):
    return Miscounted(local).with_its_read_model()


def before_rebuilding(monkeypatch, step):
    """Take a step once, when the upgrade has begun and has read its first stream."""
    steps = [step]

    def interrupted(stores, generation):
        return rebuild(stores, lambda: steps and steps.pop()(), generation)

    monkeypatch.setattr(upgrade, "rebuild", interrupted)


def test_a_projector_that_starts_on_an_older_read_model_rebuilds_it(local, old, redis_url):
    assert old.figures() != old.CORRECTED
    with Command("projector", redis_url=redis_url) as projector:
        wait_until(lambda: "the read model is rebuilt" in projector.log(), "the rebuild")
    assert old.figures() == old.CORRECTED
    assert list(Audit(local.stores).faults()) == []


def test_a_current_read_model_is_left_alone(local, old):
    assert try_upgrade(local.stores)
    name = local.stores.read_model.live().name
    assert try_upgrade(local.stores) and local.stores.read_model.live().name == name


def test_an_empty_store_needs_no_rebuild_then_or_later(local):
    assert try_upgrade(local.stores)
    local.api.sign_up().open("me", "open")
    assert try_upgrade(local.stores)
    assert local.stores.read_model.live().name == keys.FIRST_GENERATION


def test_the_old_generation_serves_and_counts_meanwhile(local, old, monkeypatch):
    seen = []

    def play():
        resigned_game(local, old.players["Cy"], old.players["Di"])
        local.work()
        seen.extend(local.api.items(BOARD))
        assert list(Audit(local.stores).faults()) == []
        assert local.api.items(f"{BOARD}/players/{old.players['Eva'].id}/history") == []

    before_rebuilding(monkeypatch, play)
    assert try_upgrade(local.stores)
    assert sorted(row["name"] for row in seen) == sorted(old.CORRECTED)
    assert old.figures()["Cy"] == (1, 1, 1138)
    assert list(Audit(local.stores).faults()) == []


def test_only_one_projector_rebuilds_however_long_it_takes(local, old, monkeypatch):
    monkeypatch.setattr(upgrade, "PULSE", 400)
    tries = []

    def rival():
        lapsed = threading.Event()
        threading.Timer(1, lapsed.set).start()
        wait_until(lambda: tries.append(try_upgrade(local.stores)) or lapsed.is_set())

    before_rebuilding(monkeypatch, rival)
    assert try_upgrade(local.stores)
    assert set(tries) == {False}


def test_another_starts_again_after_a_crash_halfway(local, old, monkeypatch):
    monkeypatch.setattr(upgrade, "PULSE", 200)
    before_rebuilding(monkeypatch, lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        try_upgrade(local.stores)
    assert old.figures() != old.CORRECTED
    upgrade_until_current(local.stores, threading.Event())
    assert old.figures() == old.CORRECTED


def test_it_waits_for_an_operators_rebuild(local, old):
    tries = []
    rebuild(local.stores, lambda: tries.append(try_upgrade(local.stores)))
    assert set(tries) == {False} and local.stores.read_model.live().version() == VERSION


def test_it_gives_way_to_an_operators_rebuild(local, old, monkeypatch):
    before_rebuilding(monkeypatch, lambda: rebuild(local.stores))
    upgrade_until_current(local.stores, threading.Event())
    assert not local.stores.read_model.live().name.startswith("upgrade")
    assert old.figures() == old.CORRECTED


def test_it_waits_for_a_restore(local, old, redis):
    staging = Staging(redis)
    with staging.held():
        staging.publish("a backup")
    assert not try_upgrade(local.stores)
    staging.finish()
    assert try_upgrade(local.stores)


def test_it_waits_until_the_earlier_releases_projectors_have_stopped(local, old, redis):
    redis.zadd(keys.HOLDERS, {"earlier": 2**53})
    assert not try_upgrade(local.stores)
    redis.zrem(keys.HOLDERS, "earlier")
    assert try_upgrade(local.stores)


@pytest.mark.slow
def test_it_works_on_a_cluster(monkeypatch):
    with Cluster() as cluster, closing(Local(cluster.url, monkeypatch)) as local:
        old = Miscounted(local).with_its_read_model()
        assert try_upgrade(local.stores)
        assert old.figures() == old.CORRECTED


def test_what_the_projections_write_changes_only_with_the_version():
    names = "absence absent-winner abandoned never-filled tapas-rules-1-cut-short tournament"
    records = [kept_record(name) for name in (*names.split(), "tournament-rulings")]
    writes, tallies = [], {}
    for record in records + [table for one in records for table in one.get("tables", ())]:
        for moment in moments_of(record):
            writes += PROJECTIONS[record["record"]](moment.state).writes
        if record["record"] == "table" and (posting := posting_of(moment.state)):
            entry = propose(ResultsDecider(), RESULTS_ID, None, posting, at=0).entry
            writes += tally(tallies, entry, posting)
    digest = sha256(canonical([comparable(write) for write in writes])).hexdigest()[:16]
    assert WRITES.get(VERSION) == digest, "raise stores.version.VERSION, and add its digest"


def moments_of(record):
    decider = TableDecider() if record["record"] == "table" else TournamentDecider()
    first, *rest = msgspec.convert(record["entries"], list[Entry])
    log = [Stored(first, bytes.fromhex(record["seed"])), *map(Stored, rest)]
    return replay(decider, record["id"], log)


def comparable(write):
    """A rating's last digits depend on the machine."""
    rounded = msgspec.json.Decoder(float_hook=lambda text: f"{float(text):.6f}")
    return [*write[:-1], rounded.decode(write[-1])] if write[0] == "HSET" else write
