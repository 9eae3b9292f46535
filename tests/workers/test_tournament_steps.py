"""What a tournament costs the workers, and what happens when its host is erased."""

from unittest.mock import Mock

import pytest

from events.decider import Lane
from events.log import Log
from hosting.players.commands import Erase
from service.api.tournaments import rounds
from tests.service.api.tournaments.desk import Desk
from workers import tournament_steps
from workers.jobs import look

PAIRS = {"min": 2, "preferred": 2, "max": 2}


@pytest.fixture(autouse=True)
def no_wait_for_the_round(monkeypatch):
    monkeypatch.setattr(rounds, "PAIRING_SECONDS", 0)


def started(local, entrants, **terms):
    desk = Desk(local.api, table_size=PAIRS, clock=None, **terms)
    desk.roster("name\n" + "\n".join(f"Player {n}" for n in range(entrants)))
    desk.post("/start")
    return desk


def end_round(desk, local):
    for table in desk.look()["rounds"][-1]["tables"]:
        desk.post(f"/tables/{table['id']}/end", {"reason": "Time"})
        local.work()


def test_each_table_that_ends_costs_the_same_however_many_there_are(local, monkeypatch):
    def reads_of_tables_for_each(entrants):
        desk, streams = started(local, entrants, rounds=1), []
        local.work()
        with monkeypatch.context() as patch:
            for name in ("read", "ends", "last_entries"):
                patch.setattr(Log, name, noting(getattr(Log, name), streams))
            end_round(desk, local)
        assert desk.look()["status"] == "finished"
        return sum(stream.startswith("table:") for stream in streams) / (entrants // 2)

    def noting(read, streams):
        def noted(log, asked, *more):
            streams.extend([asked] if isinstance(asked, str) else asked)
            return read(log, asked, *more)

        return noted

    # The projector reads each table too, as often as it finds it changed.
    assert max(reads_of_tables_for_each(10), reads_of_tables_for_each(60)) < 12


def test_one_job_opens_only_some_of_a_large_rounds_tables(local, monkeypatch):
    monkeypatch.setattr(tournament_steps, "TABLES_A_JOB", 4)
    desk = started(local, 20)
    opened = Mock(wraps=tournament_steps._open)
    monkeypatch.setattr(tournament_steps, "_open", opened)
    while not opened.call_count:
        look(local.services.worker_context, f"tournament:{desk.id}", Lane.QUICK)
    assert opened.call_count == 4 and desk.look()["rounds"] == []
    local.work()
    assert opened.call_count == len(desk.look()["rounds"][0]["tables"]) == 10


def test_many_tables_that_are_voided_at_once_are_all_collected(local, monkeypatch):
    monkeypatch.setattr(tournament_steps, "TABLES_A_JOB", 2)
    desk = started(local, 14, rounds=1)
    local.work()
    for number, table in enumerate(desk.look()["rounds"][0]["tables"]):
        desk.post(f"/tables/{table['id']}/{'void' if number > 3 else 'end'}", {"reason": "Fire"})
    local.work()
    assert desk.look()["status"] == "finished"


def test_an_erased_hosts_tournament_passes_to_the_first_judge_who_is_left(local):
    desk, (gone, judy, jon) = started(local, 4, manual_rounds=True), local.players(*"abc")
    for judge in gone, judy, jon:
        desk.host.ask("PUT", f"{desk.path}/judges/{judge.id}")
    gone.ask("DELETE", "/v1/me")
    local.work()
    desk.host.ask("DELETE", "/v1/me")
    desk.host = judy
    assert desk.look()["host"] == judy.id
    end_round(desk, local)
    desk.post("/rounds", {"number": 2})
    local.work()
    end_round(desk, local)
    assert desk.look()["status"] == "finished"


@pytest.mark.parametrize(("manual_rounds", "rounds_played"), [(True, 1), (False, 2)])
def test_with_no_judge_it_ends_or_runs_by_itself(local, manual_rounds, rounds_played):
    desk = Desk(local.api, table_size=PAIRS, manual_rounds=manual_rounds)
    desk.bots(2, "greedy")
    desk.post("/start")
    look(local.services.worker_context, f"tournament:{desk.id}", Lane.QUICK)
    desk.host.ask("DELETE", "/v1/me")
    local.work()
    view = desk.look(local.api)
    assert (view["status"], len(view["rounds"])) == ("finished", rounds_played)


def test_one_that_has_not_started_is_stopped(local):
    desk = Desk(local.api)
    desk.host.ask("DELETE", "/v1/me")
    assert desk.look(local.api)["stopped"]


def test_one_whose_host_an_earlier_release_erased_is_found_by_a_worker(local):
    desk = started(local, 2, manual_rounds=True)
    local.work()
    end_round(desk, local)
    local.stores.players.execute(desk.host.id, Erase())
    local.skip(tournament_steps.LOOK_FOR_RELEASE / 1000)
    assert desk.look(local.api)["status"] == "finished"
