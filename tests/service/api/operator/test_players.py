"""The operator finds, renames, bans, erases and exports players."""

import io
import zlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from hosting.operator.acts import FOLLOW_UP_AFTER
from hosting.players.accounts import LinkPlayer, account_id
from hosting.players.commands import SignUp
from maintenance.audit.streams import Audit
from maintenance.backup.back_up import back_up
from tests.projections.games import resigned_game, take_turns
from tests.rig.api import Api
from tests.rig.waiting import wait_until
from tests.service.api.tournaments.desk import Desk
from usecases.operator import players

BANNED = (403, "banned")
ANA = {"user_id": "ana@example.org", "name": "Ana"}


def follow_up(local):
    wait_until(lambda: local.stores.feed.oldest() is None)
    local.skip(FOLLOW_UP_AFTER / 1000)


def test_a_player_is_found_by_user_id_or_by_name_in_any_case(local, operator):
    first, second = operator.sign_in("1", "Straße  Eins"), local.api.sign_up("STRASSE eins")
    operator.sign_in("2", "Bo")
    assert [(one["id"], one["user_id"]) for one in operator.find(user_id="1")] == [(first.id, "1")]
    found = operator.find(name="strasse eins", limit=1)
    assert sorted(one["id"] for one in found) == sorted([first.id, second.id])
    assert [one["id"] for one in operator.find(name="strasse eins", user_id="1")] == [first.id]

    second.ask("PATCH", "/v1/me", {"name": "Cy"})
    assert [one["id"] for one in operator.find(name="strasse eins")] == [first.id]
    assert operator.find(user_id="3") == operator.find(name="Di") == []
    assert operator.refusal("GET", "/v1/operator/players") == (422, "nothing_to_find")


def test_a_user_of_the_first_release_is_found_and_their_id_is_learnt_at_sign_in(local, operator):
    id = local.stores.accounts.execute(account_id("7"), LinkPlayer("a" * 16)).state
    local.stores.players.execute(id, SignUp("Ana"))
    assert [(one["id"], one["user_id"]) for one in operator.find(user_id="7")] == [(id, None)]
    assert operator.sign_in("7").id == id
    assert operator.get(f"/v1/operator/players/{id}")["user_id"] == "7"


def test_a_locked_name_is_only_the_operators_to_change(operator):
    ana = operator.sign_in("1", "Rude")
    assert operator.change(ana, name="Player 1", name_locked=True)["name_locked"]
    assert ana.refusal("PATCH", "/v1/me", {"name": "Rude"}) == (403, "name_locked")
    assert ana.ask("PATCH", "/v1/me", {"name": "Player 1", "outside_bot": True})["outside_bot"]
    assert operator.sign_in("1", "Rude").get("/v1/me")["name"] == "Player 1"
    operator.change(ana, name_locked=False)
    assert ana.ask("PATCH", "/v1/me", {"name": "Ana"})["name"] == "Ana"


def test_a_ban_holds_on_every_token_ticket_and_sign_in_until_it_is_lifted(local, operator):
    phone, tablet = (operator.sign_in(ANA["user_id"]) for _ in range(2))
    ticket = phone.post("/v1/me/tickets")["ticket"]
    assert operator.change(phone, banned=True)["banned"]
    assert phone.refusal("GET", "/v1/me") == tablet.refusal("GET", "/v1/games") == BANNED
    assert local.api.refusal("GET", "/v1/me/stream", ticket=ticket) == BANNED
    assert operator.refusal("POST", "/v1/operator/players", ANA) == BANNED
    operator.change(phone, banned=False)
    assert tablet.get("/v1/me")["id"] == operator.sign_in(ANA["user_id"]).id == phone.id


def test_a_ban_ends_open_connections(local, operator):
    ana, bo = local.players("Ana", "Bo")
    table = bo.sit(ana.open("me", "open"))
    path = f"/v1/tables/{table['id']}"
    stream = ana.stream(f"{path}/stream", after=table["version"])
    with ThreadPoolExecutor(1) as thread:
        poll = thread.submit(ana.refusal, "GET", path, after=table["version"], wait=30)
        wait_until(lambda: local.services.hub.listeners >= 1)
        operator.change(ana, banned=True)
        assert poll.result() == BANNED
    assert list(stream) == []


