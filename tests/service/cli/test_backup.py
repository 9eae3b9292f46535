"""`sobremesa backup`, `restore` and `audit`, as commands."""

import io
import subprocess
import sys
import threading

import pytest
from click.testing import CliRunner

from events import keys
from maintenance.backup.file import BackupWriter
from service.cli import main
from tests.hosting.records.scribe import Scribe
from tests.kept.shelf import FIRST
from tests.rig.api import Api
from tests.rig.commands import Command, run
from tests.rig.waiting import wait_until

KEPT = FIRST / "store.backup"


@pytest.fixture
def sobremesa(redis_url, monkeypatch):
    monkeypatch.setattr("service.cli.options.configure_logs", lambda *_: None)

    def invoke(*words, **more):
        return CliRunner().invoke(main, [*map(str, words), "--redis-url", redis_url], **more)

    return invoke


def test_a_backup_is_for_its_owner_alone_and_takes_an_older_ones_place(sobremesa, tmp_path):
    restored = "Restored 3 tables, 1 tournament, 2 results, and their players.\n"
    assert sobremesa("restore", KEPT).output == restored
    (file := tmp_path / "backup").write_text("older")
    assert sobremesa("backup", file).output == "Backed up 1 tournament, 3 tables, 5 players.\n"
    assert (file.stat().st_mode & 0o777, list(tmp_path.iterdir())) == (0o600, [file])


def test_a_backup_that_fails_leaves_the_older_one(tmp_path):
    (file := tmp_path / "backup").write_text("older")
    done = run("backup", file, "--redis-url", f"unix://{tmp_path}/none.sock")
    assert done.returncode == 1
    assert "cannot use Redis" in done.stderr
    assert (file.read_text(), list(tmp_path.iterdir())) == ("older", [file])


def test_a_backup_may_go_through_a_pipe(sobremesa, redis):
    sobremesa("restore", KEPT)
    data = sobremesa("backup", "-").stdout_bytes
    assert sobremesa("restore", "-", input=data).exit_code == 1
    redis.flushall()
    assert sobremesa("restore", "-", input=data[:-20]).exit_code == 2
    assert sobremesa("restore", "-", input=data).exit_code == 0


def test_an_audit_exits_1_on_a_fault(sobremesa, redis):
    sobremesa("restore", KEPT)
    result = sobremesa("audit")
    summary = "Checked 5 players, 3 tables, 1 tournament: 0 faults.\n"
    assert (result.exit_code, result.output) == (0, summary)
    redis.set(keys.stream_key("player:junk"), "junk")
    result = sobremesa("audit")
    assert result.exit_code == 1
    assert result.output.startswith("player:junk is not a Redis stream\n")


def test_a_restore_that_is_killed_shows_nothing_and_can_be_run_again(sobremesa, redis, redis_url):
    writer = BackupWriter(file := io.BytesIO())
    for scribe in (Scribe(seed=seed).sit().play() for seed in range(14)):
        writer.add(f"table:{scribe.id}", scribe.log)
    writer.finish([])
    words = [sys.executable, "-m", "service", "restore", "-", "--redis-url", redis_url]
    with subprocess.Popen(words, stdin=subprocess.PIPE) as process:
        process.stdin.write(file.getvalue()[:-1])
        process.stdin.flush()
        wait_until(lambda: redis.keys("*staged*"), "the restore to be under way")
        process.kill()
    assert redis.keys(keys.ANY_STREAM) == []
    assert sobremesa("restore", KEPT).exit_code == 0
    assert (len(redis.keys(keys.ANY_STREAM)), redis.keys("*staged*")) == (10, [])


@pytest.mark.long
def test_a_busy_service_is_audited_backed_up_and_goes_on_elsewhere(serve, tmp_path):
    api, stop, played = Api(serve.url), threading.Event(), []
    ana, bo = api.sign_up("Ana"), api.sign_up("Bo")

    def play():
        while not stop.is_set():
            played.append(bo.sit(ana.open("me", "open")))
            ana.post(f"/v1/tables/{played[-1]['id']}/resign")

    (thread := threading.Thread(target=play)).start()
    try:
        wait_until(lambda: len(played) > 200, "some games", seconds=120)
        audit = run("audit", "--data-dir", tmp_path / "data")
        backup = run("backup", tmp_path / "backup", "--data-dir", tmp_path / "data")
    finally:
        stop.set()
        thread.join()
    assert (audit.returncode, backup.returncode) == (0, 0), audit.stdout

    assert run("restore", tmp_path / "backup", "--data-dir", tmp_path / "new").returncode == 0
    with Command("serve", data_dir=tmp_path / "new") as other:
        there = Api(other.url, ana.token)

        def is_counted():
            finished = there.items("/v1/me/tables", status="finished", limit=200)
            return [row["games"] for row in there.items("/v1/scoreboards/tapas")] == [
                len(finished)
            ] * 2

        wait_until(is_counted, "the scoreboard to count each finished game")
        assert run("audit", "--data-dir", tmp_path / "new").returncode == 0
