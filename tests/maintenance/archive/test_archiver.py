"""What goes to the archive and when, and what brings it back."""

import gzip
import threading
from types import SimpleNamespace

import pytest

from events import keys
from events.moments import propose
from events.times import now
from hosting.players.decider import ERASED_NAME
from hosting.results import RESULTS_ID, ResultVoided, result_in
from hosting.tables.commands import OpenTable
from maintenance.archive import archiver, packer
from maintenance.archive.archiver import Archiver
from maintenance.archive.backlog import backlog_of
from maintenance.archive.bring_back import bring_back
from maintenance.rebuild import rebuild
from projections.counting import catch_up
from projections.scoreboards import RESULTS
from tests.kept.miscounted import Miscounted
from tests.maintenance.archive.club import (
    OPERATOR_KEY,
    archive_all,
    faults_in,
    forget,
    logs_of,
    play_rated,
    settle,
)
from tests.rig.api import Api
from tests.service.spec.scene import Scene
from workers.archiver_loop import ArchiverLoop

DAY = 86400
REASON = {"reason": "Slow play"}


def test_only_what_is_finished_and_old_enough_goes(club):
    old = club.finish()
    club.local.pass_time(60)
    young, playing = club.finish(), club.start()
    assert Archiver(club.stores, now() - 30_000).archive_all().streams == {"table": 1}
    assert [bool(club.marker(table)) for table in (old, young, playing)] == [True, False, False]
    backlog = backlog_of(club.stores, 30)
    assert (backlog.archived, backlog.waiting, backlog.overdue_seconds) == (1, 1, 0)
    metrics = club.ana.send("GET", "/metrics").text
    assert "sobremesa_archived 1.0" in metrics and "sobremesa_archive_waiting 1.0" in metrics


def test_a_projector_archives_after_so_many_days_and_gathers_games_into_one_pack(club):
    leases = SimpleNamespace(partitions=range(keys.PARTITIONS))
    loop = ArchiverLoop(club.stores, 30, leases, threading.Event())
    first = club.finish()
    club.local.pass_time(1800)
    second = club.finish()
    club.local.pass_time(30 * DAY + 60)
    assert not loop.step() and backlog_of(club.stores, 30).overdue_seconds > 1800
    club.local.pass_time(1800)
    club.stores.redis.delete(version := club.stores.read_model.live().version_key)
    assert not loop.step(), "an upgrade has yet to end"
    club.stores.redis.set(version, 2)
    assert loop.step() and not loop.step()
    assert club.pack_of(first) == club.pack_of(second)


def test_a_projector_rests_within_a_game_and_may_be_stopped_there(club, monkeypatch):
    table, rests = club.finish(), []
    monkeypatch.setattr("workers.archiver_loop.WORK_SECONDS", 0)
    monkeypatch.setattr("workers.archiver_loop.LOOK_SECONDS", 0)
    club.local.pass_time(60)
    # The first wait is the loop's own, and the others come between the game's entries.
    stop = SimpleNamespace(wait=lambda seconds: rests.append(seconds) or len(rests) > 2)
    ArchiverLoop(club.stores, 0, SimpleNamespace(partitions=range(keys.PARTITIONS)), stop).run()
    assert len(rests) == 3 and not club.url.exists() and club.ana.look(table) == table


def test_a_pack_has_a_limit_and_a_read_takes_only_its_own_part(club, monkeypatch):
    monkeypatch.setattr(packer, "PACK_STREAMS", 2)
    tables = [club.finish() for _ in range(3)]
    club.archive()
    assert len({club.pack_of(table) for table in tables}) == 2
    files, lengths = club.stores.archive.files, []
    read = files.read
    monkeypatch.setattr(files, "read", lambda *part: lengths.append(part[2]) or read(*part))
    club.ana.get(f"/v1/tables/{tables[0]['id']}/record")
    assert len(lengths) == 1 and lengths[0] < club.pack_of(tables[0]).stat().st_size * 0.6