def test_a_banned_player_gives_up_every_seat_and_entry_and_cannot_be_brought_back(local, operator):
    ana, bo = local.players("Ana", "Bo")
    own, waiting = ana.open("me", "open"), ana.sit(bo.open("me", "open", "open"))
    invited, playing = bo.open("me", f"player:{ana.id}"), ana.sit(bo.open("me", "open"))
    desk = Desk(local.api)
    (entrant,) = desk.enter(ana)
    operator.change(ana, banned=True)

    assert bo.look(own)["status"] == "abandoned"
    assert [seat["player"] for seat in bo.look(waiting)["seats"]] == [bo.id, None, None]
    assert ana.id not in [seat["reserved_for"] for seat in bo.look(invited)["seats"]]
    assert bo.look(playing)["seats"][1]["presence"] == "resigned"
    assert [one["status"] for one in bo.items(f"{desk.path}/entrants")] == ["dropped"]
    rejoin = f"{desk.path}/entrants/{entrant}/rejoin"
    assert desk.host.refusal("POST", rejoin) == (409, "entrant_banned")
    again = {"game": "tapas", "seats": ["me", f"player:{ana.id}"]}
    assert bo.refusal("POST", "/v1/tables", again) == (422, "invalid_setup")


@pytest.mark.parametrize(("lifted", "presence"), [(False, "resigned"), (True, "present")])
def test_a_worker_finishes_a_ban_that_a_crash_cut_short(local, operator, lifted, presence):
    ana, bo = local.players("Ana", "Bo")
    table = bo.sit(ana.open("me", "open"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(players, "leave_everything", lambda *_: None)
        operator.change(ana, banned=True)
    if lifted:
        operator.change(ana, banned=False)
    follow_up(local)
    assert bo.look(table)["seats"][0]["presence"] == presence


def test_erasure_removes_the_name_and_user_id_everywhere_and_the_ban_stays(local, operator):
    user = {"user_id": "zoltan@example.org", "name": "Zoltan"}
    zoltan, bo = operator.sign_in(*user.values()), local.api.sign_up("Bo")
    resigned_game(local, bo, zoltan)
    operator.change(zoltan, name="Zoltan II", banned=True)
    operator.ask("DELETE", f"/v1/operator/players/{zoltan.id}", {"reason": "Ticket 2"})

    (found,) = operator.find(user_id=user["user_id"])
    assert (found["erased"], found["banned"], found["user_id"]) == (True, True, None)
    assert operator.find(name="Zoltan II") == []
    assert operator.refusal("POST", "/v1/operator/players", user) == BANNED
    file, redis = io.BytesIO(), local.stores.redis
    back_up(local.stores, file)
    assert b"oltan" not in zlib.decompress(file.getvalue(), 31)
    hashes = (redis.hgetall(key) for key in redis.scan_iter(_type="hash"))
    assert not [one for one in hashes if "oltan" in repr(one)]

    operator.change(zoltan, banned=False)
    again = operator.sign_in(*user.values())
    assert [one["id"] for one in operator.find(user_id=user["user_id"])] == [again.id, zoltan.id]
    follow_up(local)
    assert list(Audit(local.stores).faults()) == []


def test_erasing_oneself_first_does_not_dodge_a_ban(operator):
    first = operator.sign_in(ANA["user_id"])
    first.ask("DELETE", "/v1/me")
    operator.change(first, banned=True)
    assert operator.refusal("POST", "/v1/operator/players", ANA) == BANNED

    operator.change(first, banned=False)
    second, ban = operator.sign_in(ANA["user_id"]), {"banned": True, "reason": "Cheating"}
    reply = operator.send("PATCH", f"/v1/operator/players/{first.id}", ban).json()
    assert reply["code"] == "player_replaced" and second.id in reply["detail"]


def test_each_act_is_listed_once_with_its_reason_and_no_name(local, operator):
    ana, bo = local.players("Ana", "Bo")
    for _ in range(2):
        operator.change(ana, " Rude\n<b>name</b> ", name="Player 1", name_locked=True)
    local.pass_time(1)
    operator.change(ana, "Cheating", key="k", banned=True)
    local.pass_time(1)
    operator.change(ana, "Appeal", banned=False)
    assert not operator.change(ana, "Cheating", key="k", banned=True)["banned"]
    local.pass_time(1)
    operator.get(f"/v1/operator/players/{bo.id}/export", reason="Asked by letter")

    facts = ("type", "reason", "renamed", "name_locked", "banned", "finished")
    assert [tuple(map(one.get, facts)) for one in operator.actions(limit=2)] == [
        ("export_player", "Asked by letter", False, None, None, True),
        ("change_player", "Appeal", False, None, False, True),
        ("change_player", "Cheating", False, None, True, True),
        ("change_player", "Rude <b>name</b>", True, True, None, True),
    ]
    assert [one["type"] for one in operator.actions(subject=bo.id)] == ["export_player"]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"banned": True}, "invalid_request"),
        ({"banned": "yes", "reason": "Why"}, "invalid_request"),
        ({"banned": True, "reason": " "}, "invalid_name"),
        ({"banned": True, "reason": "\x1b[2J"}, "invalid_name"),
        ({"banned": True, "reason": "x" * 501}, "invalid_name"),
        ({"banned": True, "name": "\u202e", "reason": "Why"}, "invalid_name"),
    ],
)
def test_a_bad_change_changes_and_logs_nothing(local, operator, body, code):
    ana = local.api.sign_up()
    assert operator.refusal("PATCH", f"/v1/operator/players/{ana.id}", body) == (422, code)
    assert ana.get("/v1/me") and operator.actions() == []


