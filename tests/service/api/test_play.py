"""Answering prompts, and looking back."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.rig.waiting import wait_until


@pytest.fixture
def pair(local):
    """Two players, and the table as the first, who is asked, sees it."""
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", game="bambam", options={"first_seat": 0, "modules": []})
    bo.sit(table)
    return ana, bo, ana.look(table)


def actions(table):
    return f"/v1/tables/{table['id']}/actions"


def answer(table, number=0):
    return {"prompt": table["prompt"]["id"], "action": table["prompt"]["actions"][number]}


def test_only_the_asked_seat_gets_the_prompt(local, pair):
    _, bo, table = pair
    assert table["waiting_for"] == [0] and all(a["text"] for a in table["prompt"]["actions"])
    assert bo.look(table)["prompt"] is None
    assert (local.api.look(table)["you"], local.api.look(table)["prompt"]) == (None, None)


def test_a_move_sent_again_is_played_once_however_late(local, pair):
    ana, bo, table = pair
    moved = ana.post(actions(table), answer(table))
    assert moved["version"] == table["version"] + 1
    assert ana.post(actions(table), answer(table)) == moved
    end = local.play_out(table, ana, bo)
    assert ana.post(actions(table), answer(table)) == end


def test_an_actions_text_is_no_part_of_it(pair):
    ana, _, table = pair
    first = answer(table)
    bare = {key: value for key, value in first["action"].items() if key != "text"}
    assert ana.post(actions(table), first | {"action": bare}) == ana.post(actions(table), first)


def test_of_two_devices_that_answer_differently_one_wins_and_the_other_is_told(pair):
    ana, _, table = pair
    with ThreadPoolExecutor(2) as pool:
        replies = list(
            pool.map(lambda n: ana.send("POST", actions(table), answer(table, n)), (0, 1))
        )
    assert {(r.status_code, r.json().get("code")) for r in replies} == {
        (200, None),
        (409, "prompt_passed"),
    }
    assert ana.look(table)["version"] == table["version"] + 1


def test_each_bad_move_names_its_cause_and_appends_nothing(local, pair):
    ana, bo, table = pair
    good, path = answer(table), actions(table)
    assert local.api.refusal("POST", path, good) == (401, "unauthorized")
    assert local.api.sign_up().refusal("POST", path, good) == (403, "not_seated")
    assert bo.refusal("POST", path, good) == (403, "not_your_prompt")
    assert ana.refusal("POST", path, content=b'{"prompt": ') == (400, "malformed_json")
    assert ana.refusal("POST", path, good | {"prompt": 1}) == (422, "invalid_request")
    assert ana.refusal("POST", path, good | {"extra": 1}) == (422, "invalid_request")
    for prompt in ("2", "0", "01", "-1", "\u0661", "soon"):
        assert ana.refusal("POST", path, good | {"prompt": prompt}) == (409, "unknown_prompt")
    for action in ({}, {"type": "fly"}, good["action"] | {"twice": True}, {"type": "pass"}):
        assert ana.refusal("POST", path, good | {"action": action}) == (422, "illegal_action")
    assert ana.refusal("POST", "/v1/tables/nowhere/actions", good) == (404, "not_found")
    assert ana.look(table) == table


def test_another_seats_old_answer_cannot_be_found_by_guessing(pair):
    ana, bo, table = pair
    ana.post(actions(table), answer(table, 0))
    right, wrong = (bo.send("POST", actions(table), answer(table, n)).json() for n in (0, 1))
    assert (right["status"], right["detail"]) == (409, wrong["detail"])


def test_an_earlier_version_is_exactly_what_the_caller_saw_then(local, pair):
    ana, bo, table = pair
    seen = []
    for _ in range(12):
        views = [(caller, caller.look(table)) for caller in (ana, bo, local.api)]
        seen += views
        next(caller.act(view) for caller, view in views if view["prompt"])
    local.play_out(table, ana, bo)
    for caller, view in seen:
        assert caller.look(table, at=view["version"]) == view
    assert bo.look(table, at=1)["you"] is None
    assert ana.refusal("GET", f"/v1/tables/{table['id']}", at=10**6) == (404, "not_found")


@pytest.mark.parametrize("tail", ["", "/events", "/stream"])
@pytest.mark.parametrize("viewer", ["0", "all"])
def test_no_one_borrows_another_seats_eyes_during_play(local, pair, tail, viewer):
    _, bo, table = pair
    for caller in (bo, local.api):
        refusal = caller.refusal("GET", f"/v1/tables/{table['id']}{tail}", viewer=viewer, at=2)
        assert refusal == (409, "not_over")


def test_after_the_game_anyone_may_see_any_seat_or_all_cards(local, pair):
    ana, bo, table = pair
    local.play_out(table, ana, bo)
    assert local.api.look(table, at=table["version"], viewer=0) == table
    assert local.api.events(table, viewer=1) == bo.events(table)
    everything = local.api.look(table, at=table["version"], viewer="all")["view"]
    assert all(seat["hand"] for seat in everything["seats"])
    assert local.api.refusal("GET", f"/v1/tables/{table['id']}", viewer=2) == (422, "no_such_seat")


def test_events_come_in_pages_with_no_gap(local, pair):
    ana, bo, table = pair
    end = local.play_out(table, ana, bo)
    entries = ana.items(f"/v1/tables/{table['id']}/events", after=3, limit=17)
    assert [entry["version"] for entry in entries] == list(range(4, end["version"] + 1))
    assert entries[-1]["receipt"] == end["receipt"]
    assert all(event["text"] for entry in entries for event in entry["events"])


def test_a_wait_ends_when_the_version_passes(local, pair):
    ana, bo, table = pair
    assert bo.look(table, after=table["version"], wait=0.05)["version"] == table["version"]
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(bo.look, table, after=table["version"], wait=60)
        wait_until(lambda: local.services.hub.listeners == 1)
        moved = ana.act(table)
        assert waiting.result(30)["version"] == moved["version"]


def test_an_unchanged_table_answers_304(pair):
    ana, bo, table = pair
    path = f"/v1/tables/{table['id']}"
    tag = {"If-None-Match": ana.send("GET", path).headers["ETag"]}
    assert ana.send("GET", path, headers=tag).status_code == 304
    assert bo.send("GET", path, headers=tag).status_code == 200
    ana.act(table)
    assert ana.send("GET", path, headers=tag).status_code == 200


def test_games_go_on_when_there_are_more_tables_than_memory_holds(make_local):
    local = make_local(tables_in_memory=1)
    (ana,) = local.players("Ana")
    tables = [ana.open("me", "bot:random", options={"first_seat": 0}) for _ in range(3)]
    assert [ana.act(table)["version"] for table in tables] == [t["version"] + 1 for t in tables]
    assert len(local.stores.tables._known) == 1
