"""The operator voids games, stops tournaments and reads records."""

import io
import json

import pytest

from hosting.operator.acts import FOLLOW_UP_AFTER
from hosting.records.verdicts import examine
from maintenance.audit.streams import Audit
from maintenance.backup.back_up import back_up
from maintenance.backup.restore import restore
from maintenance.rebuild import rebuild
from tests.projections.games import resigned_game
from tests.rig.waiting import wait_until
from tests.service.api.tournaments.desk import Desk
from usecases.operator import games

BOARD = "/v1/scoreboards/tapas"
PAIRS = {"min": 2, "preferred": 2, "max": 2}


def is_sound(record):
    return examine(io.BytesIO(json.dumps(record).encode())).verdict == "sound"


def figures(local):
    rows = local.api.items(BOARD)
    return {row["name"]: (row["games"], row["wins"], row["rating"]) for row in rows}


@pytest.mark.parametrize("terms", [{}, {"pledge": "0" * 64}], ids=["in play", "before the deal"])
def test_a_void_ends_a_game_and_its_record_says_who_did(local, operator, terms):
    ana, bo = local.players("Ana", "Bo")
    table = bo.sit(ana.open("me", "open"), **terms)
    assert operator.void(table) == operator.void(table, "Again")
    local.work()
    assert ana.look(table)["status"] == "abandoned" and figures(local) == {}
    record = ana.get(f"/v1/tables/{table['id']}/record")
    assert record["entries"][-1]["by"] == "operator" and is_sound(record)
    assert [(one["type"], one["reason"]) for one in operator.actions()] == [
        ("void_table", "Collusion")
    ]


def test_ratings_are_as_without_the_voided_game_also_after_a_rebuild_and_a_restore(local, operator):
    people = dict(zip("ABCabc", local.players(*"ABCabc"), strict=True))
    tables = []
    for winner, loser in "AB", "BA", "BC", "CA", "ab", "bc", "ca":
        tables.append(resigned_game(local, people[winner], people[loser]))
        local.work()
    record = local.api.get(f"/v1/tables/{tables[1]['id']}/record")
    operator.void(tables[1])

    def check():
        found = figures(local)
        assert [found[name] for name in "ABC"] == [found[name] for name in "abc"]
        for one, twin in zip("ABC", "abc", strict=True):
            histories = (
                local.api.items(f"{BOARD}/players/{people[n].id}/history") for n in (one, twin)
            )
            first, second = ([(row["rating"], row["change"]) for row in rows] for rows in histories)
            assert first == second
        assert len(operator.actions()) == 1
        assert list(Audit(local.stores).faults()) == []

    check()
    assert local.api.get(f"/v1/tables/{tables[1]['id']}/record") == record
    rebuild(local.stores)
    check()
    file = io.BytesIO()
    back_up(local.stores, file)
    local.stores.redis.flushall()
    restore(local.stores, io.BytesIO(file.getvalue()))
    check()


def test_a_game_that_is_voided_before_it_is_scored_counts_for_nobody(local, operator):
    operator.void(resigned_game(local, *local.players("Ana", "Bo")))
    local.work()
    assert figures(local) == {} and list(Audit(local.stores).faults()) == []


def test_a_worker_finishes_a_void_that_a_crash_cut_short(local, operator):
    table = resigned_game(local, *local.players("Ana", "Bo"))
    local.work()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(games, "posting_of", lambda _: 1 / 0)
        path = f"/v1/operator/tables/{table['id']}/void"
        assert operator.send("POST", path, {"reason": "Why"}).status_code == 500
    assert [one["finished"] for one in operator.actions()] == [False] and figures(local)
    wait_until(lambda: local.stores.feed.oldest() is None)
    local.skip(FOLLOW_UP_AFTER / 1000)
    assert [one["finished"] for one in operator.actions()] == [True] and not figures(local)


def started(local):
    desk = Desk(local.api, table_size=PAIRS)
    players = local.players("Ana", "Bo", "Cy", "Di")
    people = dict(zip(desk.enter(*players), players, strict=True))
    desk.post("/start")
    local.work()
    return desk, people, desk.look()["rounds"][0]["tables"]


def test_a_stop_voids_the_tables_in_play_and_keeps_its_reason_private(local, operator):
    desk, people, (done, in_play) = started(local)
    people[done["entrants"][0]].post(f"/v1/tables/{done['id']}/resign")
    local.work()
    stop = f"/v1/operator/tournaments/{desk.look()['id']}/stop"
    action = operator.post(stop, {"reason": "Prize fraud"})
    local.work()

    assert desk.look()["status"] == "finished" and len(desk.look()["rounds"]) == 1
    assert [local.api.look(one)["status"] for one in (done, in_play)] == ["finished", "abandoned"]
    rulings = local.api.items(f"{desk.path}/rulings")
    assert {(one["by"], one["by_name"]) for one in rulings} == {("operator", "The operator")}
    record = local.api.get(f"{desk.path}/record")
    assert is_sound(record) and "Prize fraud" not in json.dumps(record)
    assert operator.post(stop, {"reason": "Again"}) == action


def test_a_finished_tournament_can_be_stopped_only_once_its_host_has_reopened_it(local, operator):
    desk, why = Desk(local.api), {"reason": "Why"}
    stop = f"/v1/operator/tournaments/{desk.post('/stop', why)['id']}/stop"
    assert operator.refusal("POST", stop, why) == (409, "tournament_over")
    desk.post("/reopen", why)
    assert operator.post(stop, why)["finished"] and desk.look()["status"] == "finished"
    assert desk.host.refusal("POST", f"{desk.path}/reopen", why) == (409, "tournament_over")


def test_a_void_reaches_the_tables_tournament(local, operator):
    desk, people, (done, in_play) = started(local)
    people[done["entrants"][0]].post(f"/v1/tables/{done['id']}/resign")
    local.work()
    operator.void(done)
    operator.void(in_play)
    desk.post("/stop", {"reason": "Closing time"})
    local.work()
    assert {row["points"] for row in desk.look()["standings"]} == {0} and figures(local) == {}
    assert is_sound(local.api.get(f"{desk.path}/record"))
    assert list(Audit(local.stores).faults()) == []


def test_the_key_reads_a_private_record_only_once_play_is_over(local, operator):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", private=True)
    bo.sit(table, invite=table["invite"])
    path = f"/v1/operator/tables/{table['id']}/record"
    assert operator.refusal("GET", path) == (409, "not_over") and operator.actions() == []
    assert operator.refusal("GET", f"/v1/tables/{table['id']}", viewer="all")[0] == 401
    bo.post(f"/v1/tables/{table['id']}/resign")
    local.work()
    assert operator.get(path, reason="Complaint") == ana.get(f"/v1/tables/{table['id']}/record")
    (action,) = operator.actions(subject=table["id"])
    assert (action["type"], action["reason"]) == ("read_record", "Complaint")
