"""The host and the judges rule on tables and entrants, and see no hidden card."""

import pytest

WHY = {"reason": "Time was called"}


@pytest.fixture
def table(local, desk):
    """Four people who have not moved, at the first round's one table."""
    desk.enter(*local.players("Ana", "Ben", "Cai", "Dee"))
    desk.post("/start")
    local.work()
    return desk.table_of("e1")


@pytest.fixture
def judge(local, desk):
    (judge,) = local.players("Judy")
    assert desk.host.ask("PUT", f"{desk.path}/judges/{judge.id}")["judges"] == [judge.id]
    return judge


def test_officials_see_a_table_in_play_as_any_spectator_does(local, desk, table, judge):
    for official in (desk.host, judge):
        assert official.look(table) == local.api.look(table)
        assert official.events(table) == local.api.events(table)
        for viewer in ("0", "all"):
            refusal = official.refusal("GET", f"/v1/tables/{table['id']}", viewer=viewer)
            assert refusal == (409, "not_over")


def test_a_table_that_is_ended_unplayed_pays_nobody_and_the_next_round_follows(
    local, desk, table, judge
):
    desk.post(f"/tables/{table['id']}/end", WHY, judge)
    local.work()
    assert local.api.look(table)["status"] == "finished"
    assert {(row["games"], row["points"]) for row in desk.standings().values()} == {(1, 0)}
    assert desk.look()["round"] == 2
    (ruling,) = local.api.items(f"{desk.path}/rulings")
    assert (ruling["by"], ruling["by_name"]) == (judge.id, "Judy")
    assert ruling["event"] == {"type": "table_ended", "table": table["id"], **WHY}


def test_a_void_table_is_abandoned_and_counts_only_once_it_is_given_a_result(local, desk, table):
    correction = {"ranks": [2, 1, 3, 3], **WHY}
    assert desk.refusal(f"/tables/{table['id']}/result", correction) == (409, "table_in_play")
    desk.post(f"/tables/{table['id']}/void", WHY)
    local.work()
    assert local.api.look(table)["status"] == "abandoned"
    assert desk.look()["rounds"][0]["tables"][0]["status"] == "void"
    corrected = desk.post(f"/tables/{table['id']}/result", correction)["rounds"][0]["tables"][0]
    assert corrected["corrected"]
    assert [desk.standings()[one]["points"] for one in table["entrants"]] == [2, 3, 0.5, 0.5]


def test_a_penalty_is_given_once_for_its_key_and_can_be_revoked(desk, table):
    wish = {"entrant": "e1", "points": 2, **WHY}
    penalty, again = (desk.post("/penalties", wish, key="k") for _ in range(2))
    assert (penalty, desk.standings()["e1"]["points"]) == (again, -2)
    assert desk.post(f"/penalties/{penalty['id']}/revoke", WHY)["revoked"]
    assert desk.standings()["e1"]["points"] == 0


def test_an_entrant_is_disqualified_and_reinstated(desk, table):
    steps = [desk.post(f"/entrants/e1/{step}", WHY) for step in ("disqualify", "reinstate")]
    assert [step["status"] for step in steps] == ["disqualified", "active"]


def test_a_removed_judge_and_a_ruling_without_a_reason_are_refused(desk, table, judge):
    path = f"/tables/{table['id']}/void"
    assert desk.refusal(path, {}) == (422, "invalid_request")
    assert desk.refusal(path, {"reason": " "}) == (422, "invalid_name")
    desk.host.ask("DELETE", f"{desk.path}/judges/{judge.id}")
    assert desk.refusal(path, WHY, judge) == (403, "not_official")


def test_a_host_has_no_say_over_a_table_outside_their_tournament(local, desk):
    other = local.api.sign_up().open("me", "bot:random", clock=None)
    assert desk.refusal(f"/tables/{other['id']}/void", WHY) == (404, "not_found")


def test_a_stopped_tournament_finishes_with_its_last_table(local, desk, table):
    assert desk.post("/stop", WHY)["status"] == "playing"
    desk.post(f"/tables/{table['id']}/end", WHY)
    local.work()
    assert (desk.look()["status"], desk.look()["round"]) == ("finished", 1)
