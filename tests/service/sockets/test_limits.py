"""Who may open a socket, and what one client can cost."""

import json
import time

import pytest
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode

from service.http import limits
from service.sockets import follows, websocket
from tests.rig.api import Api
from tests.rig.sockets import connection_to
from tests.rig.waiting import wait_until

HANDSHAKE = (
    b"GET /v1/socket HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def masked(data, opcode=Opcode.TEXT):
    return Frame(opcode, data).serialize(mask=True)


@pytest.fixture
def bare(local):
    """An open socket that answers no ping, and reads only when the test does."""
    with connection_to(local.app) as connection:
        connection.settimeout(60)
        connection.sendall(HANDSHAKE)
        yield connection


def rest_of(connection):
    return b"".join(iter(lambda: connection.recv(65536), b""))


def refused(open_socket, api, **more):
    with pytest.raises(InvalidStatus) as failure:
        open_socket(api, **more)
    return failure.value.response.status_code


def test_only_the_services_own_pages_and_listed_origins_may_open_it(make_local, open_socket):
    api = make_local(cors_origins="https://club.example").api
    for origin in None, "http://localhost", "https://club.example":
        open_socket(api, origin=origin).ask("ping")
    for origin in "https://other.example", "http://localhost:81", "null":
        assert refused(open_socket, api, origin=origin) == 403


def test_a_plain_request_or_a_wrong_token_is_refused(local, open_socket):
    assert local.api.refusal("GET", "/v1/socket") == (426, "upgrade_required")
    assert refused(open_socket, Api(local.api.http, "wrong")) == 401
    assert refused(open_socket, local.api, ticket="wrong") == 401


def test_a_message_may_be_as_long_as_a_body_and_come_in_fragments(local, open_socket):
    socket, longest = open_socket(local.api), '{"op": "ping"}'.ljust(websocket.MAX_MESSAGE)
    socket.link.send([longest[:5], longest[5:]])
    assert socket.receive()["op"] == "ok"
    socket.link.send(longest + " ")
    assert socket.close_code() == 1009


@pytest.mark.parametrize(
    ("frames", "code"),
    [
        (masked(b"{}", Opcode.BINARY), 1003),
        (masked(b'"\xff"'), 1007),
        (Frame(Opcode.TEXT, b"{}").serialize(mask=False), 1002),
        (masked(b"", Opcode.PONG) * (websocket.SPARE_FRAMES_A_MINUTE + 1), 1008),
    ],
    ids=["binary", "not UTF-8", "no mask", "a flood of pongs"],
)
def test_a_bad_frame_closes_it_with_the_reason(bare, frames, code):
    wait_until(lambda: bare.recv(4096).endswith(b"\r\n\r\n"))
    bare.sendall(frames)
    closing = rest_of(bare)
    assert (closing[0], int.from_bytes(closing[2:4])) == (0x88, code)


def test_a_silent_client_is_pinged_and_dropped_unless_it_answers(local, open_socket, monkeypatch):
    monkeypatch.setattr(websocket, "PING_SECONDS", 0.3)
    answering = open_socket(local.api)
    with connection_to(local.app) as silent:
        silent.sendall(HANDSHAKE)
        assert rest_of(silent).partition(b"\r\n\r\n")[2].startswith(b"\x89\x00\x89\x00\x88")
    answering.ask("ping")


def test_a_client_that_stops_reading_holds_up_nobody_and_is_dropped(
    local, pair, open_socket, monkeypatch
):
    ana, bo, table = pair
    reading = open_socket(bo)
    reading.ask("follow", table=table["id"], after=2)
    monkeypatch.setattr(websocket, "PING_SECONDS", 1)
    monkeypatch.setattr(websocket, "SILENT_PINGS", 10**6)
    with connection_to(local.app) as stalled:
        stalled.sendall(
            HANDSHAKE + masked(json.dumps({"op": "follow", "table": table["id"]}).encode())
        )
        wait_until(lambda: local.services.hub.listeners == 2)
        end = local.play_out(table, ana, bo)
        assert [reading.next()["version"] for _ in range(end["version"] - 2)][-1] == end["version"]
        wait_until(lambda: local.services.hub.listeners == 1)
        assert b'"status":"finished"' not in rest_of(stalled)


def test_a_client_that_reads_late_misses_nothing(local, pair, bare):
    ana, bo, table = pair
    bare.sendall(masked(json.dumps({"op": "follow", "table": table["id"]}).encode()))
    last, heard = local.play_out(table, ana, bo)["version"], b""
    while b'"status":"finished"' not in heard:
        heard += bare.recv(65536)
    versions = [int(rest.split(b",")[1][10:]) for rest in heard.split(b'"op":"update",')[1:]]
    assert versions == [*range(1, last + 1)]


def test_messages_share_the_callers_rate_with_requests(make_local, open_socket):
    local = make_local(rate_limits=True, requests_per_minute=5)
    local.pass_time(60 - time.time() % 60)
    (ana,) = local.players("Ana")
    socket = open_socket(ana)
    answers = [socket.send("ping") for _ in range(5)]
    assert [answer["op"] for answer in answers] == ["ok"] * 4 + ["error"]
    assert answers[-1]["problem"]["code"] == "rate_limited" and answers[-1]["retry_after"] > 0
    assert ana.refusal("GET", "/v1/me") == (429, "rate_limited")


@pytest.mark.parametrize("limit", [(limits, "MAX_STREAMS", 3), (follows, "MAX_FOLLOWS", 2)])
def test_follows_are_capped_and_give_their_places_back(make_local, open_socket, monkeypatch, limit):
    monkeypatch.setattr(*limit)
    local = make_local(rate_limits=True)
    (ana,) = local.players("Ana")
    first, second, third = (ana.open("me", "open")["id"] for _ in range(3))
    for _ in range(2):
        socket = open_socket(ana)
        for table in first, second, second:
            socket.ask("follow", table=table)
        assert socket.refusal("follow", table=third) == (429, "too_many_streams")
        socket.ask("unfollow", table=first)
        socket.ask("follow", table=third)
        socket.close()
        wait_until(lambda: not local.services.hub.listeners)
