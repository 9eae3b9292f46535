"""A loopback relay in front of a port, which can lose replies and cut connections."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, target_port):
        self._target = ("127.0.0.1", target_port)
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=512)
        self.port = self._listener.getsockname()[1]
        self.losing_replies = False
        """While set, a request still arrives, and its connection is cut in place of the reply."""
        self._ends = set()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _cut(self._listener, *self._ends)
        self._listener.close()

    def cut(self):
        _cut(*self._ends)

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._join, args=(client,), daemon=True).start()

    def _join(self, client):
        with client, suppress(OSError), socket.create_connection(self._target) as server:
            for end in client, server:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._ends.add(client)
            requests = threading.Thread(target=self._carry, args=(client, server), daemon=True)
            requests.start()
            self._carry(server, client, replies=True)
            requests.join()
        self._ends.discard(client)

    def _carry(self, source, sink, replies=False):
        with suppress(OSError):
            while (data := source.recv(65536)) and not (replies and self.losing_replies):
                sink.sendall(data)
        _cut(source, sink)


def _cut(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
