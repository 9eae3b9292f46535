"""A loopback proxy that loses requests, replies and streams at random."""

import random
import select
import socket
import socketserver
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from itertools import count
from urllib.parse import urlsplit

_ERROR_PAGE = b"HTTP/1.1 %d Gateway\r\nConnection: close\r\nContent-Length: 6\r\n\r\n<html>"


@contextmanager
def lossy_proxy(url, seed, rate=0.04, gateway=False):
    """Yields the proxy's URL, and a count of each kind of fault that it has made so far.

    As a `gateway` it answers a lost request with 502, and a late one with 504.
    """
    faults, connections = Counter(), count()

    def handle(client, *_):
        rng = random.Random(f"{seed} {next(connections)}")
        with (
            suppress(OSError),
            socket.create_connection(("127.0.0.1", urlsplit(url).port)) as server,
        ):
            for end in client, server:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if fault := _carry(client, server, rng, rate, gateway):
                faults[fault] += 1

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), handle) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_address[1]}", faults
        finally:
            proxy.shutdown()


def _carry(client, server, rng, rate, gateway):
    """Pass bytes both ways until an end closes, or until a fault, which is returned."""
    is_stream = is_socket = False
    while True:
        source = select.select([client, server], [], [])[0][0]
        data = source.recv(65536)
        if not data:
            return None
        if source is client:
            is_socket = is_socket or b"/socket" in data
            is_stream = is_socket or b"/stream" in data
        if rng.random() >= rate:
            (server if source is client else client).sendall(data)
        elif source is server:
            client.sendall(data[: rng.choice([0, rng.randrange(len(data))])])
            return "cut stream" if is_stream else "lost reply"
        elif not (is_socket or data.endswith(b"}")) or rng.random() < 0.3:
            if gateway:
                client.sendall(_ERROR_PAGE % 502)
            return "lost request"
        else:
            if gateway:
                client.sendall(_ERROR_PAGE % 504)
            # The client gives up, and its retry races the first copy.
            client.shutdown(socket.SHUT_RDWR)
            time.sleep(rng.uniform(0, 0.05))
            server.sendall(data)
            server.recv(1)
            return "late request"
