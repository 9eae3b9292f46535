"""Nothing is lost when the archiver dies, or the archive is full, away or damaged."""

import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from structlog.testing import capture_logs

from events.cold import ArchiveUnavailable
from events.connection import connect
from events.times import now
from maintenance.archive.archiver import Archiver
from maintenance.archive.backlog import warn_if_archive_is_away
from maintenance.archive.bring_back import bring_back
from maintenance.rebuild import rebuild
from stores.archive import folder
from stores.archive.folder import Folder
from stores.stores import Stores
from tests.maintenance.archive.club import Club, faults_in, forget, logs_of
from tests.rig.local import Local
from tests.rig.redis_server import RedisServer
from tests.rig.small_disk import filled

# Each child archives until its nth step, and is killed there. It exits 0 if it has no such step.
KILLED = """
import os, pathlib, signal, sys
from redis.commands.core import Script
from events.connection import connect
from events.times import now
from maintenance.archive.archiver import Archiver
from stores import compaction
from stores.archive.folder import Folder
from stores.stores import Stores

def count_as_a_step(owner, name):
    call = getattr(owner, name)
    def step(*arguments, **more):
        global left
        if (left := left - 1) < 0:
            os.kill(os.getpid(), signal.SIGKILL)
        return call(*arguments, **more)
    setattr(owner, name, step)

for step in (os, "fsync"), (pathlib.Path, "replace"), (Folder, "read"), (Script, "__call__"):
    count_as_a_step(*step)
compaction.LONG_LIST = 1
for line in sys.stdin:
    left = int(line)
    if not (child := os.fork()):
        stores = Stores(connect(sys.argv[1]), archive_files=Folder(pathlib.Path(sys.argv[2])))
        Archiver(stores, now()).archive_all()
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
"""


def lists_of(club):
    history = f"/v1/scoreboards/tapas/players/{club.ana.id}/history"
    paths = ("/v1/me/tables", f"/v1/players/{club.ana.id}/tables", history)
    return [club.ana.items(path) for path in paths]


