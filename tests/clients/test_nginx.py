"""The set-up in docs/proxies.md does what that page says. Each control undoes a line of it."""

import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, nullcontext, suppress

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from service.processes.open_files import make_room_for
from tests.clients.test_outside_bot import BOT
from tests.rig.api import Api
from tests.rig.nginx import IMPATIENT, nginx_before
from tests.rig.sockets import Socket

STREAMS = 1000


def connect(nginx, context):
    plain = socket.create_connection(("127.0.0.1", nginx.port), timeout=30)
    plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return context.wrap_socket(plain, server_hostname="127.0.0.1")


def read_until(connection, wanted):
    """False if the connection ends first."""
    heard = b""
    while wanted not in heard and (more := connection.recv(65536)):
        heard += more
    return wanted in heard


def test_nginx_speaks_http_2_and_keeps_the_metrics_private(service_url):
    with nginx_before(service_url) as nginx:
        context = ssl.create_default_context()
        context.set_alpn_protocols(["h2", "http/1.1"])
        with connect(nginx, context) as connection:
            assert connection.selected_alpn_protocol() == "h2"
        assert httpx.get(f"{nginx.url}/readyz").status_code == 200
        assert httpx.get(f"{nginx.url}/metrics").status_code == 403


@pytest.mark.parametrize(
    "undone",
    [{}, {"worker_connections 16384": "worker_connections 768"}],
    ids=["as written", "control"],
)
@pytest.mark.long
def test_nginx_holds_a_thousand_streams_and_each_hears_at_once(service_url, undone):
    assert make_room_for(STREAMS) == STREAMS
    ana, bo = (Api(service_url).sign_up(name) for name in ("Ana", "Bo"))
    table = ana.open("me", "open", "open")
    ask = (
        f"GET /v1/tables/{table['id']}/stream HTTP/1.1\r\nHost: cards\r\nConnection: close\r\n\r\n"
    )
    with nginx_before(service_url, undone) as nginx, ExitStack() as stack:
        context, streams = ssl.create_default_context(), []
        with suppress(OSError):
            while len(streams) < STREAMS:
                stream = stack.enter_context(connect(nginx, context))
                stream.sendall(ask.encode())
                if not read_until(stream, b"id: 1\n"):
                    break
                streams.append(stream)
        assert 300 < len(streams) < 766 if undone else len(streams) == STREAMS
        bo.sit(table)
        assert all(read_until(stream, b"id: 2\n") for stream in streams)


@pytest.mark.parametrize(
    ("undone", "status"),
    [
        ({}, None),
        ({"proxy_set_header Upgrade $http_upgrade;": ""}, 426),
        ({"proxy_set_header Host $http_host;": ""}, 403),
    ],
    ids=["as written", "no upgrade", "no host"],
)
def test_a_page_plays_on_the_socket_through_nginx(service_url, undone, status):
    with nginx_before(service_url, undone) as nginx:
        ana = Api(nginx.url).sign_up()
        table = ana.open("me", "bot:random", options={"first_seat": 0})
        refused = pytest.raises(InvalidStatus, match=str(status)) if status else nullcontext()
        with refused, Socket(ana, origin=nginx.url) as socket:
            socket.ask("follow", table=table["id"], after=table["version"])
            assert socket.act(table)["version"] == socket.next()["version"]


@pytest.mark.parametrize("undone", [{}, {" emerg;": ";"}], ids=["as written", "control"])
def test_nginx_logs_no_ticket_or_invite_code_whatever_goes_wrong(serve, undone):
    with nginx_before(serve.url, IMPATIENT | undone) as nginx:
        ana = Api(nginx.url).sign_up()
        table = ana.open("me", "open", private=True)
        secrets = {"ticket": ana.post("/v1/me/tickets")["ticket"], "invite": table["invite"]}
        path, stranger = f"/v1/tables/{table['id']}/stream", Api(nginx.url)

        assert next(stranger.stream(path, **secrets))[0] == "1"
        assert stranger.send("GET", "/metrics", **secrets).status_code == 403
        assert stranger.send("POST", path, content=bytes(3 << 20), **secrets).status_code == 413
        serve.pause()
        assert stranger.send("GET", path, **secrets).status_code == 504
        serve.kill()
        assert stranger.send("GET", path, **secrets).status_code == 502
        nginx.wait_for(f"GET {path} 502")
        assert [secret in nginx.logs() for secret in secrets.values()] == [bool(undone)] * 2


@pytest.mark.long
def test_the_example_bot_plays_through_nginx_while_the_api_stalls_and_stops(serve):
    with nginx_before(serve.url, IMPATIENT) as nginx:
        serve.pause()
        command = [sys.executable, "-S", BOT, nginx.url, "tapas"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
            try:
                nginx.wait_for("POST /v1/players 504")
                serve.resume()
                nginx.wait_for("/actions 200")
                serve.kill()
                nginx.wait_for("/(actions|stream) 502")
                serve.start()
                told, _ = bot.communicate(timeout=120)
            finally:
                bot.kill()
    assert bot.returncode == 0
    assert "finished" in told and "'presence': 'away'" not in told
