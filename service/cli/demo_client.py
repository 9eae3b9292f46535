"""The little HTTP client through which the demos use the real API."""

import json
from collections.abc import Iterator
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

_PATIENCE_SECONDS = 90


class DemoClient:
    """A player who has just signed up."""

    def __init__(self, url: str, name: str) -> None:
        self._url = url
        self._headers: dict[str, str] = {}
        # The service is on loopback, where a proxy from the environment could not reach it.
        self._opener = build_opener(ProxyHandler({}))
        self._headers["Authorization"] = f"Bearer {self.post('/v1/players', name=name)['token']}"

    def get(self, path: str) -> Any:
        with self._open(path) as reply:
            return json.load(reply)

    def post(self, path: str, /, **body: object) -> Any:
        with self._open(path, json.dumps(body).encode()) as reply:
            return json.load(reply)

    def follow(self, path: str) -> Iterator[Any]:
        """Each message of a stream."""
        with self._open(path) as reply:
            yield from (json.loads(line[5:]) for line in reply if line.startswith(b"data:"))

    def _open(self, path: str, body: bytes | None = None) -> Any:
        return self._opener.open(
            Request(self._url + path, body, self._headers), None, _PATIENCE_SECONDS
        )
