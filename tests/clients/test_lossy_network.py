"""Four clients on a bad network, two of them on sockets, miss no event and play no move twice."""

import random
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest
from websockets.exceptions import WebSocketException

from games.registry import registered_games
from tests.clients.lossy_proxy import lossy_proxy
from tests.rig.api import Api
from tests.rig.sockets import Socket


class Phone:
    """Does only what the guide to clients says: resend with the same key, and resume by id."""

    def __init__(self, url, name):
        self.api, self.rng = Api(url), random.Random(name)
        self.heard, self.played = [], []
        player = self.post("/v1/players", {"name": name})
        self.api.token, self.api.id = player["token"], player["id"]

    def post(self, path, body):
        key = str(uuid.uuid4())
        for _ in range(100):
            with suppress(httpx.TransportError):
                return self.api.post(path, body, key=key)
        raise AssertionError(f"{path} never got through")

    def play(self, path):
        self.post(f"{path}/seats", {})
        while not self.heard or self.heard[-1]["table"]["status"] in ("open", "playing"):
            with suppress(httpx.TransportError):
                last = self.heard[-1]["version"] if self.heard else None
                for _, message in self.api.stream(f"{path}/stream", last):
                    self.heard.append(message)
                    if prompt := message["table"]["prompt"]:
                        action = self.rng.choice(prompt["actions"])
                        self.post(f"{path}/actions", {"prompt": prompt["id"], "action": action})
                        del action["text"]
                        self.played.append((prompt["id"], action))


class SocketPhone(Phone):
    """It follows from the last version that it has, and sends an unanswered move again."""

    def play(self, path):
        self.post(f"{path}/seats", {})
        self.unanswered = None
        while not self.heard or self.heard[-1]["table"]["status"] in ("open", "playing"):
            with suppress(WebSocketException, OSError, EOFError), Socket(self.api) as socket:
                self.play_on(socket, path.rpartition("/")[2])

    def play_on(self, socket, id):
        socket.ask("follow", table=id, after=len(self.heard))
        while True:
            if self.unanswered:
                prompt, action = self.unanswered
                socket.ask("act", table=id, prompt=prompt, action=action)
                self.played.append(self.unanswered)
                self.unanswered = None
            self.heard.append(socket.next())
            if self.heard[-1]["table"]["status"] == "finished":
                return
            if prompt := self.heard[-1]["table"]["prompt"]:
                action = self.rng.choice(prompt["actions"])
                self.unanswered = prompt["id"], {k: v for k, v in action.items() if k != "text"}


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in (1, 2, 3))])
@pytest.mark.parametrize("game", registered_games())
def test_four_clients_finish_a_game_through_a_lossy_proxy(service_url, game, seed):
    with lossy_proxy(service_url, seed) as (url, faults), ThreadPoolExecutor(4) as pool:
        phones = [
            Phone(url, "Ana"),
            SocketPhone(url, "Bo"),
            Phone(url, "Cy"),
            SocketPhone(url, "Di"),
        ]
        table = phones[0].post("/v1/tables", {"game": game, "seats": ["open"] * 4})
        path = f"/v1/tables/{table['id']}"
        list(pool.map(lambda phone: phone.play(path), phones))

    assert set(faults) == {"lost request", "late request", "lost reply", "cut stream"}
    print(faults)
    log = Api(service_url).get(f"{path}/record")["entries"]
    for phone in phones:
        direct = Api(service_url, phone.api.token)
        assert phone.heard[-1]["table"]["status"] == "finished"
        assert [message["version"] for message in phone.heard] == list(range(1, len(log) + 1))
        missed = [
            entry["version"]
            for entry, message in zip(direct.items(f"{path}/events"), phone.heard, strict=True)
            if facts(entry) != facts(message)
        ]
        assert not missed
        own = [entry["action"] for entry in log if entry["by"] == phone.api.id]
        assert [(a["prompt"], a["action"]) for a in own if a["type"] == "move"] == phone.played
        assert [each["id"] for each in direct.items("/v1/me/tables")] == [table["id"]]


def facts(entry):
    return entry["receipt"], [event | {"text": None} for event in entry["events"]]