@pytest.mark.slow
def test_the_archiver_may_be_killed_at_each_step(club, redis_url):
    club.finish(), club.finish(), club.finish(private=True)
    redis, logs, lists = club.stores.redis, logs_of(club.stores), lists_of(club)
    saved = {key: redis.dump(key) for key in redis.keys("sobremesa:*")}
    command = [sys.executable, "-c", KILLED, redis_url, club.url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as killer:
        for steps in range(1000):
            shutil.rmtree(club.url, ignore_errors=True)
            batch = redis.pipeline().flushall()
            for key, value in saved.items():
                batch.restore(key, 0, value)
            batch.execute()
            killer.stdin.write(b"%d\n" % steps)
            killer.stdin.flush()
            if (status := int(killer.stdout.readline())) == 0:
                break
            assert status == -signal.SIGKILL
            assert logs_of(club.stores) == logs and lists_of(club) == lists, steps
            club.archive()
            assert logs_of(club.stores) == logs and faults_in(club.stores) == [], steps
            assert club.stores.log.markers.counts().total() == 3
            assert club.stores.finished.count() == 0
    assert steps > 20


def test_two_archivers_may_run_at_once(club, redis_url, monkeypatch):
    monkeypatch.setattr("stores.compaction.LONG_LIST", 1)
    for _ in range(4):
        club.finish()
    logs, lists, together = logs_of(club.stores), lists_of(club), Barrier(2)

    def archive(_):
        stores = Stores(connect(redis_url), archive_files=Folder(club.url))
        archiver = Archiver(stores, now(), lambda: together.wait(60))
        return archiver.archive_all().streams.total()

    with ThreadPoolExecutor() as pool:
        assert sum(pool.map(archive, range(2))) == 4
    assert logs_of(club.stores) == logs and lists_of(club) == lists
    assert club.stores.log.markers.counts().total() == 4 and faults_in(club.stores) == []
    assert len(list(club.url.glob("*/*.gz"))) == 1


def test_two_services_may_share_one_archive(club, monkeypatch):
    with RedisServer() as server:
        other = Club(partial(Local, server.url, monkeypatch), club.url)
        tables = {one: [] for one in (club, other)}
        for one in club, other, club, other:
            tables[one].append(one.finish())
            one.archive()
        for one, finished in tables.items():
            assert [one.ana.look(table) for table in finished] == finished
            assert faults_in(one.stores) == []
        assert len(list(club.url.iterdir())) == 2
        other.local.close()


@pytest.mark.parametrize("spare", [folder.SPARE_BYTES, -(2**20)], ids=["foreseen", "midway"])
def test_a_full_disk_leaves_games_in_redis(make_local, disk, monkeypatch, spare):
    monkeypatch.setattr(folder, "SPARE_BYTES", spare)
    club = Club(make_local, disk / "archive")
    table = club.finish()
    with filled(disk), pytest.raises(ArchiveUnavailable, match=r"disk is full|No space left"):
        club.archive()
    assert not club.marker(table) and not [one for one in disk.rglob("*") if one.is_file()]
    assert club.archive().streams == {"table": 1} and club.ana.look(table) == table


def test_a_copy_that_does_not_read_back_is_not_trusted(club, monkeypatch):
    table, write = club.finish(), Folder.write

    def flip_a_bit(self, name, data):
        write(self, name, data[:-30] + bytes([data[-30] ^ name.endswith(".gz")]) + data[-29:])

    with monkeypatch.context() as broken, pytest.raises(ArchiveUnavailable, match="as it was"):
        broken.setattr(Folder, "write", flip_a_bit)
        club.archive()
    assert not club.marker(table)
    assert club.archive().streams == {"table": 1} and club.ana.look(table) == table


def test_a_full_redis_can_be_archived_out_of_its_trouble(club, redis_server):
    table = club.finish()
    redis_server.client.config_set("maxmemory", 1)
    try:
        assert Archiver(club.stores, now()).archive_all().streams == {"table": 1}
    finally:
        redis_server.client.config_set("maxmemory", 0)
    assert club.marker(table) and club.status_of(table) == 200


def test_while_the_archive_is_away_its_games_answer_503_and_all_else_plays_on(club, tmp_path):
    table = club.finish()
    club.archive()
    lists = lists_of(club)
    club.url.rename(tmp_path / "unmounted")
    for path in "", "/events", "/stream", "/record":
        reply = club.ana.send("GET", f"/v1/tables/{table['id']}{path}")
        assert (reply.status_code, reply.headers["Retry-After"]) == (503, "5")
        assert str(tmp_path) not in reply.text
    assert club.ana.refusal("GET", "/v1/me/export") == (503, "unavailable")
    assert lists_of(club) == lists and club.ana.get("/readyz")
    later = club.finish()
    assert len(lists_of(club)[2]) == 2
    for work in club.archive, lambda: rebuild(club.stores), lambda: faults_in(club.stores):
        with pytest.raises(ArchiveUnavailable, match="not this store's archive"):
            work()
    assert not club.url.exists() and len(lists_of(club)[0]) == 2
    with capture_logs() as lines:
        warn_if_archive_is_away(club.stores, club.local.services.hub.closed)
    assert [(line["log_level"], line["archived"]) for line in lines] == [("error", 1)]

    (tmp_path / "unmounted").rename(club.url)
    club.archive()
    assert [club.ana.look(one) for one in (table, later)] == [table, later]


def test_a_missing_pack_is_named_and_harms_only_its_own_games(club):
    lost = club.finish()
    club.archive()
    kept = club.finish()
    club.archive()
    pack = club.pack_of(lost)
    pack.unlink()
    name = pack.relative_to(club.url)
    fault = f"table:{lost['id']}: the archive's pack {name} is missing"
    assert faults_in(club.stores) == [fault]
    assert (club.status_of(lost), club.status_of(kept)) == (500, 200)
    report = bring_back(club.stores, club.stores.log.streams())
    assert (report.streams, report.damaged) == ({"table": 1}, [fault])


@pytest.mark.parametrize("damage", ["a flipped bit", "cut short", "another game"])
def test_damage_in_a_pack_is_named_and_harms_only_the_games_that_it_touches(club, damage):
    tables = [club.finish(), club.finish()]
    club.archive()
    kept, hurt = sorted(tables, key=lambda table: club.marker(table).offset)
    pack, other, place = club.pack_of(hurt), club.marker(kept), club.marker(hurt).offset
    data = bytearray(pack.read_bytes())
    if damage == "a flipped bit":
        data[place + 200] ^= 1
    else:
        data[place:] = data[place:-9] if damage == "cut short" else data[other.offset : place]
    pack.write_bytes(data)
    forget(club.stores)
    (fault,) = faults_in(club.stores)
    assert fault.startswith(f"table:{hurt['id']}: ") and f"{pack.name} is damaged" in fault
    assert (club.status_of(hurt), club.status_of(kept)) == (500, 200)
