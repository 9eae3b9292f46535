"""A real API process, capped in memory and CPU time, meets clients who send or read badly."""

import http.client
import json
import os
import resource
import socket
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from hosting.players.decider import MAX_TOKENS
from hosting.tournaments.roster import MAX_ROSTER_BYTES, MAX_ROSTER_LINES
from service.http.bodies import MAX_BODY
from service.http.limits import MAX_STREAMS
from tests.rig.api import Api
from tests.rig.commands import Command
from tests.rig.waiting import wait_until
from usecases.tables import MAX_ACTIVE_TABLES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="caps another process by prlimit")

MEGABYTE = 2**20
SPARE_MEMORY = 96 * MEGABYTE
MOST_CPU_SECONDS = 2


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Command("serve", data_dir=tmp_path_factory.mktemp("data"), rate_limits="on") as command:
        command.ana = Api(command.url).sign_up()
        command.worker = command.pids(" api")[-1]
        size = int(Path(f"/proc/{command.worker}/statm").read_text().split()[0])
        cap = size * resource.getpagesize() + SPARE_MEMORY
        resource.prlimit(command.worker, resource.RLIMIT_AS, (cap, cap))
        yield command


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def connect(service, receive_buffer=65536):
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
    client.settimeout(60)
    client.connect(("127.0.0.1", urlsplit(service.url).port))
    return client


def post(service, path, framing, pieces):
    """The problem that a request gets, once the process has shown how little it cost."""
    began = cpu_seconds(service.worker)
    head = f"POST {path} HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {service.ana.token}\r\n"
    with connect(service) as client, http.client.HTTPResponse(client) as reply:
        with suppress(ConnectionError):
            for piece in f"{head}{framing}\r\n\r\n".encode(), *pieces:
                client.sendall(piece)
        reply.begin()
        problem = json.load(reply)
    assert service.ana.get("/v1/me")
    assert cpu_seconds(service.worker) - began < MOST_CPU_SECONDS
    return problem["status"], problem["code"]


def post_whole(service, path, body):
    return post(service, path, f"Content-Length: {len(body)}", [body])


def test_a_huge_body_is_refused_before_it_is_sent(service):
    assert post(service, "/v1/players", "Content-Length: 9999999999", []) == (413, "body_too_large")


