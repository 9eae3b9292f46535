"""A roster's rows become entrants, and claim codes hand them to their players."""

from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest

from tests.rig.api import Api
from tests.service.api.tournaments.desk import Desk

KEY = "a-key-that-nobody-could-guess"


def player_count(local):
    return sum(stream.startswith("player:") for stream in set(local.stores.log.streams()))


def test_a_spreadsheets_rows_become_entrants_with_codes_that_only_the_host_sees(local, desk):
    entered = desk.roster("Open\r\nClub;NAME\r\nSol;Zoë\r\nMar;José\r\n".encode("utf-16"))
    assert [one["name"] for one in desk.entrants()] == ["Zoë", "José"]
    assert desk.host.items(f"{desk.path}/claims") == entered["items"]
    (ana,) = local.players("Ana")
    assert desk.refusal("/claims", by=ana, method="GET") == (403, "not_host")
    assert desk.refusal("/roster", by=ana, content="name\nAl") == (403, "not_host")


@pytest.mark.parametrize(
    ("text", "refusal"),
    [("name\nA\nB\nA", (422, "bad_roster")), ("name\nA\nB\nC\nD", (409, "tournament_full"))],
)
def test_a_refused_roster_enters_nobody_and_makes_no_player(local, make_desk, text, refusal):
    desk = make_desk(cap=3)
    assert desk.refusal("/roster", content=text) == refusal
    assert (desk.entrants(), player_count(local)) == ([], 1)


def test_a_roster_sent_again_or_twice_at_once_adds_only_the_new_names(local, desk):
    desk.enter(*local.players("Ana"))
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(desk.roster, ["name\nBen\nCai"] * 3))
    longer = desk.roster("name\nANA\nben\nCai\nDee")
    assert [one["id"] for one in longer["items"]] == ["e1", "e2", "e3", "e4"]
    assert (longer["added"], len(desk.entrants())) == (1, 4)


def test_a_code_gives_the_rows_token_once_and_the_host_cannot_use_it_after(local, desk):
    claim = {"code": desk.roster("name\nAna")["items"][0]["claim_code"].upper()}
    claimed = desk.post("/claims", claim, local.api, key=KEY)
    assert Api(local.api.http, claimed["token"]).get("/v1/me")["name"] == "Ana"
    assert desk.post("/claims", claim, local.api, key=KEY) == claimed
    for thief in (local.api, desk.host):
        assert desk.refusal("/claims", claim, thief) == (409, "already_claimed")
    assert desk.host.items(f"{desk.path}/claims")[0]["claim_code"] is None


def test_a_guessable_key_does_not_give_the_token_again(local, desk):
    claim = {"code": desk.roster("name\nAna")["items"][0]["claim_code"]}
    desk.post("/claims", claim, local.api, key="1")
    assert desk.refusal("/claims", claim, local.api, key="1") == (409, "already_claimed")


def test_a_player_claims_a_row_as_themselves(local, desk):
    code, (ana,) = desk.roster("name\nA. Ruiz")["items"][0]["claim_code"], local.players("Ana")
    claimed = desk.post("/claims", {"code": code}, ana)
    assert (claimed["entrant"]["player"], claimed["token"]) == (ana.id, None)
    assert desk.roster("name\nA. Ruiz")["items"] == [
        {"id": "e1", "name": "Ana", "claim_code": None, "roster_name": "A. Ruiz"}
    ]
    assert len(desk.entrants()) == 1


@pytest.mark.parametrize("code", ["e1-aaaaaaaaaaaaaaaa", "e9-a", "e1", "é"])
def test_a_wrong_code_claims_nothing(local, desk, code):
    desk.roster("name\nAna")
    assert desk.refusal("/claims", {"code": code}, local.api) == (403, "bad_claim_code")


def test_a_code_makes_no_token_where_sign_up_is_closed(local, make_local):
    desk = Desk(local.api)
    claim = {"code": desk.roster("name\nAna")["items"][0]["claim_code"]}
    closed = make_local(open_sign_up=False)
    assert desk.refusal("/claims", claim, closed.api) == (403, "sign_up_closed")


@pytest.mark.parametrize("query", ["", "?from=poster"])
def test_a_request_that_uses_nothing_new_has_the_first_releases_fingerprint(local, desk, query):
    desk.host.ask("POST", f"{desk.path}/roster{query}", content="name\nAna", key=KEY)
    entry = local.stores.tournaments.load(desk.look()["id"]).entry
    assert entry.request.fingerprint == sha256(f'"{KEY}"name\nAna'.encode()).hexdigest()[:32]
