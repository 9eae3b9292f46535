"""A client of the socket, over a real connection or to a `Local` in this process."""

import json
import socket
import threading
from contextlib import suppress
from itertools import count
from urllib.parse import urlencode

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect, unix_connect
from werkzeug.test import EnvironBuilder


class Socket:
    """The socket of an `Api`. `news` holds what came while an answer was awaited."""

    def __init__(self, api, origin=None, seconds=60, **query):
        self._seconds = seconds
        headers = {"Authorization": f"Bearer {api.token}"} if api.token else {}
        url = f"ws{str(api.http.base_url).rstrip('/')[4:]}/v1/socket?{urlencode(query)}"
        terms = {"additional_headers": headers, "origin": origin, "max_size": None}
        terms |= {"max_queue": None, "ping_interval": None, "close_timeout": 1, "proxy": None}
        terms["open_timeout"] = seconds
        if isinstance(transport := getattr(api.http, "_transport", None), httpx.WSGITransport):
            opening = unix_connect(uri=url, sock=connection_to(transport.app), **terms)
        else:
            opening = connect(url, **terms)
        self.link, self.news, self._refs = opening.__enter__(), [], count(1)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.link.close()

    def receive(self):
        return json.loads(self.link.recv(self._seconds))

    def send(self, op, **fields):
        """The answer, whatever it is."""
        ref = next(self._refs)
        self.link.send(json.dumps({"op": op, "ref": ref, **fields}))
        while (message := self.receive()).get("ref") != ref:
            self.news.append(message)
        return message

    def ask(self, op, **fields):
        answer = self.send(op, **fields)
        assert answer["op"] == "ok", answer
        return answer

    def refusal(self, op, **fields):
        problem = self.send(op, **fields)["problem"]
        return problem["status"], problem["code"]

    def act(self, table, action=None):
        prompt = table["prompt"]
        action = action or prompt["actions"][0]
        return self.ask("act", table=table["id"], prompt=prompt["id"], action=action)

    def next(self):
        return self.news.pop(0) if self.news else self.receive()

    def close_code(self):
        """Read to the end."""
        try:
            while True:
                self.news.append(self.receive())
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code


def connection_to(app):
    """One end of a connection, whose first request the app answers as under gunicorn."""
    client, server = socket.socketpair()
    threading.Thread(target=_serve, args=(app, server), daemon=True).start()
    return client


def _serve(app, connection):
    def start(status, headers):
        lines = [f"HTTP/1.1 {status}", *(f"{name}: {value}" for name, value in headers), "\r\n"]
        connection.sendall("\r\n".join(lines).encode())

    with connection, suppress(OSError):
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            head += connection.recv(1) or b"\r\n\r\n"
        first, *headers = head.decode().strip().split("\r\n")
        environ = EnvironBuilder(
            first.split()[1],
            headers=[header.split(": ", 1) for header in headers],
            environ_base={"REMOTE_ADDR": "127.0.0.1", "gunicorn.socket": connection},
        ).get_environ()
        body = app(environ, start)
        for piece in body:
            connection.sendall(piece)
        body.close()
