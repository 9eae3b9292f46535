"""The API's server turns away clients that are slow, or that do not speak HTTP."""

import http.client
import json
import socket
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import httpx
import pytest
from werkzeug.exceptions import RequestTimeout

from service.processes import api_worker


@pytest.fixture
def ends(monkeypatch):
    """The server's and the client's end of a connection, with a short limit."""
    monkeypatch.setattr(api_worker, "REQUEST_SECONDS", 0.1)
    ours, theirs = socket.socketpair()
    with api_worker.Connection(fileno=ours.detach()) as server, theirs:
        yield server, theirs


@contextmanager
def trickling(client):
    """A byte at a time, each well within the limit, for at most ten seconds."""
    stop = threading.Event()

    def send():
        with suppress(OSError):
            for _ in range(1000):
                client.send(b"x")
                if stop.wait(0.01):
                    return

    thread = threading.Thread(target=send)
    thread.start()
    yield
    stop.set()
    thread.join()


def test_headers_that_trickle_in_are_hung_up_on(ends):
    server, client = ends
    with trickling(client):
        assert len(b"".join(iter(lambda: server.recv(100), b""))) < 1000


def test_a_body_that_trickles_in_is_a_408(ends):
    server, client = ends
    server.answering = True
    with trickling(client), pytest.raises(RequestTimeout):
        while server.recv(100):
            pass


def test_a_client_that_stops_reading_is_dropped(ends):
    server, client = ends
    client.send(b"GET")
    server.recv(100)
    with pytest.raises(BrokenPipeError):
        server.sendall(b"x" * 10_000_000)


def test_replies_with_no_body_and_files_arrive_whole(service_url):
    with httpx.Client(base_url=service_url) as client:
        page = client.get("/")
        assert page.text.lower().startswith("<!doctype html>")
        assert client.head("/").headers["Content-Length"] == str(len(page.content))
        assert client.get("/", headers={"If-None-Match": page.headers["ETag"]}).status_code == 304


def exchange(url, request):
    with socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=60) as client:
        client.sendall(request)
        with http.client.HTTPResponse(client) as reply:
            reply.begin()
            assert reply.headers["Content-Type"] == "application/problem+json"
            return reply.status, json.load(reply)["code"]


@pytest.mark.parametrize(
    ("request_bytes", "answer"),
    [
        (b"hello\r\n\r\n", (400, "malformed_http")),
        (b"GET / HTTP/1.1\r\nno colon\r\n\r\n", (400, "malformed_http")),
        (b"GET /" + b"x" * 5000 + b" HTTP/1.1\r\n\r\n", (414, "url_too_long")),
        (b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 200 + b"\r\n", (431, "headers_too_large")),
    ],
    ids=["no request line", "bad header", "long URL", "many headers"],
)
def test_what_is_not_http_gets_a_problem_document(service_url, request_bytes, answer):
    assert exchange(service_url, request_bytes) == answer


@pytest.mark.long
def test_a_body_that_never_ends_gets_a_problem_document(service_url):
    head = b"POST /v1/players HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
    assert exchange(service_url, head + b"Content-Length: 20\r\n\r\n{")[0] == 408