def test_an_archived_id_is_never_opened_again_and_a_late_append_finds_itself(club):
    table, log = club.finish(), club.stores.log
    stream, setup = f"table:{table['id']}", club.stores.tables.load(table["id"]).state.setup
    entries = list(log.read(stream))
    club.archive()
    rival = propose(club.stores.tables.decider, table["id"], None, OpenTable(setup), at=now())
    assert not log.append(stream, rival, None, None)
    assert log.append(stream, entries[0], None, None)
    assert log.append(stream, entries[-1], entries[-2].entry, None)
    club.stores.feed.acknowledge({stream: table["version"]}, now())
    club.stores.agenda.schedule(stream, table["version"], None, now())
    assert club.marker(table) and list(log.read(stream)) == entries
    assert log.ends(stream) == [entries[0], entries[-1]]


def test_a_reader_goes_on_in_the_archive_if_its_stream_leaves_between_two_pages(club, monkeypatch):
    stream = f"table:{club.finish()['id']}"
    entries = list(club.stores.log.read(stream))
    monkeypatch.setattr("events.log.PAGE", 2)
    reader = club.stores.log.read(stream)
    first = next(reader)
    club.archive()
    assert [first, *reader] == entries


def test_erasure_takes_the_name_away_and_no_pack_ever_held_it(club):
    club.bo.ask("PATCH", "/v1/me", {"name": "Bonifacio"})
    table = club.finish()
    club.archive()
    assert b"Bonifacio" not in gzip.decompress(club.pack_of(table).read_bytes())
    club.bo.ask("DELETE", "/v1/me")
    assert club.ana.look(table)["seats"][1]["name"] == ERASED_NAME
    assert club.ana.items("/v1/me/tables")[0]["seats"][1]["name"] == ERASED_NAME
    assert "Bonifacio" not in club.ana.send("GET", f"/v1/tables/{table['id']}/record").text


def test_a_void_corrects_the_ratings_of_archived_games(club, monkeypatch):
    monkeypatch.setattr("stores.compaction.LONG_LIST", 1)
    first, second = club.finish(), club.finish()
    history = f"/v1/scoreboards/tapas/players/{club.ana.id}/history"
    _, rating_after_one = (change["rating"] for change in club.ana.items(history))
    club.archive()
    Api(club.ana.http, OPERATOR_KEY).post(f"/v1/operator/tables/{first['id']}/void", REASON)
    assert faults_in(club.stores) == []
    rows = [(change["table"], change["rating"]) for change in club.ana.items(history)]
    assert rows == [(second["id"], rating_after_one)]


def test_voids_of_the_first_releases_games_are_counted_while_the_archive_is_away(
    make_local, tmp_path
):
    local = make_local(archive_url=str(tmp_path))
    old, stores = Miscounted(local), local.stores
    archive_all(stores)
    tables = [result_in(stored.entry).table for stored in stores.log.read(RESULTS)]
    assert all(stores.log.is_archived(f"table:{id}") for id in tables) and old.figures()
    files, stores.archive.files = stores.archive.files, None
    forget(stores)
    for id in tables:
        stores.results.execute(RESULTS_ID, ResultVoided(id))
    list(catch_up(stores, stores.read_model.live()))
    assert old.figures() == {}
    stores.archive.files = files
    assert faults_in(stores) == []


@pytest.fixture
def cup(club):
    """A finished tournament's path, and its host."""
    scene = Scene(club.local)
    play_rated(club.local, scene.running["rounds"][0]["tables"][0], scene.owner, scene.rival)
    return f"/v1/tournaments/{scene.stopped['id']}", scene.host


def penalise(path, host):
    host.post(f"{path}/penalties", REASON | {"entrant": "e1", "points": 1})


def test_a_late_ruling_brings_a_tournament_back_and_it_is_archived_again(club, cup):
    path, host = cup
    assert club.archive().streams == {"table": 1, "tournament": 1}
    penalise(*cup)
    assert club.stores.log.markers.counts().total() == 1
    ruled = host.get(path)
    assert club.archive().streams == {"tournament": 1}
    assert host.get(path) == ruled and len(host.items(f"{path}/rulings")) == 2
    assert faults_in(club.stores) == []


