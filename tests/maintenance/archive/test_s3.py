"""The archive in S3: a real server, and one that refuses, hangs and cuts its answers short."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from events.cold import ArchiveUnavailable
from maintenance.archive.bring_back import bring_back
from stores.archive import s3
from stores.archive.files import files_at
from stores.archive.reading import THREADS
from tests.maintenance.archive.club import Club, faults_in, logs_of
from tests.rig.api import Api
from tests.rig.commands import Command, run
from tests.rig.s3 import BUCKET, KEY_ID, SECRET, FaultyS3, point_at, seaweed
from tests.rig.waiting import wait_until

URL = f"s3://{BUCKET}/our club"


@pytest.fixture
def server(monkeypatch):
    with FaultyS3() as server:
        point_at(monkeypatch, server.endpoint)
        yield server


@pytest.fixture
def club(server, make_local):
    return Club(make_local, URL)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("refuses", "it refuses these credentials"),
        ("rejects", "it answers with status 400"),
        ("fails", "it answers with status 500"),
        ("hangs", "it does not answer in time"),
        ("sends less", "no whole answer came"),
        ("ignores ranges", "no whole answer came"),
    ],
)
def test_a_fault_keeps_games_in_redis_and_gives_archived_ones_a_503(
    club, server, monkeypatch, capfd, fault, cause
):
    monkeypatch.setattr(s3, "READ_SECONDS", 1)
    monkeypatch.setattr(s3, "PACK_SECONDS", 1)
    archived = club.finish()
    club.archive()
    waiting, server.fault = club.finish(), fault
    with pytest.raises(ArchiveUnavailable, match=cause) as raised:
        club.archive()
    assert (club.status_of(archived), club.status_of(waiting)) == (503, 200)
    said = str(raised.value) + capfd.readouterr().err
    assert not club.marker(waiting) and KEY_ID not in said and SECRET not in said
    server.fault = None
    club.archive()
    assert [club.ana.look(table) for table in (archived, waiting)] == [archived, waiting]


def test_a_server_that_stores_less_than_it_was_sent_is_found_out(club, server):
    table, server.fault = club.finish(), "stores less"
    with pytest.raises(ArchiveUnavailable, match="back as it was written"):
        club.archive()
    assert not club.marker(table)


@pytest.mark.parametrize(
    "url", [f"s3://{KEY_ID}:{SECRET}@games", f"s3://games?key={SECRET}", f"ftp://{SECRET}", "s3://"]
)
def test_a_bad_url_is_refused_and_not_quoted(url):
    with pytest.raises(ValueError, match="s3://bucket/prefix") as raised:
        files_at(url)
    assert SECRET not in str(raised.value)


@pytest.mark.slow
def test_a_hanging_archive_holds_up_no_other_client_of_an_api(club, server, redis_url):
    archived, playing = club.finish(), club.start()
    club.archive()
    with (
        Command("api", redis_url=redis_url, archive_url=URL) as api,
        ThreadPoolExecutor(40) as pool,
    ):
        ana, path = Api(api.url, club.ana.token), f"/v1/tables/{archived['id']}"
        server.fault = "hangs"
        stuck = [pool.submit(ana.refusal, "GET", path) for _ in range(2 * THREADS)]
        wait_until(lambda: server.hung >= THREADS, "every thread to hang")
        assert ana.look(playing)["status"] == "playing" and ana.get("/readyz")
        assert not all(reply.done() for reply in stuck)
        assert {reply.result() for reply in stuck} == {(503, "unavailable")}
        server.fault = None
        wait_until(lambda: ana.send("GET", path).is_success, "the archive to answer")
        assert "does not answer in time" in api.log() and "Traceback" not in api.log()


@pytest.mark.long
def test_a_real_s3_server_keeps_games_and_gives_them_back(make_local, redis_url, monkeypatch):
    with seaweed() as (endpoint, process):
        point_at(monkeypatch, endpoint, secret="a wrong secret")
        refused = Club(make_local, URL)
        tables = [refused.finish(), refused.finish(private=True)]
        with pytest.raises(ArchiveUnavailable, match="refuses these credentials"):
            refused.archive()

        point_at(monkeypatch, endpoint)
        club, logs = refused, logs_of(refused.stores)
        club.stores.archive.files = files = files_at(URL)
        done = run("archive", "--older-than-days", 0, redis_url=redis_url, archive_url=URL)
        assert (done.returncode, done.stdout) == (0, "Archived 2 tables.\n"), done.stderr
        assert logs_of(club.stores) == logs and faults_in(club.stores) == []
        assert [club.ana.look(table) for table in tables] == tables

        files.write("large", large := bytes(range(256)) * 2**15)
        assert files.read("large", 0, len(large) + 1) == large
        assert (files.read("large", len(large) + 5, 9), files.read("missing", 0, 9)) == (b"", None)
        process.send_signal(signal.SIGSTOP)
        assert club.status_of(tables[0]) == 503
        process.send_signal(signal.SIGCONT)
        assert bring_back(club.stores, club.stores.log.streams()).streams == {"table": 2}
    assert logs_of(club.stores) == logs
