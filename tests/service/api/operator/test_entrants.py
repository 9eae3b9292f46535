"""What a ban, a locked name and an erasure mean in a tournament."""

import pytest

from service.api.tournaments import rounds
from tests.rig.api import Api
from tests.service.api.tournaments.desk import Desk

WHY = {"reason": "A mishap"}


@pytest.fixture
def desk(local, monkeypatch):
    monkeypatch.setattr(rounds, "PAIRING_SECONDS", 0)
    return Desk(local.api, play="in_person")


def test_no_merge_or_new_code_brings_a_banned_entrant_back(local, operator, desk):
    (ana,) = local.players("Ana")
    desk.enter(ana)
    desk.roster("name\nSpare\n")
    operator.change(ana, banned=True)
    for path, body in [
        ("/entrants/e2/merge", {"into": "e1"}),
        ("/entrants/e1/merge", {"into": "e2"}),
        ("/entrants/e1/claim-code", WHY),
    ]:
        assert desk.refusal(path, body) == (409, "entrant_banned")


def test_a_reopened_tournament_seats_nobody_who_went_while_it_was_over(local, operator, desk):
    ana, bo, *others = local.players(*"ABCDE")
    desk.enter(ana, bo, *others)
    desk.post("/call-off", WHY)
    operator.change(ana, banned=True)
    bo.ask("DELETE", "/v1/me")
    desk.post("/reopen", WHY)
    desk.post("/start")
    local.work()
    (table,) = desk.look()["rounds"][0]["tables"]
    assert sorted(table["entrants"]) == ["e3", "e4", "e5"]


def test_a_rows_locked_name_is_refused_to_the_host_with_no_ruling(local, operator, desk):
    desk.roster("name\nRude\n")
    row = Api(local.api.http, None, desk.entrants()[0]["player"])
    operator.change(row, name="Player 1", name_locked=True)
    assert desk.refusal("/entrants/e1", {"name": "Rude"}, method="PATCH") == (403, "not_your_name")
    assert desk.host.items(f"{desk.path}/rulings") == []


def test_erasure_reaches_the_rosters_name_for_a_place_but_no_other_player(local, operator, desk):
    first, _, third = desk.roster("name\nNora Vidal\nNorra Vidal\nTimo\n")["items"]
    (nora,) = local.players("nv88")
    desk.post("/claims", {"code": first["claim_code"]}, by=nora)
    desk.post("/claims", {"code": third["claim_code"]}, by=local.api)
    for spare in "e2", "e3":
        desk.post(f"/entrants/{spare}/merge", {"into": "e1"})
    nora.ask("DELETE", "/v1/me")
    assert operator.find(name="Nora Vidal") == operator.find(name="Norra Vidal") == []
    assert len(operator.find(name="Timo")) == 1
