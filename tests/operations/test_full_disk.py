"""`serve` on a data disk that is really full: 503 and a line that says why, and then recovery."""

import os
import signal
from contextlib import suppress

import httpx
import pytest

from tests.rig.api import Api
from tests.rig.commands import Command, run
from tests.rig.small_disk import filled
from tests.rig.waiting import wait_until


def status(service, path):
    return httpx.get(service.url + path, timeout=30).status_code


@pytest.mark.long
def test_children_that_restart_on_a_full_disk_answer_503_until_it_has_room(disk, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(disk))  # A machine with one disk.
    with Command("serve", data_dir=disk / "data") as service:
        ana = Api(service.url).sign_up()
        table = ana.open("me", "bot:random")
        with filled(disk) as fill:
            wait_until(lambda: fill() or "the data disk is full" in service.log())
            (file,) = disk.glob("data/redis/appendonlydir/*.incr.aof")
            with suppress(OSError), file.open("ab", buffering=0) as end:
                end.write(b"*3\r\n$3\r\nSE")
            # So that no child takes the room that its old file leaves.
            for path in disk.glob("data/run/pids/*"):
                os.link(path, disk / path.name)
            before = service.processes().keys() - {service.process.pid}
            for pid in before:
                os.kill(pid, signal.SIGKILL)
            wait_until(lambda: not before & service.processes().keys())
            wait_until(lambda: status(service, "/readyz") == 503, ignoring=httpx.TransportError)
            assert ana.refusal("GET", f"/v1/tables/{table['id']}") == (503, "unavailable")
            assert "sobremesa_redis_up 0.0" in httpx.get(f"{service.url}/metrics", timeout=30).text
            wait_until(lambda: len(service.processes()) >= len(before) + 1)
        wait_until(lambda: status(service, "/readyz") == 200)
        assert ana.look(table)["version"] >= table["version"]
        bots = ana.open("bot:random", "bot:random")
        wait_until(lambda: ana.look(bots)["status"] == "finished")
        assert f'"exit": -{signal.SIGBUS:d}' not in service.log()


def test_a_start_on_a_full_disk_says_so_in_one_line(disk):
    with filled(disk):
        done = run("serve", data_dir=disk / "data", port=0, seconds=30)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "No space left" in line and str(disk) in line