def test_a_ruling_made_while_its_tournament_is_being_packed_is_kept(club, cup, monkeypatch):
    write = packer.Packer.write

    def write_and_rule(self):
        markers = write(self)
        penalise(*cup)
        settle(club.stores)
        return markers

    monkeypatch.setattr(packer.Packer, "write", write_and_rule)
    report = club.archive()
    assert (report.streams, report.busy) == ({"table": 1}, 1)
    assert len(cup[1].items(f"{cup[0]}/rulings")) == 2 and faults_in(club.stores) == []


def test_a_table_stays_until_its_tournament_has_its_outcome(club, monkeypatch):
    scene = Scene(club.local)
    table = scene.running["rounds"][0]["tables"][0]
    with monkeypatch.context() as crash:
        crash.setattr("workers.tournament_steps.collect", lambda *_: None)
        play_rated(club.local, table, scene.owner, scene.rival)
    assert (club.archive().busy, club.marker(table)) == (1, None)
    club.local.skip(20)
    assert club.archive().streams == {"table": 1}


def test_a_stream_that_waits_for_a_projector_stays(club, monkeypatch):
    table = club.finish()
    monkeypatch.setattr("tests.rig.local.project_round", lambda *_: None)
    monkeypatch.setattr(club.stores.feed, "acknowledge", lambda *_: None)
    stream = f"table:{table['id']}"
    club.stores.redis.zadd(keys.feed_key(keys.partition_of(stream)), {stream: now()})
    assert Archiver(club.stores, now()).archive_all().busy == 1 and not club.marker(table)


def test_a_damaged_stream_stays_and_holds_up_no_other(club, monkeypatch):
    monkeypatch.setattr(archiver, "PACK_STREAMS", 1)
    bad, good = club.finish(), club.finish()
    club.stores.redis.xdel(keys.stream_key(f"table:{bad['id']}"), "2-0")
    assert club.archive().damaged == [f"table:{bad['id']}: version 2 is missing"]
    assert club.marker(good) and not club.marker(bad)


def test_games_come_back_as_they_were_and_then_need_no_archive(club):
    tables = [club.finish(), club.finish(private=True)]
    logs, listed = logs_of(club.stores), club.ana.items("/v1/me/tables")
    club.archive()
    assert bring_back(club.stores, club.stores.log.streams()).streams == {"table": 2}
    club.stores.archive.files = None
    assert logs_of(club.stores) == logs and club.ana.items("/v1/me/tables") == listed
    assert [club.ana.look(table) for table in tables] == tables and faults_in(club.stores) == []
    assert (backlog_of(club.stores, 0).archived, backlog_of(club.stores, 0).waiting) == (0, 2)


def test_a_rebuild_reads_the_archive_keeps_its_rows_small_and_finds_what_waits(club, monkeypatch):
    monkeypatch.setattr("stores.compaction.LONG_LIST", 1)
    redis = club.stores.redis

    def rows():
        prefix = club.stores.read_model.live().prefix
        contents = {b"hash": redis.hgetall, b"zset": lambda key: redis.zrange(key, 0, -1)}
        found = (
            (key, contents.get(redis.type(key), redis.get)) for key in redis.keys(f"{prefix}*")
        )
        return {key[len(prefix) :]: read(key) for key, read in found}

    club.finish(), club.finish(private=True)
    club.archive()
    club.finish()
    before = rows()
    redis.delete(*map(keys.finished_key, range(keys.PARTITIONS)))
    assert rebuild(club.stores).damaged == []
    assert rows() == before and club.stores.finished.count() == 1


def test_games_that_are_archived_during_a_rebuild_are_small_in_the_new_lists(club, monkeypatch):
    table, model = club.finish(), club.stores.read_model
    fill = model.fill

    def archive_before_the_switch(generation, writes, switch=False):
        if switch:
            assert club.archive().streams == {"table": 1}
        fill(generation, writes, switch)

    monkeypatch.setattr(model, "fill", archive_before_the_switch)
    rebuild(club.stores)
    assert len(club.stores.redis.hget(f"{model.live().prefix}tables", table["id"])) < 300
    assert faults_in(club.stores) == []
