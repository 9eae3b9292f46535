"""Sign-in links and recovery codes."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from events.entries import body_of
from hosting.players import codes, decider
from service.http import limits
from tests.rig.api import Api
from tests.rig.operator import Operator

CODES, SIGN_INS = "/v1/me/sign-in-codes", "/v1/sign-ins"
KEY = "3f0c1c1e-6a0b-4a57-9d0e-2f1d7c9b8a11"
OPERATOR_KEY = "an-operator-key-of-some-length"
BAD = (403, "bad_sign_in_code")


@pytest.fixture
def local(make_local):
    return make_local(operator_key=OPERATOR_KEY)


@pytest.fixture
def ana(local):
    return local.api.sign_up("Ana")


def code_of(player, kind, **more):
    return {"code": player.post(CODES, {"kind": kind, **more})["code"]}


def device(api, body, **more):
    signed_in = api.post(SIGN_INS, body, **more)
    return Api(api.http, signed_in["token"], signed_in["id"])


def sign_out(player):
    (own,) = (token for token in player.items("/v1/me/tokens") if token["current"])
    player.ask("DELETE", f"/v1/me/tokens/{own['id']}")


def test_a_link_gives_one_device_a_token_of_its_own(local, ana):
    link = code_of(ana, "link", label="Tablet")
    looked = local.api.post(SIGN_INS, link, dry_run=True)
    assert (looked["name"], looked["token"], len(ana.items("/v1/me/tokens"))) == ("Ana", None, 1)

    tablet = device(local.api, link | {"label": "Firefox"})
    assert [token["label"] for token in tablet.items("/v1/me/tokens")] == ["", "Tablet"]
    assert local.api.refusal("POST", SIGN_INS, link) == BAD and ana.items(CODES) == []
    sign_out(tablet)
    assert ana.get("/v1/me")["name"] == "Ana"


def test_of_devices_that_race_for_a_link_one_gets_in(local, ana):
    link = code_of(ana, "link")
    with ThreadPoolExecutor(6) as pool:
        replies = pool.map(lambda _: local.api.send("POST", SIGN_INS, link), range(6))
    assert sorted(reply.status_code for reply in replies) == [201] + [403] * 5


def test_a_link_ends_with_time_its_token_or_its_revocation(local, ana):
    late = code_of(ana, "link")
    local.pass_time(3601)
    tablet = device(local.api, code_of(ana, "link"))
    orphan, revoked = code_of(tablet, "link"), ana.post(CODES, {"kind": "link"})
    sign_out(tablet)
    ana.ask("DELETE", f"{CODES}/{revoked['id']}")
    for link in late, orphan, {"code": revoked["code"]}:
        assert local.api.refusal("POST", SIGN_INS, link) == BAD
    assert ana.items(CODES) == []


def test_one_link_too_many_revokes_the_oldest_and_no_recovery_code(local, ana):
    recovery = code_of(ana, "recovery")
    oldest, second, *_ = (code_of(ana, "link") for _ in range(codes.MAX_LINKS + 1))
    assert local.api.refusal("POST", SIGN_INS, oldest) == BAD
    assert device(local.api, second).id == device(local.api, recovery).id == ana.id


def test_a_recovery_code_outlasts_every_token_until_it_is_replaced(local, ana, monkeypatch):
    old = code_of(ana, "recovery")
    sign_out(ana)
    local.pass_time(400 * 86_400)
    monkeypatch.setattr(decider, "MAX_TOKENS", 1)
    device(local.api, old)
    copied = old["code"].lower().replace("-", " ").replace("o", "0").replace("i", "1")
    back = device(local.api, {"code": f" {copied}\n"})
    new = code_of(back, "recovery")
    assert local.api.refusal("POST", SIGN_INS, old) == BAD
    assert device(local.api, new).get("/v1/me")["name"] == "Ana"


def test_a_lost_reply_is_given_again_only_for_its_own_long_key(local, ana):
    made = ana.post(CODES, {"kind": "link"}, key=KEY)
    assert ana.post(CODES, {"kind": "link"}, key=KEY) == made
    link, elsewhere = {"code": made["code"]}, local.client("203.0.113.9")
    assert device(local.api, link, key=KEY).token == device(elsewhere, link, key=KEY).token
    assert local.api.post(SIGN_INS, link, key=KEY, dry_run=True)["id"] == ana.id
    assert local.api.refusal("POST", SIGN_INS, link, key=KEY[::-1]) == BAD
    assert ana.refusal("POST", CODES, {"kind": "link"}, key=KEY) == (409, "sign_in_code_spent")

    link = code_of(ana, "link")
    device(local.api, link, key="1")
    assert local.api.refusal("POST", SIGN_INS, link, key="1") == BAD


def test_a_late_retry_brings_no_revoked_token_back(local, ana):
    recovery = code_of(ana, "recovery")
    sign_out(device(local.api, recovery, key=KEY))
    assert local.api.refusal("POST", SIGN_INS, recovery, key=KEY) == (409, "token_was_revoked")


def test_only_a_right_code_learns_of_a_ban_and_none_survives_erasure(local, ana):
    recovery, operator = code_of(ana, "recovery"), Operator(local.api.http, OPERATOR_KEY)
    path = f"/v1/operator/players/{ana.id}"
    operator.ask("PATCH", path, {"banned": True, "reason": "Spam"})
    assert local.api.refusal("POST", SIGN_INS, recovery) == (403, "banned")
    for wrong in ana.id + "a" * 24, "a" * 40, "é", ana.token:
        assert local.api.refusal("POST", SIGN_INS, {"code": wrong}) == BAD
    operator.ask("PATCH", path, {"banned": False, "reason": "A mistake"})
    device(local.api, recovery).ask("DELETE", "/v1/me")
    assert local.api.refusal("POST", SIGN_INS, recovery) == BAD


def test_a_code_is_exported_and_logged_without_its_secret(local, ana):
    made = [code_of(ana, kind, label=kind.title()) for kind in ("link", "recovery")]
    device(local.api, made[0])
    export = ana.get("/v1/me/export")
    listed = [(code["kind"], code["label"], code["works"]) for code in export["sign_in_codes"]]
    assert listed == [("link", "Link", False), ("recovery", "Recovery", True)]
    log = local.stores.log.read(f"player:{ana.id}")
    kept = f"{export} {[body_of(stored.entry) for stored in log]}".lower().replace("-", "")
    assert not any(one["code"].lower().replace("-", "")[-24:] in kept for one in made)


def test_wrong_codes_use_up_their_address_and_not_the_player(make_local, monkeypatch):
    monkeypatch.setattr(limits, "SIGN_INS_PER_HOUR", 3)
    local = make_local(rate_limits=True)
    ana = local.api.sign_up()
    guesser, wrong = local.client("203.0.113.9"), {"code": ana.id + "a" * 24}
    statuses = [guesser.send("POST", SIGN_INS, wrong).status_code for _ in range(7)]
    assert statuses[0] == 403 and 429 in statuses
    assert device(local.api, code_of(ana, "recovery")).id == ana.id


def test_where_an_app_holds_the_accounts_no_recovery_code_is_made(local, ana, make_local):
    earlier = code_of(ana, "recovery")
    closed = Api(make_local(open_sign_up=False).api.http, ana.token)
    assert closed.refusal("POST", CODES, {"kind": "recovery"}) == (403, "sign_up_closed")
    assert device(closed, code_of(closed, "link")).id == ana.id
    assert device(closed, earlier).id == ana.id