def test_a_huge_body_of_no_stated_length_is_never_held(service):
    chunks = [b"%x\r\n%s\r\n" % (MEGABYTE, b" " * MEGABYTE)] * (2 * SPARE_MEMORY // MEGABYTE)
    answer = post(service, "/v1/players", "Transfer-Encoding: chunked", chunks)
    assert answer == (413, "body_too_large")


def test_badly_framed_chunks_are_not_the_services_fault(service):
    answer = post(service, "/v1/players", "Transfer-Encoding: chunked", [b"zz\r\n"])
    assert answer == (400, "malformed_http")


@pytest.mark.parametrize(
    ("field", "code"),
    [
        (b'"options":' + b"[" * 30_000 + b"]" * 30_000, "malformed_json"),
        (b'"options":' + b'{"a":' * 500 + b"1" + b"}" * 500, "malformed_json"),
        (b'"bot_pace_ms":' + b"9" * 60_000, "malformed_json"),
        (b'"bot_pace_ms":' + b"9" * 4000, "invalid_request"),
        (b'"seats":[' + b"0," * 30_000 + b"0]", "invalid_request"),
        (b",".join(b'"%d":0' % number for number in range(7000)), "invalid_request"),
        (b'"options":{"card_set":"' + b"x" * 60_000 + b'"}', "invalid_setup"),
    ],
    ids=["deep list", "deep object", "digits", "huge number", "seats", "fields", "long text"],
)
def test_the_worst_that_fits_in_a_body_is_refused_cheaply(service, field, code):
    body = b'{"game":"tapas","seats":["me","open"],%s}' % field
    assert len(body) <= MAX_BODY
    assert post_whole(service, "/v1/tables", body)[1] == code


def test_a_name_of_endless_accents_is_refused_cheaply(service):
    body = json.dumps({"name": "a" + "\u0301\u0316" * 16_000}, ensure_ascii=False).encode()
    assert post_whole(service, "/v1/players", body) == (422, "invalid_name")


@pytest.mark.parametrize("filler", [b"\n", b",", b'"', b"x\n"], ids=str)
def test_the_worst_that_fits_in_a_roster_is_refused_cheaply(service, filler):
    cup = service.ana.post("/v1/tournaments", {"name": "Cup", "game": "tapas", "rounds": 1})
    path, body = f"/v1/tournaments/{cup['id']}/roster", b"name\n" + filler * MAX_ROSTER_BYTES
    assert post_whole(service, path, body[:MAX_ROSTER_BYTES]) == (422, "bad_roster")
    assert post_whole(service, path, body) == (413, "body_too_large")


def test_a_roster_of_too_many_entrants_is_refused_before_any_player_is_made(service):
    cup = service.ana.post("/v1/tournaments", {"name": "Cup", "game": "tapas", "rounds": 1})
    body = b"name\n" + b"".join(b"Player %d\n" % row for row in range(MAX_ROSTER_LINES - 1))
    path = f"/v1/tournaments/{cup['id']}/roster"
    assert post_whole(service, path, body) == (409, "tournament_full")


@pytest.mark.parametrize(
    ("path", "framing", "answer"),
    [
        ("/" + "x" * MEGABYTE, "A: b", (414, "url_too_long")),
        ("/v1/players", "A: " + "b" * MEGABYTE, (431, "headers_too_large")),
        ("/v1/players", "A: b\r\n" * 100_000 + "A: b", (431, "headers_too_large")),
        ("/v1/me/tokens", "Idempotency-Key: " + "k" * 8000, (400, "bad_request")),
    ],
    ids=["URL", "long header", "many headers", "key"],
)
def test_a_huge_head_is_refused_cheaply(service, path, framing, answer):
    assert post(service, path, framing, []) == answer


@pytest.mark.parametrize("query", ["wait=61", "wait=inf", "limit=201", "after=" + "9" * 30])
def test_a_wait_or_a_page_past_its_limit_is_refused(service, query):
    path = f"/v1/tables/{service.ana.open('me', 'open')['id']}/events?{query}"
    assert service.ana.refusal("GET", path) == (422, "invalid_request")


def test_a_reader_who_stops_is_dropped_and_holds_nobody_up(service):
    def open_streams():
        text = ana.send("GET", "/metrics").text
        return float(text.partition("\nsobremesa_open_streams ")[2].split()[0])

    ana = service.ana
    table = ana.play_out(ana.open(*["bot:random"] * 4))
    path = f"/v1/tables/{table['id']}/stream"
    with connect(service, receive_buffer=2048) as slow:
        slow.sendall(f"GET {path} HTTP/1.1\r\nHost: a\r\n\r\n".encode())
        wait_until(lambda: open_streams() == 1)
        assert len(list(ana.stream(path))) == table["version"]
        assert ana.act(ana.open("me", "bot:random", options={"first_seat": 0}))
        assert open_streams() == 1
        wait_until(lambda: open_streams() == 0, "the slow reader to be dropped")
        received = b"".join(iter(lambda: slow.recv(65536), b""))
    assert 0 < received.count(b"\ndata: ") < table["version"]


@pytest.mark.long
def test_one_player_may_take_all_their_tokens_tables_and_streams_and_no_more(service):
    bo, new_table = Api(service.url).sign_up(), {"game": "tapas", "seats": ["me", "open"]}
    for _ in range(MAX_TOKENS - 1):
        bo.post("/v1/me/tokens")
    assert bo.refusal("POST", "/v1/me/tokens") == (409, "too_many_tokens")
    for _ in range(MAX_ACTIVE_TABLES):
        bo.post("/v1/tables", new_table)
    wait_until(lambda: len(bo.items("/v1/me/tables", limit=200)) == MAX_ACTIVE_TABLES)
    assert bo.refusal("POST", "/v1/tables", new_table) == (409, "too_many_tables")

    head = f"GET /v1/me/stream HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {bo.token}\r\n\r\n"
    with ExitStack() as streams:
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        streams.callback(resource.setrlimit, resource.RLIMIT_NOFILE, (soft, hard))
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * MAX_STREAMS), hard))
        for _ in range(MAX_STREAMS):
            client = streams.enter_context(connect(service))
            client.sendall(head.encode())
            assert client.recv(12) == b"HTTP/1.1 200"
        assert bo.refusal("GET", "/v1/me/stream") == (429, "too_many_streams")
        assert service.ana.get("/v1/me")
