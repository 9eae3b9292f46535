"""What is stored never depends on the language. The service's own words are translated as read."""

import io
import json
import math
import random
import re
import threading
from types import SimpleNamespace

import pytest

from events import ids, moments, times
from hosting.records.verdicts import examine
from hosting.signing.jws import KeySet
from hosting.webhooks import signing
from projections.counting import Counting
from projections.projector import Memory, project_round
from stores.leases import Leases
from tests.rig.local import Local
from tests.rig.operator import Operator
from tests.rig.receiver import Receiver
from usecases import players

pytestmark = pytest.mark.slow

PAIRS = {"min": 2, "preferred": 2, "max": 2}
NOW = 1_800_000_000 * 10**9


def project_after_each_append(stores, monkeypatch):
    """Notices depend on which versions the projector sees. This one runs in the request, too."""
    leases, append, projecting = Leases(stores.redis), stores.log.append, threading.Lock()

    def append_and_project(*arguments):
        is_added = append(*arguments)
        if projecting.acquire(blocking=False):
            leases.renew()
            while project_round(stores, leases.partitions, leases.owner, memory):
                pass
            projecting.release()
        return is_added

    memory = Memory(Counting(seconds=math.inf))
    monkeypatch.setattr(stores.log, "append", append_and_project)


class Evening:
    """The same scenes each time: the clock stands still, and ids and seeds are drawn in order."""

    def __init__(self, speaking, language, monkeypatch, receiver):
        drawn = SimpleNamespace(urandom=random.Random(1).randbytes)
        for module in (ids, moments, players, signing):
            monkeypatch.setattr(module, "os", drawn)
        monkeypatch.setattr(Local, "_project", lambda _: None)
        self.local = local = speaking(language)
        monkeypatch.setattr(times.time, "time_ns", lambda: NOW + local._skipped * 10**6)
        project_after_each_append(local.stores, monkeypatch)
        self.operator = Operator(local.api.http)
        hook = self.operator.post("/v1/operator/webhooks", {"url": receiver.url})
        self.operator.ask("PATCH", f"/v1/operator/webhooks/{hook['id']}", {"paused": True})
        self.host, self.ana, self.bo, self.cy = local.players("Host", "Ana", "Bo", "Cy")
        self.league = self.host.post("/v1/leagues", {"name": "Winter", "game": "tapas"})["id"]
        self.tables = [self._table(game) for game in ("tapas", "bambam")]
        self.in_person, self.online, self.orphan = self._in_person(), self._online(), self._orphan()
        self.bo.ask("DELETE", "/v1/me")
        local.work()
        self.records = [
            local.api.send("GET", f"{path}/record").content
            for path in (*self.tables, self.in_person, self.online, f"/v1/leagues/{self.league}")
        ]

    def _table(self, game):
        table = self.ana.open("me", "open", "bot:random", game=game)
        self.bo.sit(table)
        for _ in range(4):
            self.local.skip(5)
            for player in (self.ana, self.bo):
                if (view := player.look(table))["prompt"]:
                    player.act(view)
        path = f"/v1/tables/{table['id']}"
        self.ana.post(f"{path}/resign", key="once")
        self.bo.post(f"{path}/resign")
        self.local.work()
        return path

    def _tournament(self, host, **terms):
        body = {"name": "Cup", "game": "tapas", "rounds": 1, "table_size": PAIRS} | terms
        return "/v1/tournaments/" + host.post("/v1/tournaments", body, key=str(terms))["id"]

    def _in_person(self):
        host = self.host
        path = self._tournament(host, play="in_person", league=self.league)
        host.ask("POST", f"{path}/roster", content="Friday list:\nname\nDi\n")
        self.bo.post(f"{path}/entrants")
        host.post(f"{path}/start")
        self.local.work()
        (table,) = host.get(path)["rounds"][0]["tables"]
        host.post(f"{path}/penalties", {"entrant": "e1", "points": 1, "reason": "Slow play"})
        host.post(f"{path}/tables/{table['id']}/report", {"scores": [9, 5]})
        self.local.work()
        return path

    def _online(self):
        path = self._tournament(self.host)
        self.host.post(f"{path}/entrants", {"bot": "random"})
        for player in (self.ana, self.bo, self.cy):
            player.post(f"{path}/entrants")
        self.host.post(f"{path}/start")
        self.local.work()
        self.host.post(f"{path}/entrants/e4/drop")
        self.operator.post(path.replace("/v1/", "/v1/operator/") + "/stop", {"reason": "Ticket 1"})
        self.local.work()
        return path

    def _orphan(self):
        return self._tournament(self.bo)

    def stored(self):
        """All of Redis, but for who is running, and the times that Redis itself gives."""
        redis = self.local.stores.redis
        readers = {
            b"string": redis.get,
            b"hash": redis.hgetall,
            b"set": redis.smembers,
            b"list": lambda key: redis.lrange(key, 0, -1),
            b"zset": lambda key: redis.zrange(key, 0, -1, withscores=True),
            b"stream": lambda key: [fields for _, fields in redis.xrange(key)],
        }
        keys = [key for key in redis.scan_iter(count=1000) if not re.search(b"lease|holders", key)]
        return {key: readers[redis.type(key)](key) for key in keys}


