"""A loopback relay in front of a port, which plays the part of a bad network."""

import socket
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass

REQUESTS, REPLIES = "requests", "replies"


@dataclass(eq=False)
class _Link:
    client: socket.socket
    source: str
    forgotten: bool = False


class Relay:
    def __init__(self, target_port):
        self.target_port = target_port
        """Where new connections go. Those that are open stay where they are."""
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=512)
        self.port = self._listener.getsockname()[1]
        self.losing_replies = False
        """While set, a request still arrives, and its connection is cut in place of the reply."""
        self._links = set()
        self._holes = []
        self._changed = threading.Condition()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _cut(self._listener)
        self.cut()
        self._listener.close()

    def cut(self):
        _cut(*(link.client for link in self._links.copy()))

    def forget(self):
        """Leave each open connection silent for good, as a firewall that restarts does."""
        for link in self._links.copy():
            link.forgotten = True

    @contextmanager
    def black_hole(self, directions=(REQUESTS, REPLIES), sources=None):
        """Nothing passes, and nobody is told. What was sent arrives late, as TCP sends it again.

        With `sources`, it holds only for the clients at those loopback addresses.
        """
        hole = (directions, sources)
        with self._changed:
            self._holes = [*self._holes, hole]
        try:
            yield
        finally:
            with self._changed:
                self._holes = [other for other in self._holes if other is not hole]
                self._changed.notify_all()

    def _is_open(self, link, *wanted):
        return not any(
            set(wanted) & set(directions) and (sources is None or link.source in sources)
            for directions, sources in self._holes
        )

    def _wait_until_open(self, link, *directions):
        with self._changed:
            self._changed.wait_for(lambda: self._is_open(link, *directions))

    def _accept(self):
        with suppress(OSError):
            while True:
                client, (source, _) = self._listener.accept()
                link = _Link(client, source)
                threading.Thread(target=self._join, args=(link,), daemon=True).start()

    def _join(self, link):
        with link.client as client, suppress(OSError):
            if not self._is_open(link, REQUESTS, REPLIES):
                # A real network would never have let it connect, so none of it may arrive.
                self._wait_until_open(link, REQUESTS, REPLIES)
                return
            with socket.create_connection(("127.0.0.1", self.target_port)) as server:
                for end in client, server:
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._links.add(link)
                forth = (link, client, server, REQUESTS)
                requests = threading.Thread(target=self._carry, args=forth, daemon=True)
                requests.start()
                self._carry(link, server, client, REPLIES)
                requests.join()
        self._links.discard(link)

    def _carry(self, link, source, sink, direction):
        with suppress(OSError):
            while data := source.recv(65536):
                if direction == REPLIES and self.losing_replies:
                    break
                if self._holes:
                    self._wait_until_open(link, direction)
                if not link.forgotten:
                    sink.sendall(data)
        self._wait_until_open(link, direction)
        if direction == REQUESTS or not link.forgotten:
            _cut(source, sink)


def _cut(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
