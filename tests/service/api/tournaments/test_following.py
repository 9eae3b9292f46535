"""Lists of tournaments, the live stream and the spreadsheet."""

import time
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import msgspec

from hosting.tournaments.record import check_tournament
from maintenance.rebuild import rebuild
from projections import tournament_views
from service.api import followers
from tests.rig.waiting import wait_until


def listed(api, path, **query):
    return [one["name"] for one in api.items(path, **query)]


def test_tournaments_are_listed_newest_first_and_the_same_after_a_rebuild(local, make_desk):
    first, second = make_desk(name="First", game="bambam"), make_desk(name="Second")
    ana, judge = local.players("Ana", "Judy")
    first.enter(ana)
    second.host.ask("PUT", f"{second.path}/judges/{judge.id}")
    second.post("/stop", {"reason": "rain"})
    for _ in range(2):
        assert listed(local.api, "/v1/tournaments", limit=1) == ["Second", "First"]
        assert listed(local.api, "/v1/tournaments", status="open") == ["First"]
        assert listed(local.api, "/v1/tournaments", game="tapas") == ["Second"]
        mine = [listed(one, "/v1/me/tournaments") for one in (ana, judge, first.host)]
        assert mine == [["First"], ["Second"], ["First"]]
        rebuild(local.stores)


def test_the_stream_gives_the_tournament_now_and_after_each_change(local, desk):
    stream = local.api.stream(f"{desk.path}/stream")
    assert next(stream) == ("1", desk.look(local.api))
    desk.bots(1)
    assert next(stream) == ("2", desk.look(local.api))
    resumed = local.api.stream(f"{desk.path}/stream", last_id=1)
    assert next(resumed)[0] == "2"


def test_the_stream_skips_the_version_that_the_caller_has(desk, local):
    stream = local.api.stream(f"{desk.path}/stream", after=1)
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(next, stream)
        wait_until(lambda: local.services.hub.listeners)
        desk.bots(1)
    assert first.result()[0] == "2"


def test_the_stream_rests_by_the_size_of_its_last_message(desk, local, monkeypatch):
    stream = local.api.stream(f"{desk.path}/stream")
    size = len(msgspec.json.encode(desk.look(local.api)))
    monkeypatch.setattr(followers, "STREAM_BYTES_A_SECOND", size / 0.5)
    began = time.monotonic()
    next(stream)
    desk.bots(2)
    assert next(stream)[0] == "3"
    assert time.monotonic() - began >= 0.5


def test_a_long_poll_ends_with_the_next_change(desk):
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(desk.look, after=1, wait=30)
        desk.bots(1)
    assert waiting.result()["entrants"] == 1


def test_the_standings_download_keeps_a_formula_as_text(local, desk):
    desk.roster("name\n=1+1")
    reply = local.api.send("GET", f"{desk.path}/standings.csv")
    assert reply.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert reply.content.splitlines()[1].startswith(b"1,'=1+1,e1,active,0,")


def test_the_record_comes_at_the_end_even_if_no_game_was_played(desk):
    assert desk.refusal("/record", method="GET") == (409, "tournament_not_over")
    desk.post("/stop", {"reason": "rain"})
    assert check_tournament(desk.host.get(f"{desk.path}/record")).id == desk.id


def test_many_watchers_cost_one_rendering_of_a_change(local, desk, monkeypatch):
    desk.roster("name\n" + "\n".join(f"Player {n}" for n in range(50)))
    monkeypatch.setattr(followers, "STREAM_BYTES_A_SECOND", float("inf"))
    streams = [local.api.stream(f"{desk.path}/stream") for _ in range(10)]
    assert {next(stream)[0] for stream in streams} == {"2"}
    rendered = Mock(wraps=tournament_views.named_standings)
    monkeypatch.setattr(tournament_views, "named_standings", rendered)
    desk.post("/entrants/e1/drop")
    messages = [next(stream) for stream in streams]
    assert {(id, view["entrants"]) for id, view in messages} == {("3", 49)}
    assert rendered.call_count == 1


def test_a_shared_rendering_has_each_callers_own_parts_and_todays_names(local, make_desk):
    desk, (ana, bo) = make_desk(invite_only=True), local.players("Ana", "Bo")
    for player in ana, bo:
        desk.post("/entrants", {"invite": desk.look()["invite"]}, by=player)
    seen = [desk.look(caller) for caller in (desk.host, ana, bo, local.api)]
    assert [view["you"] and view["you"]["name"] for view in seen] == [None, "Ana", "Bo", None]
    assert [bool(view["invite"]) for view in seen] == [True, False, False, False]
    ana.ask("PATCH", "/v1/me", {"name": "Anita"})
    assert {row["name"] for row in desk.look(bo)["standings"]} == {"Anita", "Bo"}
