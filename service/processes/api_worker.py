"""gunicorn's gevent worker, with the limits on slow clients of docs/limits.md, and a quick stop.

gunicorn does not document the methods that are overridden here, so what we assume of them is
checked in tests/service/processes/test_gunicorn_hooks.py.
"""

import contextlib
import errno
import signal
import time
from functools import partial
from http import HTTPStatus
from typing import Any

import gevent
import msgspec
from gevent import socket
from gevent.event import Event
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker
from werkzeug.exceptions import RequestTimeout

from events.refusals import Refusal
from service.http import problems
from service.http.headers import new_request_id
from service.metrics import OPEN_STREAMS
from service.processes.child import die_with_parent

IDLE_SECONDS = 75.0
"""Longer than the minute for which proxies keep a connection, so that they close it first."""
REQUEST_SECONDS = 20.0
"""From a request's first byte to its last, and for a client to take each piece of a reply."""
MAX_UNANSWERED_BYTES = 4 * 2**20
"""Bytes read between two answers. gunicorn would read a refused body to its end, however long."""

_REFUSALS = (
    (errors.LimitRequestLine, problems.UrlTooLong),
    (errors.LimitRequestHeaders, problems.HeadersTooLarge),
    (errors.ParseException, problems.MalformedHttp),
)


class Connection(socket.socket):
    """A client's socket, on which a request must arrive whole within a limit."""

    deadline: float | None = None
    """When the request must be in. None between requests."""
    answering = False
    """Whether the app is handling a request, and so can still reply with an error."""
    received = 0
    """Bytes read since the last answer."""
    is_shut = False
    """Whether it must carry no further request, as after a WebSocket has used it."""

    def shutdown(self, how: int) -> None:
        self.is_shut = True
        super().shutdown(how)

    def recv(self, *args: Any) -> bytes:
        if self.received > MAX_UNANSWERED_BYTES and not self.answering:
            return b""
        left = self.deadline - time.monotonic() if self.deadline else IDLE_SECONDS
        self.settimeout(max(left, 0.001))
        try:
            data: bytes = super().recv(*args)
        except TimeoutError:
            self.shutdown(socket.SHUT_RD)
            if self.answering:
                raise RequestTimeout(f"Send the request within {REQUEST_SECONDS:g} s.") from None
            return b""
        finally:
            self.settimeout(REQUEST_SECONDS)
        self.deadline = self.deadline or time.monotonic() + REQUEST_SECONDS
        self.received += len(data)
        return data

    def sendall(self, data: Any, flags: int = 0) -> None:
        try:
            # One call nearly always takes it all, and gevent's loop costs half as much again.
            if (sent := self.send(data, flags)) < len(data):
                super().sendall(data[sent:], flags)
        except TimeoutError:
            # gunicorn closes quietly on EPIPE, and logs a traceback for a timeout.
            raise BrokenPipeError(errno.EPIPE, "the client stopped reading") from None


class ApiWorker(GeventWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        die_with_parent(signal.SIGKILL)
        self._stopping = Event()
        self._connections: dict[Connection, Any] = {}
        super().init_process()

    def run(self) -> None:
        """gunicorn's loop would let idle connections and streams hold up a stop to its limit."""
        (listener,) = self.sockets
        pool = Pool(self.worker_connections)
        server = StreamServer(listener, handle=partial(self.handle, listener), spawn=pool)
        server.max_accept = 1  # One at a time shares connections out evenly among the workers.
        server.start()
        hub = self.app.services.hub
        while not self._stopping.wait(0.5):
            self.notify()
            OPEN_STREAMS.set(hub.listeners)
        self.alive = False
        server.close()
        hub.close()
        for connection, handler in list(self._connections.items()):
            if not connection.answering and connection.deadline is None:
                handler.kill(block=False)
        pool.join(self.cfg.graceful_timeout - 1)

    def handle_exit(self, _signal: int, _frame: object) -> None:
        """Wake `run` from the event loop, since a signal handler must not switch greenlets."""
        gevent.get_hub().loop.run_callback_threadsafe(self._stopping.set)

    handle_quit = handle_exit

    def timeout_ctx(self) -> contextlib.nullcontext[None]:
        """gunicorn has one timer for both idling and sending headers. `Connection` has two."""
        return contextlib.nullcontext()

    def handle(self, listener: socket.socket, client: socket.socket, address: Any) -> None:
        """Called once a connection. gunicorn itself puts no limit on a slow body or reader."""
        connection = Connection(client.family, client.type, fileno=client.detach())
        self._connections[connection] = gevent.getcurrent()
        try:
            super().handle(listener, connection, address)
        finally:
            del self._connections[connection]

    def handle_request(self, name: Any, request: Any, client: Connection, address: Any) -> None:
        """Called once a request, after its headers. The limits start again when it returns."""
        client.answering = True
        try:
            super().handle_request(name, request, client, address)
        finally:
            client.answering, client.deadline, client.received = False, None, 0
        if not self.alive or client.is_shut:
            raise StopIteration  # gunicorn's way to close a connection.

    def handle_error(self, request: Any, client: Connection, address: Any, error: Any) -> None:
        """gunicorn would answer bad HTTP in HTML, and log the line at fault, token and all."""
        for kind, refusal in _REFUSALS:
            if isinstance(error, kind):
                with contextlib.suppress(OSError):
                    client.sendall(_reply(refusal(str(error))))
                return
        if isinstance(error, Exception):
            super().handle_error(request, client, address, error)


def _reply(refusal: Refusal) -> bytes:
    problem = problems.problem_of(refusal, new_request_id())
    body = msgspec.json.encode(problem)
    return (
        f"HTTP/1.1 {problem.status} {HTTPStatus(problem.status).phrase}\r\n"
        f"Content-Type: {problems.PROBLEM_JSON}\r\nContent-Length: {len(body)}\r\n"
        f"X-Request-Id: {problem.request_id}\r\nConnection: close\r\n\r\n"
    ).encode() + body
