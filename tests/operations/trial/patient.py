"""A client that does as the guide says: it sends a request again until it has an answer."""

import itertools
import json
import time
from contextlib import closing
from types import SimpleNamespace

import httpx
from websockets.exceptions import WebSocketException

from tests.rig.api import Api
from tests.rig.sockets import Socket

PATIENCE_SECONDS = 120
_REPLY_SECONDS = 4
_BROKEN = (WebSocketException, OSError, EOFError)


class PatientHttp:
    """Stands in for an `Api`'s HTTP client, and turns to the next server on each try."""

    def __init__(self, urls):
        self._urls = itertools.cycle(urls)
        self._http = httpx.Client(timeout=_REPLY_SECONDS, limits=httpx.Limits(max_connections=None))
        self.retries = 0

    def request(self, method, path, **more):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                reply = self._http.request(method, next(self._urls) + path, **more)
                if reply.status_code != 503:
                    return reply
                last = reply.text
            except httpx.TransportError as error:
                last = repr(error)
            assert time.monotonic() < deadline, f"{method} {path} was never answered: {last}"
            self.retries += 1
            time.sleep(0.1)

    def follow(self, table_id, stop):
        """Each message of a table's stream, across broken connections, until it says no more."""
        last_id = "0"
        while not stop.is_set():
            url = f"{next(self._urls)}/v1/tables/{table_id}/stream"
            try:
                with self._http.stream("GET", url, headers={"Last-Event-ID": last_id}) as reply:
                    if reply.status_code == 204:
                        return
                    assert reply.status_code in (200, 503), f"a stream answered {reply.status_code}"
                    for line in reply.iter_lines():
                        if line.startswith("data: "):
                            message = json.loads(line[6:])
                            last_id = str(message["version"])
                            yield message
            except httpx.TransportError:
                pass
            time.sleep(0.1)

    def follow_on_socket(self, table_id, stop):
        """As `follow`. A socket says nothing when a table is over, so its last status tells."""
        version, socket = 0, PatientSocket(self)
        with closing(socket):
            while not stop.is_set():
                if socket.link is None:
                    answer = socket.send("follow", table=table_id, after=version)
                    assert answer["op"] == "ok", answer
                try:
                    message = socket.link.next()
                except _BROKEN:
                    socket.close()
                    continue
                version = message["version"]
                yield message
                if message["table"]["status"] in ("finished", "abandoned"):
                    return

    def next_url(self):
        return next(self._urls)

    def close(self):
        self._http.close()


class PatientSocket:
    """Opens a socket to the next server, and sends again, until it has an answer."""

    def __init__(self, http, token=None):
        self._http, self._token, self.link = http, token, None

    def send(self, op, **fields):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                self.link = self.link or Socket(
                    Api(SimpleNamespace(base_url=self._http.next_url()), self._token),
                    seconds=_REPLY_SECONDS,
                )
                last = self.link.send(op, **fields)
                if last["op"] == "ok" or last["problem"]["status"] != 503:
                    return last
            except _BROKEN as error:
                last = repr(error)
            assert time.monotonic() < deadline, f"{op} was never answered: {last}"
            self.close()
            self._http.retries += 1
            time.sleep(0.1)

    def close(self):
        link, self.link = self.link, None
        if link:
            link.close()
