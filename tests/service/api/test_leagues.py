"""A league through its routes and the workers."""

import io
import json

import pytest

from hosting.records.verdicts import examine
from hosting.signing.jws import KeySet
from maintenance.audit.streams import Audit
from service.api.tournaments import rounds

PAIRS = {"min": 2, "preferred": 2, "max": 2}


@pytest.fixture
def host(local, monkeypatch):
    monkeypatch.setattr(rounds, "PAIRING_SECONDS", 0)
    return local.api.sign_up("Host")


@pytest.fixture
def league(host):
    return host.post("/v1/leagues", {"name": "Winter", "game": "tapas"})["id"]


def night(league, **terms):
    usual = {"name": "=Week", "game": "tapas", "rounds": 1, "table_size": PAIRS, "league": league}
    return usual | terms


def test_a_night_in_person_and_one_online_add_up_and_verify(local, host, league):
    first = "/v1/tournaments/" + host.post("/v1/tournaments", night(league, play="in_person"))["id"]
    host.ask("POST", f"{first}/roster", content="name\nAna\nBo\n")
    host.post(f"{first}/start")
    local.work()
    (table,) = host.get(first)["rounds"][0]["tables"]
    scores = [{"e1": 9, "e2": 5}[one] for one in table["entrants"]]
    host.post(f"{first}/tables/{table['id']}/report", {"scores": scores})

    second = "/v1/tournaments/" + host.post("/v1/tournaments", night(league))["id"]
    ana, bo = local.players("Ana", "Bo")
    for player in ana, bo:
        player.post(f"{second}/entrants")
    host.post(f"{second}/start")
    local.work()
    path = f"/v1/leagues/{league}"
    assert [one["counted"] for one in local.api.get(path)["tournaments"]] == [True, False]
    bo.post(f"/v1/tables/{host.get(second)['rounds'][0]['tables'][0]['id']}/resign")
    local.work()

    def standings():
        return [(row["name"], row["points"]) for row in local.api.get(path)["standings"]]

    assert standings() == [("Ana", 20), ("Bo", 16)]
    host.post(f"{first}/entrants/e1/disqualify", {"reason": "Peeking"})
    assert standings() == [("Bo", 18), ("Ana", 10)]
    assert local.api.send("GET", f"{path}/standings.csv").content.decode("utf-8-sig").split() == [
        "rank,name,member,points,events,'=Week,'=Week",
        "1,Bo,m2,18,2,10,8",
        "2,Ana,m1,10,1,,10",
    ]
    keys = KeySet.read(json.dumps(local.api.get("/v1/keys")).encode())
    found = examine(io.BytesIO(local.api.send("GET", f"{path}/record").content), keys=keys)
    assert (found.verdict, found.signed, len(found.deals)) == ("sound", True, 1)
    local.work()
    assert host.items("/v1/me/leagues")[0]["events"] == 2
    assert list(Audit(local.stores).faults()) == []
    (member,) = bo.get("/v1/me/export")["memberships"]
    assert (member["league"], member["standing"]["points"]) == (league, 18)


def test_an_export_has_the_name_on_the_roster(local, host, league):
    path = "/v1/tournaments/" + host.post("/v1/tournaments", night(league))["id"]
    row = host.ask("POST", f"{path}/roster", content="name\nAna Ruiz\n")["items"][0]
    (ana,) = local.players("Anita")
    ana.post(f"{path}/claims", {"code": row["claim_code"]})
    local.work()
    (entered,) = ana.get("/v1/me/export")["tournaments"]
    assert entered["entrant"]["roster_name"] == "Ana Ruiz"


def test_only_its_host_puts_a_tournament_of_its_game_in_a_league(local, host, league):
    (other,) = local.players("Other")
    create = "POST", "/v1/tournaments"
    assert other.refusal(*create, night(league)) == (403, "not_league_host")
    assert host.refusal(*create, night(league, game="bambam")) == (422, "invalid_league")
    assert host.refusal(*create, night(league, rounds=None)) == (422, "invalid_plan")
    assert host.refusal(*create, night("nowhere")) == (404, "not_found")
    assert local.api.items("/v1/tournaments") == []

    path = "/v1/tournaments/" + host.post("/v1/tournaments", night(None))["id"]
    host.ask("PATCH", path, {"league": league})
    assert host.refusal("PATCH", path, {"game": "bambam"}) == (422, "invalid_league")
    assert len(host.get(f"/v1/leagues/{league}")["tournaments"]) == 1
    host.ask("PATCH", path, {"league": None})
    assert host.get(f"/v1/leagues/{league}")["tournaments"] == []


def test_a_league_is_changed_and_handed_over(local, host, league):
    (heir,) = local.players("Heir")
    path = f"/v1/leagues/{league}"
    assert host.refusal("PATCH", path, {"points": [1, 2]}) == (422, "invalid_league")
    host.ask("PATCH", path, {"best_events": 3, "points": [3, 1]})
    changed = host.ask("PATCH", path, {"host": heir.id})
    assert (changed["best_events"], changed["points"], changed["name"]) == (3, [3, 1], "Winter")
    assert (len(host.items("/v1/me/leagues")), len(heir.items("/v1/me/leagues"))) == (0, 1)
