"""Signing up, profiles, tokens, erasure and the operator's key."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from events.entries import body_of
from hosting.players import decider
from tests.rig.api import Api
from tests.rig.waiting import wait_until
from tests.service.spec.conformance import check_reply

KEY = "3f0c1c1e-6a0b-4a57-9d0e-2f1d7c9b8a11"
OPERATOR_KEY = "an-operator-key-of-some-length"
ANA = {"name": "Ana"}


def logged(local):
    """Every entry of every stream, as text."""
    log = local.stores.log
    return "".join(body_of(s.entry).decode() for name in log.streams() for s in log.read(name))


def test_a_token_names_its_player_and_is_not_stored(local):
    ana = local.api.sign_up("Ана 安娜")
    assert ana.get("/v1/me")["name"] == "Ана 安娜"
    assert ana.token.partition(".")[2] not in logged(local)


@pytest.mark.parametrize(
    "header", ["Bearer nonsense", "Bearer ", "Basic abc", "Bearer {id}.{zeros}"]
)
def test_a_wrong_token_is_refused_even_where_none_is_needed(local, header):
    header = header.format(id=local.api.sign_up().id, zeros="0" * 43).strip()
    refusal = local.api.refusal("GET", "/v1/games", headers={"Authorization": header})
    assert refusal == (401, "unauthorized")


def test_a_rename_shows_at_tables_without_touching_their_logs(local):
    ana = local.api.sign_up("Ana")
    table = ana.open("me", "open")
    ana.ask("PATCH", "/v1/me", {"name": "Anita", "outside_bot": True})
    after = local.api.look(table)
    assert (after["seats"][0]["name"], after["seats"][0]["outside_bot"]) == ("Anita", True)
    assert after["receipt"] == table["receipt"]


def test_erasing_removes_every_name_and_token_and_keeps_the_games(local):
    ana = local.api.sign_up("Ana Firstname")
    ana.ask("PATCH", "/v1/me", {"name": "Ana Secondname"})
    table = local.play_out(ana.open("me", "bot:greedy"), ana)
    ana.ask("DELETE", "/v1/me")
    assert "Firstname" not in logged(local) and "Secondname" not in logged(local)
    assert ana.refusal("GET", "/v1/me") == (401, "unauthorized")
    after = local.api.look(table)
    assert (after["seats"][0]["name"], after["receipt"]) == ("Erased player", table["receipt"])
    assert local.api.items("/v1/scoreboards/tapas") == []
    assert local.stores.players.read_whole(ana.id).state.erased


def test_nobody_is_left_waiting_for_an_erased_player(local):
    ana, bo = local.players("Ana", "Bo")
    own, joined = ana.open("me", "open"), ana.sit(bo.open("me", "open", "open"))
    playing = ana.sit(bo.open("me", "open"))
    matched = ana.post("/v1/matches", {"game": "tapas", "seats": 2})
    cup = bo.post("/v1/tournaments", {"name": "Cup", "game": "tapas", "rounds": 1})
    ana.post(entrants := f"/v1/tournaments/{cup['id']}/entrants")
    wait_until(lambda: len(ana.items("/v1/me/tables")) == 4 and ana.items("/v1/me/tournaments"))
    ana.ask("DELETE", "/v1/me")
    local.work()

    assert bo.look(own)["status"] == "abandoned"
    assert [seat["name"] for seat in bo.look(joined)["seats"]] == ["Bo", None, None]
    assert [seat["name"] for seat in bo.look(matched)["seats"]] == [None, None]
    assert [seat["rank"] for seat in bo.look(playing)["result"]["seats"]] == [1, 2]
    assert [entrant["status"] for entrant in bo.items(entrants)] == ["dropped"]


def test_tokens_are_listed_and_revoked_one_by_one(local):
    ana = local.api.sign_up()
    issued = ana.post("/v1/me/tokens", {"label": "phone"})
    phone = Api(ana.http, issued["token"])
    listed = phone.items("/v1/me/tokens", limit=1)
    assert {(t["label"], t["current"]) for t in listed} == {("", False), ("phone", True)}
    assert all("token" not in token for token in listed)
    ana.ask("DELETE", f"/v1/me/tokens/{issued['id']}")
    assert phone.refusal("GET", "/v1/me") == (401, "unauthorized")
    assert ana.get("/v1/me")["id"] == ana.id


def test_another_process_honours_a_new_token_at_once_and_hears_of_a_revoked_one(make_local):
    here, there = make_local(), make_local()
    ana = here.api.sign_up()
    Api(there.api.http, ana.token).get("/v1/games")
    issued = ana.post("/v1/me/tokens")
    phone = Api(there.api.http, issued["token"])
    phone.get("/v1/games")
    ana.ask("DELETE", f"/v1/me/tokens/{issued['id']}")
    wait_until(lambda: phone.send("GET", "/v1/games").status_code == 401)


def test_a_player_has_only_so_many_tokens(local, monkeypatch):
    monkeypatch.setattr(decider, "MAX_TOKENS", 2)
    ana = local.api.sign_up()
    ana.post("/v1/me/tokens")
    assert ana.refusal("POST", "/v1/me/tokens", {}) == (409, "too_many_tokens")


def test_concurrent_retries_of_a_sign_up_make_one_player_with_one_token(local):
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: local.api.post("/v1/players", ANA, key=KEY), range(6)))
    assert all(reply == replies[0] for reply in replies)
    assert Api(local.api.http, replies[0]["token"]).get("/v1/me")["name"] == "Ana"
    assert len(set(local.stores.log.streams())) == 1


def test_a_sign_up_key_never_hands_over_another_callers_token(local):
    first = local.api.post("/v1/players", ANA, key=KEY)
    assert local.client("10.0.0.9").post("/v1/players", ANA, key=KEY)["id"] != first["id"]
    reused = local.api.refusal("POST", "/v1/players", {"name": "Bo"}, key=KEY)
    assert reused == (422, "idempotency_key_reused")

    local.api.post("/v1/players", ANA, key="1")
    assert local.api.refusal("POST", "/v1/players", ANA, key="1") == (409, "already_signed_up")
    local.skip(25 * 3600)
    assert local.api.refusal("POST", "/v1/players", ANA, key=KEY) == (409, "already_signed_up")


def test_a_retried_request_for_a_token_gets_the_same_one(local):
    ana, bo = local.players("Ana", "Bo")
    first = ana.post("/v1/me/tokens", key="k")
    assert ana.post("/v1/me/tokens", key="k") == first
    assert bo.post("/v1/me/tokens", key="k")["token"].startswith(bo.id)
    assert len(ana.items("/v1/me/tokens")) == 2


@pytest.fixture
def operator(make_local):
    local = make_local(operator_key=OPERATOR_KEY, open_sign_up=False)
    return Api(local.api.http, OPERATOR_KEY)


def test_an_operator_gets_tokens_for_its_own_users(operator):
    user = {"user_id": "ana@example.org", **ANA}
    first, second = (operator.post("/v1/operator/players", user) for _ in range(2))
    other = operator.post("/v1/operator/players", {"user_id": "7", **ANA})
    assert first["id"] == second["id"] != other["id"]
    assert first["token"] != second["token"]
    assert Api(operator.http, second["token"]).get("/v1/me")["id"] == first["id"]


def test_an_operators_retry_never_brings_a_revoked_token_back(operator):
    operator.http.event_hooks["response"].append(check_reply)
    request = ("POST", "/v1/operator/players", {"user_id": "7", **ANA})
    ana = Api(operator.http, operator.ask(*request, key="k")["token"])
    assert operator.ask(*request, key="k")["token"] == ana.token
    ana.ask("DELETE", f"/v1/me/tokens/{ana.items('/v1/me/tokens')[0]['id']}")
    assert operator.refusal(*request, key="k") == (409, "token_was_revoked")


def test_an_operators_user_starts_afresh_after_erasure(operator):
    user = {"user_id": "7", **ANA}
    first = operator.post("/v1/operator/players", user)
    Api(operator.http, first["token"]).ask("DELETE", "/v1/me")
    assert operator.post("/v1/operator/players", user)["id"] != first["id"]


def test_closed_sign_up_lets_in_the_operator_alone(operator):
    user = {"user_id": "7", **ANA}
    stranger = Api(operator.http)
    player = Api(operator.http, operator.post("/v1/operator/players", user)["token"])
    assert stranger.refusal("POST", "/v1/players", ANA) == (403, "sign_up_closed")
    assert stranger.refusal("POST", "/v1/operator/players", user) == (401, "unauthorized")
    assert player.refusal("POST", "/v1/operator/players", user) == (403, "not_operator")
