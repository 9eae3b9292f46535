"""A backup holds the archive's games unless it is asked not to, and a restore puts them back."""

import io
import threading

import pytest

from events.cold import ArchiveUnavailable
from events.connection import connect
from maintenance.archive import packer
from maintenance.archive.bring_back import bring_back
from maintenance.backup.back_up import back_up
from maintenance.backup.file import BackupWriter
from maintenance.backup.restore import restore
from maintenance.catching_up import catch_up
from maintenance.rebuild import rebuild
from stores.archive.folder import Folder
from stores.stores import Stores
from tests.maintenance.archive.club import archive_all, faults_in, forget, logs_of
from tests.rig import least_acl
from tests.rig.redis_server import RedisServer
from tests.rig.topologies import Cluster


@pytest.fixture(scope="module")
def other_server():
    with RedisServer() as server:
        yield server


@pytest.fixture
def empty_store(other_server):
    other_server.client.flushall()
    return lambda path: Stores(connect(other_server.url), archive_files=path and Folder(path))


@pytest.fixture
def club(club):
    """Three games are archived, one is finished and one is in play."""
    club.finish(), club.finish(), club.finish(private=True)
    club.archive()
    club.finish(), club.start()
    return club


def backup_of(stores, **choice):
    file = io.BytesIO()
    assert back_up(stores, file, **choice).damaged == []
    return io.BytesIO(file.getvalue())


@pytest.mark.parametrize("has_archive", [True, False])
def test_a_whole_backup_needs_no_archive_and_fills_one_if_it_is_there(
    club, empty_store, tmp_path, monkeypatch, has_archive
):
    monkeypatch.setattr(packer, "PACK_STREAMS", 2)
    target = empty_store(tmp_path / "new" if has_archive else None)
    assert restore(target, backup_of(club.stores)).damaged == []
    assert logs_of(target) == logs_of(club.stores) and faults_in(target) == []
    counts = (list(target.log.markers.counts().values()), target.finished.count())
    assert counts == (([3], 1) if has_archive else ([], 4))


@pytest.mark.parametrize("seconds_ago", [0, 60])
def test_a_backup_without_the_archive_is_restored_beside_it_and_nowhere_else(
    club, empty_store, tmp_path, monkeypatch, seconds_ago
):
    club.local.pass_time(seconds_ago)
    with monkeypatch.context() as patch:
        if seconds_ago:
            patch.setattr(club.stores.archive, "files", None)
        data = backup_of(club.stores, without_archive=True).getvalue()
    for elsewhere in None, tmp_path / "other":
        with pytest.raises(ArchiveUnavailable):
            restore(target := empty_store(elsewhere), io.BytesIO(data))
        assert target.redis.keys() == []
    target = empty_store(club.url)
    assert restore(target, io.BytesIO(data)).damaged == []
    assert logs_of(target) == logs_of(club.stores) and faults_in(target) == []
    assert target.log.markers.counts() == club.stores.log.markers.counts()


def test_a_backup_fails_while_the_archive_is_away_and_names_a_lost_pack(club, tmp_path):
    (pack,) = club.url.glob("*/*.gz")
    pack.unlink()
    damaged = back_up(club.stores, io.BytesIO()).damaged
    assert len(damaged) == 3 and all(pack.name in fault for fault in damaged)
    club.url.rename(tmp_path / "unmounted")
    with pytest.raises(ArchiveUnavailable):
        back_up(club.stores, io.BytesIO())


def test_a_stream_that_a_backup_holds_twice_is_restored_as_its_later_copy(
    club, empty_store, tmp_path
):
    """As when a scan gives a tournament twice, and a late ruling comes in between."""
    logs, writer = logs_of(club.stores), BackupWriter(file := io.BytesIO())
    twice = next(filter(club.stores.log.is_archived, logs))
    writer.add(twice, logs[twice][:-1], archived=True)
    for stream, log in logs.items():
        writer.add(stream, log)
    writer.finish([])
    restore(target := empty_store(tmp_path / "new"), io.BytesIO(file.getvalue()))
    assert logs_of(target) == logs and not target.log.markers.counts()


@pytest.mark.parametrize(
    "command",
    [rebuild, faults_in, backup_of, lambda stores: bring_back(stores, stores.log.streams())],
    ids=["rebuild", "audit", "backup", "unarchive"],
)
def test_commands_fetch_archived_games_side_by_side_and_once_each(club, monkeypatch, command):
    read, together, offsets = Folder.read, threading.Barrier(3), []

    def read_together(self, name, offset, length):
        offsets.append(offset)
        together.wait(20)
        return read(self, name, offset, length)

    monkeypatch.setattr(Folder, "read", read_together)
    forget(club.stores)
    command(club.stores)
    assert len(offsets) == len(set(offsets)) == 3 and not club.stores.archive._fetching


@pytest.mark.slow
def test_it_all_works_on_a_cluster_with_replicas_under_the_least_acl(club, tmp_path, monkeypatch):
    monkeypatch.setattr("stores.compaction.LONG_LIST", 1)
    with Cluster(config=least_acl.CONFIG) as cluster:
        redis = connect(cluster.url.replace("://", f"://{least_acl.LOGIN}"))
        stores = Stores(redis, replicas=1, archive_files=Folder(tmp_path / "new"))
        restore(stores, backup_of(club.stores))
        assert catch_up(stores) and archive_all(stores).streams == {"table": 1}
        logs = logs_of(stores)
        assert logs == logs_of(club.stores) and faults_in(stores) == []
        assert stores.log.last_entries(list(logs)) == [log[-1].entry for log in logs.values()]
        for stream, log in logs.items():
            stores.log.confirm(stream, log[-1].entry)
        assert bring_back(stores, stores.log.streams()).streams == {"table": 4}
        assert logs_of(stores) == logs
        assert not any(map(least_acl.denials, cluster.servers))
        redis.close()
