"""`sobremesa serve` as an operator meets it: starting, refusing, recovering and stopping."""

import os
import signal
import socket

import httpx
import pytest

from tests.rig.commands import Command, run
from tests.rig.redis_server import RedisServer, free_port
from tests.rig.waiting import wait_until


def ready(service):
    return httpx.get(f"{service.url}/readyz", timeout=30).status_code == 200


def sign_up(service):
    reply = httpx.post(f"{service.url}/v1/players", json={"name": "Ana"}, timeout=30)
    assert reply.status_code == 201
    return {"Authorization": f"Bearer {reply.json()['token']}"}


def knows(service, player):
    return httpx.get(f"{service.url}/v1/me", headers=player, timeout=30).status_code == 200


def refusal(*arguments, **settings):
    done = run(*arguments, **settings)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line


def test_ctrl_c_stops_everything_without_a_word_and_keeps_the_data(tmp_path):
    awkward = tmp_path / ("a long, long name " * 6) / "añejo 100% #1?"
    with Command("serve", data_dir=awkward, log_level="warning") as service:
        ana = sign_up(service)
        with httpx.Client() as idle:
            idle.get(f"{service.url}/healthz")
            service.signal_all(signal.SIGINT)
            assert service.process.wait(60) == 0
        assert (service.processes(), service.log()) == ({}, "")
        assert knows(service.start(), ana)
        assert service.stop(signal.SIGTERM) == 0
        assert (service.processes(), service.log()) == ({}, "")


def test_each_child_that_dies_is_started_again(serve):
    ana = sign_up(serve)
    before = serve.processes()
    for pid in before.keys() - {serve.process.pid}:
        os.kill(pid, signal.SIGKILL)

    def all_new():
        now = serve.processes()
        return now.keys() & before.keys() == {serve.process.pid} and len(now) == len(before)

    wait_until(all_new, "a new process for each dead one")
    wait_until(lambda: ready(serve))
    assert knows(serve, ana)


def test_it_comes_up_after_only_the_parent_was_killed(serve):
    ana = sign_up(serve)
    serve.pause()  # Stopped, the children cannot leave by themselves.
    orphans = serve.processes().keys()
    serve.stop(signal.SIGKILL)
    assert knows(serve.start(), ana)
    assert not orphans & serve.processes().keys()


def test_a_torn_write_does_not_stop_the_next_start_but_damage_is_left_alone(serve, tmp_path):
    ana = sign_up(serve)
    serve.kill()
    (file,) = tmp_path.glob("data/redis/appendonlydir/*.incr.aof")
    whole = file.read_bytes()
    file.write_bytes(whole + b"*1\r\n$5\r\nMULTI\r\n*5\r\n$4\r\nXA" + b"\0" * 512)
    assert knows(serve.start(), ana)
    assert "unfinished write" in serve.log()

    serve.kill()
    file.write_bytes(b"damage" + whole)
    assert "redis.log ends: " in refusal("serve", data_dir=tmp_path / "data", port=0)
    assert file.read_bytes() == b"damage" + whole


def test_a_second_serve_on_one_folder_is_told_who_holds_it(serve, tmp_path):
    line = refusal("serve", "--data-dir", tmp_path / "data", "--port", 0)
    assert f"in use by `sobremesa serve` (process {serve.process.pid})" in line
    assert ready(serve)


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"port {port} is in use" in refusal("serve", "--port", port, data_dir=tmp_path)


def test_a_data_folder_that_is_a_file_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "it is a file" in refusal("serve", "--data-dir", tmp_path / "file")


def test_a_bad_setting_is_named():
    done = run("serve", rate_limits="perhaps")
    assert done.returncode == 2 and "SOBREMESA_RATE_LIMITS" in done.stderr


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("127.0.0.1:{}", "a Redis URL starts with"),
        ("redis://:s3cret@127.0.0.1:{}", "cannot use Redis"),
        ("redis+cluster://127.0.0.1:{}", "the queue cannot run on a Cluster"),
    ],
)
def test_an_outside_redis_that_cannot_work_gets_one_line(tmp_path, url, cause):
    line = refusal("serve", "--redis-url", url.format(free_port()), data_dir=tmp_path, port=0)
    assert cause in line and "s3cret" not in line


def test_an_outside_redis_that_can_lose_moves_is_warned_of_and_left_running(tmp_path):
    with (
        RedisServer("--maxmemory-policy", "allkeys-lru") as redis,
        Command("serve", "--redis-url", redis.url, data_dir=tmp_path) as service,
    ):
        assert service.log().count("appendonly no") == 1
        assert "maxmemory-policy allkeys-lru" in service.log()
        assert not service.pids("-server")
        assert service.stop() == 0 and redis.client.ping()
