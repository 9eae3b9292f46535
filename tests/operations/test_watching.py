"""Metrics add up across processes, and `sobremesa status` says the same to a person."""

import os
import resource
import signal
import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.rig.api import Api
from tests.rig.commands import Command, run
from tests.rig.redis_server import free_port
from tests.rig.waiting import wait_until


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Command("serve", data_dir=tmp_path_factory.mktemp("data"), api_processes=2) as command:
        yield command


def metric(url, name, **labels):
    text = httpx.get(f"{url}/metrics", timeout=30).text
    return sum(
        sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == f"sobremesa_{name}" and labels.items() <= sample.labels.items()
    )


def status(*arguments):
    done = run("status", *arguments)
    return done.returncode, {line[:14].strip(): line[14:] for line in done.stdout.splitlines()}


def open_streams(stack, url, table, count):
    streams = []
    for _ in range(count):
        stream = stack.enter_context(
            socket.create_connection(("127.0.0.1", urlsplit(url).port), 60)
        )
        stream.sendall(f"GET /v1/tables/{table['id']}/stream HTTP/1.1\r\nHost: a\r\n\r\n".encode())
        streams.append(stream)
    return streams


def read_until(stream, wanted):
    received = b""
    while wanted not in received:
        more = stream.recv(65536)
        assert more, received
        received += more


def test_requests_are_counted_by_route_whichever_process_took_them(service):
    for n in range(30):
        httpx.get(f"{service.url}/v1/games/no-game-{n}", timeout=30)
        httpx.request("ODD" + "X" * (n % 10), f"{service.url}/no-route-{n}", timeout=30)
    route = {"method": "GET", "route": "/v1/games/<game>"}
    assert metric(service.url, "requests_total", **route, status="404") == 30
    assert metric(service.url, "request_seconds_count", **route) == 30
    assert metric(service.url, "requests_total", method="", route="", status="404") == 30


def test_the_streams_of_a_killed_process_are_no_longer_counted(service):
    table = Api(service.url).sign_up().open("me", "open")
    with ExitStack() as stack:
        open_streams(stack, service.url, table, 20)
        wait_until(lambda: metric(service.url, "open_streams") == 20)
        assert status("--data-dir", service.settings["data_dir"])[1]["Open streams"] == "20"
        for pid in service.pids(" api "):
            os.kill(pid, signal.SIGKILL)
        wait_until(lambda: metric(service.url, "open_streams") == 0, ignoring=httpx.HTTPError)


def test_work_that_waits_shows_as_queued_and_late(service):
    def stall(word, signal_number):
        for pid in service.pids(word):
            os.kill(pid, signal_number)

    ana = Api(service.url).sign_up()
    stall(" worker ", signal.SIGSTOP)
    for _ in range(3):  # Each by another player, since one player's tables take turns.
        ana.sign_up().open("bot:random", "bot:random")
    wait_until(lambda: metric(service.url, "queue_depth", lane="quick") >= 2)
    stall(" projector", signal.SIGSTOP)
    ana.open("me", "open")
    for name in "projection_lag_seconds", "overdue_seconds":
        wait_until(lambda name=name: metric(service.url, name) > 1)
    _, rows = status("--data-dir", service.settings["data_dir"])
    assert rows["Projections"].endswith("s behind") and rows["Work"].endswith("s behind")

    service.resume()
    wait_until(lambda: metric(service.url, "overdue_seconds") == 0)
    wait_until(lambda: metric(service.url, "projection_lag_seconds") == 0)


def test_status_tells_a_running_service_from_a_stopped_one(service):
    folder = service.settings["data_dir"]
    code, rows = status("--data-dir", folder)
    assert (code, rows["API"], "Warning" in rows) == (0, f"up at {service.url}", False)
    with ExitStack() as stack:
        (stream,) = open_streams(
            stack, service.url, Api(service.url).sign_up().open("me", "open"), 1
        )
        read_until(stream, b"id: 1")
        assert service.stop() == 0
        read_until(stream, b"0\r\n\r\n")  # The stream was ended, not cut.
    code, rows = status("--data-dir", folder)
    assert (code, rows["API"]) == (1, "not running")
    service.start()


def test_status_makes_no_data_folder(tmp_path):
    done = run("status", "--data-dir", tmp_path / "misspelt")
    assert done.returncode == 1 and "holds no data" in done.stderr
    assert not list(tmp_path.iterdir())


def test_a_worker_on_its_own_offers_its_counters(redis_url):
    port = free_port()
    with Command("worker", "--metrics-port", port, redis_url=redis_url):
        reply = wait_until(lambda: httpx.get(f"http://127.0.0.1:{port}"), ignoring=httpx.HTTPError)
        assert "sobremesa_job_failures_total 0.0" in reply.text


@pytest.mark.long
def test_three_thousand_streams_fit_under_the_usual_allowance_of_open_files(tmp_path):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, (soft, hard))
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, hard))
        service = stack.enter_context(Command("serve", data_dir=tmp_path))
        resource.setrlimit(resource.RLIMIT_NOFILE, (4096, hard))
        ana = Api(service.url).sign_up()
        table = ana.open("me", "open")
        streams = open_streams(stack, service.url, table, 3000)
        for stream in streams:
            read_until(stream, b"id: 1")
        ana.sign_up("Bo").sit(table)
        for stream in streams:
            read_until(stream, b"id: 2")
        assert service.stop() == 0
