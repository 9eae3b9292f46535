"""A client that does as the guide says: it sends a request again until it has an answer."""

import itertools
import json
import time

import httpx

PATIENCE_SECONDS = 120
_REPLY_SECONDS = 4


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

    def close(self):
        self._http.close()
