"""What `ApiWorker` assumes of gunicorn's internals. These fail if a new gunicorn differs."""

import inspect
import os
from unittest.mock import Mock

import gevent
import pytest
from gevent import socket
from gunicorn.config import Config
from gunicorn.sock import TCPSocket
from gunicorn.workers.ggevent import GeventWorker

from service.processes import api_worker
from service.processes.api_worker import ApiWorker

GET = b"GET / HTTP/1.1\r\nHost: a\r\n\r\n"


class Served:
    """One connection to a worker in this process. Its app replies with `self.body()`."""

    def __init__(self):
        self.config, self.log, self.body = Config(), Mock(), lambda: b"done"
        self.worker = ApiWorker(0, os.getppid(), [], None, 30, self.config, self.log)
        self.worker.wsgi, self.worker._connections = self.app, {}
        self.listener = socket.socket()
        self.listener.bind(("127.0.0.1", 0))
        self.listener.listen()
        self.client = socket.create_connection(self.listener.getsockname(), timeout=20)
        self.handler = gevent.spawn(self.worker.handle, self.listener, *self.listener.accept())

    def app(self, environ, start_response):
        self.connection = environ["gunicorn.socket"]
        self.was_answering = self.connection.answering
        body = self.body()
        start_response("200 OK", [("Content-Length", str(len(body)))])
        return [body]

    def ask(self, request=GET):
        self.client.sendall(request)
        reply = b""
        while not reply.endswith(b"done"):
            reply += (piece := self.client.recv(1000))
            assert piece, "the connection was closed"

    def closes_quietly(self):
        self.handler.get(timeout=20)
        return not (self.log.exception.called or self.log.error.called or self.log.warning.called)


@pytest.fixture
def served():
    served = Served()
    yield served
    served.handler.kill()
    for opened in served.client, served.listener, served.worker.tmp:
        opened.close()


@pytest.mark.parametrize("name", [name for name in vars(ApiWorker) if not name.startswith("_")])
def test_each_method_overrides_one_of_gunicorns_with_as_many_parameters(name):
    ours, theirs = (inspect.signature(getattr(kind, name)) for kind in (ApiWorker, GeventWorker))
    assert len(ours.parameters) == len(theirs.parameters)


def test_each_request_runs_on_our_connection_and_starts_its_limits_again(served):
    for _ in range(2):
        served.ask()
        connection = served.connection
        assert served.was_answering
        assert (connection.answering, connection.deadline, connection.received) == (False, None, 0)


def test_our_idle_limit_applies_and_gunicorns_does_not(served, monkeypatch):
    monkeypatch.setattr(served.config.settings["keepalive"], "value", 0.01)
    served.ask()
    served.handler.join(0.1)
    monkeypatch.setattr(api_worker, "IDLE_SECONDS", 0.01)
    served.ask()
    assert served.closes_quietly()


def test_a_body_that_the_app_left_unread_is_read_only_up_to_the_limit(served, monkeypatch):
    monkeypatch.setattr(api_worker, "MAX_UNANSWERED_BYTES", 100)
    monkeypatch.setattr(api_worker, "REQUEST_SECONDS", 600)
    served.ask(b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 1000000\r\n\r\n")
    served.client.sendall(b"x" * 1000)
    assert served.closes_quietly()


def test_a_client_that_stops_reading_is_dropped_with_nothing_logged(served, monkeypatch):
    monkeypatch.setattr(api_worker, "REQUEST_SECONDS", 0.05)
    served.body = lambda: bytes(50_000_000)
    served.client.sendall(GET)
    assert served.closes_quietly()


def test_a_stop_during_a_request_closes_the_connection_after_the_reply(served):
    def stop():
        served.worker.alive = False
        return b"done"

    served.body = stop
    served.ask()
    assert served.closes_quietly()


def test_a_replys_body_is_not_held_back_until_its_head_is_acknowledged(served):
    """gunicorn writes the two apart, so without TCP_NODELAY each reply could wait 40 ms."""
    address = served.listener.getsockname()
    listener = TCPSocket(address, served.config, served.log, fd=os.dup(served.listener.fileno()))
    with socket.create_connection(address), served.listener.accept()[0] as accepted:
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
    listener.close()