@pytest.fixture
def evening(speaking, monkeypatch):
    with Receiver() as receiver:
        yield lambda language: Evening(speaking, language, monkeypatch, receiver)


def test_an_evening_in_spanish_stores_just_what_one_in_english_does(evening):
    english = evening("en")
    english.local.close()
    stored = english.stored()
    english.local.stores.redis.flushall()
    spanish = evening("es")

    for kind in (b"table:", b"tournament:", b"league:", b"player:", b"webhook:", b"inbox"):
        assert any(kind in key for key in stored), kind
    assert spanish.stored() == stored
    assert spanish.records == english.records
    keys = KeySet.read(json.dumps(spanish.local.api.get("/v1/keys")).encode())
    for record in spanish.records:
        assert examine(io.BytesIO(record), keys=keys).verdict == "sound"


def test_the_services_own_names_and_reasons_follow_each_reader(evening):
    scene = evening("es")
    api, league = scene.local.api, f"/v1/leagues/{scene.league}"
    erased = ("Erased player", "Jugador borrado")
    bot = ("Random bot 1", "Bot al azar 1")
    operator = ("The operator", "La administración")
    its_reason = ("A decision of the service's operator", "Una decisión de la administración")
    dealt = api.get(scene.online)["rounds"][0]["tables"]
    (bots_table,) = (f"/v1/tables/{one['id']}" for one in dealt if "e1" in one["entrants"])
    expected = {
        f"/v1/players/{scene.bo.id}": [erased],
        scene.tables[0]: [erased],
        f"{scene.tables[0]}/events": [erased],
        bots_table: [bot],
        scene.online: [erased, bot],
        f"{scene.online}/entrants": [erased, bot],
        f"{scene.online}/standings.csv": [erased, bot, ("rank,name", "rank,name")],
        f"{scene.online}/rulings": [operator, its_reason, ("Dropped during", "Se retiró durante")],
        f"{scene.in_person}/rulings": [("Slow play", "Slow play")],
        f"{scene.orphan}/rulings": [erased, ("The host has left", "Quien organizaba se ha ido")],
        league: [erased],
        f"{league}/standings.csv": [erased],
        "/v1/me/export": [erased],
    }
    for path, pairs in expected.items():
        # Spanish comes first and last, so that a cache filled in either language would show.
        for lang in ("es", "en", "es"):
            text = scene.ana.send("GET", path, lang=lang).text
            for english, spanish in pairs:
                assert (english in text) == (lang == "en" or english == spanish), (path, lang)
                assert (spanish in text) == (lang == "es" or english == spanish), (path, lang)
