"""Rounds open their tables, collect the results and follow each other."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy
from unittest.mock import Mock

from events.decider import Lane
from hosting.tournaments import schedule
from service import previews
from service.api.tournaments import rounds
from tests.service.api.tournaments.desk import Desk
from workers import tournament_steps
from workers.jobs import look

PAIRS = {"min": 2, "preferred": 2, "max": 2}


def table_streams(local):
    return {stream for stream in local.stores.log.streams() if stream.startswith("table:")}


def test_bots_play_swiss_rounds_and_a_cut_to_the_podium(local, make_desk):
    desk = make_desk(top_cut=4)
    desk.bots(7)
    desk.post("/start")
    local.work()
    shown, players = desk.look(), {one["id"]: one["player"] for one in desk.entrants()}
    assert shown["status"] == "finished"
    assert [round["stage"] for round in shown["rounds"]] == ["swiss", "swiss", "knockout"]
    for table in (table for round in shown["rounds"] for table in round["tables"]):
        game = local.api.look(table)
        assert [seat["player"] for seat in game["seats"]] == [players[e] for e in table["entrants"]]
        assert [s["rank"] for s in game["result"]["seats"]] == [s["rank"] for s in table["result"]]
    won = next(one for one in table["result"] if one["entrant"] == shown["standings"][0]["entrant"])
    assert won["rank"] == 1


def test_only_the_host_starts_and_only_with_a_tables_worth_of_entrants(local, desk):
    desk.bots(2)
    assert desk.refusal("/start", by=local.api.sign_up()) == (403, "not_host")
    assert desk.refusal("/start") == (409, "too_few_entrants")


def test_several_workers_pairing_at_once_open_one_set_of_tables(local, make_local, desk):
    desk.enter(*local.players(*"ABCDEFGH"))
    desk.post("/start")
    benches = [make_local().services.worker_context for _ in range(3)]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda worker: look(worker, f"tournament:{desk.id}", Lane.QUICK), benches))
    local.work()
    (round,) = desk.post("/start")["rounds"]
    assert table_streams(local) == {f"table:{table['id']}" for table in round["tables"]}
    assert len(round["tables"]) == 2


def test_a_round_whose_opening_was_cut_short_is_shown_only_once_it_is_whole(
    local, desk, monkeypatch
):
    desk.enter(*local.players(*"ABCDEFGH"))
    desk.post("/start")
    execute = local.stores.tables.execute
    with monkeypatch.context() as patch:
        patch.setattr(local.stores.tables, "execute", lambda *given: execute(*given) and 1 / 0)
        local.work()
    assert (len(table_streams(local)), desk.look()["rounds"]) == (1, [])
    local.skip(31)
    assert len(table_streams(local)) == len(desk.look()["rounds"][0]["tables"]) == 2


def test_a_result_is_collected_although_the_word_of_it_was_lost(local, make_desk, monkeypatch):
    desk, (ana, ben) = make_desk(table_size=PAIRS, rounds=1), local.players("Ana", "Ben")
    desk.enter(ana, ben)
    desk.post("/start")
    local.work()
    monkeypatch.setattr(tournament_steps, "collect", lambda *_: None)
    ana.post(f"/v1/tables/{desk.table_of('e1')['id']}/resign")
    local.work()
    assert desk.look()["status"] == "playing"
    local.skip(16)
    assert [(row["name"], row["points"]) for row in desk.look()["standings"]] == [
        ("Ben", 1),
        ("Ana", 0),
    ]


def test_a_manual_round_is_previewed_and_then_released(local, make_desk):
    desk = make_desk(manual_rounds=True)
    desk.bots(6)
    desk.post("/start")
    local.work()
    assert (desk.look()["awaits_release"], desk.look()["round"]) == (True, 1)
    assert desk.refusal("/preview", by=local.api.sign_up(), method="GET") == (403, "not_official")
    previewed = desk.host.get(f"{desk.path}/preview")
    desk.post("/rounds", {"number": previewed["number"]})
    local.work()
    played = desk.look()["rounds"][1]["tables"]
    assert [{"entrants": table["entrants"]} for table in played] == previewed["tables"]
    assert desk.refusal("/rounds", {"number": 3}) == (409, "tournament_over")


def test_a_no_show_blocks_nothing_forfeits_and_is_dropped(local, desk):
    desk.enter(*local.players("Absent"))
    desk.bots(3)
    desk.post("/start")
    local.work()
    for _ in range(3):
        local.skip(61)
    last = desk.look()["standings"][-1]
    assert desk.look()["status"] == "finished"
    assert (last["name"], last["points"], last["games"], last["status"]) == (
        "Absent",
        0,
        1,
        "dropped",
    )


def test_entrants_hear_of_their_table_their_bye_and_the_end(local, make_desk):
    desk, players = make_desk(table_size=PAIRS, rounds=1), local.players("Ana", "Ben", "Cai")
    by_entrant = dict(zip(desk.enter(*players), players, strict=True))
    streams = {id: player.stream("/v1/me/stream") for id, player in by_entrant.items()}
    desk.post("/start")
    local.work()
    (round,) = desk.look()["rounds"]
    (table,) = round["tables"]

    def heard(entrant, kind):
        return next(message for _, message in streams[entrant] if message["type"] == kind)

    assert heard(table["entrants"][0], "round_started")["table"] == table["id"]
    assert heard(round["byes"][0], "round_started")["table"] is None
    desk.post(f"/tables/{table['id']}/end", {"reason": "time"})
    local.work()
    assert heard(round["byes"][0], "tournament_ended")["tournament"] == desk.id


def test_a_preview_is_paired_outside_the_api_and_once_for_a_version(desk, monkeypatch):
    desk.bots(7)
    monkeypatch.setattr(schedule, "swiss", None)
    paired = Mock(wraps=previews.paired_apart)
    monkeypatch.setattr(previews, "paired_apart", paired)
    with ThreadPoolExecutor(3) as pool:
        first, *others = pool.map(desk.host.get, [f"{desk.path}/preview"] * 3)
    assert others == [first] * 2 and len(first["tables"]) == 2 and paired.call_count == 1
    desk.bots(2)
    assert len(desk.host.get(f"{desk.path}/preview")["tables"]) == 3


def test_a_preview_that_takes_too_long_is_stopped_and_may_be_asked_again(desk, monkeypatch):
    desk.bots(4)
    monkeypatch.setattr(previews, "PAIRING_SECONDS", 0)
    assert desk.refusal("/preview", method="GET") == (503, "unavailable")


def test_a_hosts_tournaments_in_play_share_one_limit(make_local, monkeypatch):
    monkeypatch.setattr("usecases.tournaments.commands.MAX_HOSTED_ENTRANTS", 7)
    monkeypatch.setattr(rounds, "PAIRING_SECONDS", 0)
    local = make_local(rate_limits=True)
    first, others = Desk(local.api), Desk(local.api)
    second = copy(first)
    plan = {"name": "Second", "game": "tapas", "rounds": 1}
    second.path = f"/v1/tournaments/{first.host.post('/v1/tournaments', plan)['id']}"
    for desk in first, second, others:
        desk.bots(4)
    first.post("/start")
    others.post("/start")
    assert second.refusal("/start") == (409, "too_many_tables")
    first.bots(3)
    assert first.refusal("/entrants", {"bot": "random"}) == (409, "too_many_tables")
    first.post("/entrants/e1/drop")
    first.bots(1)
    assert first.refusal("/entrants/e1/rejoin") == (409, "too_many_tables")
    first.post("/stop", {"reason": "Enough"})
    assert second.post("/start")["status"] == "playing"