def test_an_export_holds_all_about_a_player_and_no_card_in_play(local, operator):
    ana, bo = operator.sign_in("1", "Anna"), local.api.sign_up("Bo")
    operator.change(ana, "A typo", name="Ana")
    finished = resigned_game(local, ana, bo, private=True)
    local.pass_time(1)
    playing = bo.sit(ana.open("me", "open"))
    take_turns(local, playing, ana, bo)
    desk = Desk(local.api)
    desk.enter(ana)

    export = ana.get("/v1/me/export")
    assert export["player"]["user_id"] == "1"
    assert [one["name"] for one in export["names"]] == ["Anna", "Ana"]
    assert [one["revoked"] for one in export["tokens"]] == [False]
    assert [one["reason"] for one in export["operator_actions"]] == ["A typo"]
    assert "game_over" in [one["type"] for one in export["notices"]]
    ((scores,), (entered,)) = export["scores"], export["tournaments"]
    assert (scores["wins"], scores["history"][0]["table"]) == (1, finished["id"])
    assert scores["opponents"] == [{"player": bo.id, "ahead": 1, "level": 0, "behind": 0}]
    assert bo.get("/v1/me/export")["scores"][0]["opponents"][0]["behind"] == 1
    assert entered["entrant"]["player"] == ana.id
    in_play, over = export["tables"]
    assert (in_play["table"]["id"], in_play["moves"]) == (playing["id"], None)
    entries = ana.get(f"/v1/tables/{finished['id']}/record")["entries"]
    own = [entry["action"] for entry in entries if entry["by"] == ana.id]
    assert [move["action"] for move in over["moves"]] == own

    theirs = operator.get(f"/v1/operator/players/{ana.id}/export")
    assert theirs["tables"] == export["tables"] and ana.token not in str(theirs)


def test_exports_have_a_rate(make_local):
    ana = make_local(rate_limits=True).api.sign_up()
    assert {ana.send("GET", "/v1/me/export").status_code for _ in range(21)} == {200, 429}


def test_a_claim_code_gives_no_token_for_a_banned_player(local, operator):
    desk = Desk(local.api)
    (row,) = desk.host.ask("POST", f"{desk.path}/roster", content="name\nCy\n")["items"]
    (player,) = operator.find(name="Cy")
    operator.change(Api(None, id=player["id"]), banned=True)
    assert local.api.refusal("POST", f"{desk.path}/claims", {"code": row["claim_code"]}) == BANNED
