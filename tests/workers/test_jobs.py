"""Bot turns and scoring, however the jobs come."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client import REGISTRY

from events import keys
from events.decider import Lane
from workers import jobs, table_steps
from workers.jobs import look

EVERY = range(keys.PARTITIONS)


def actions(local, table):
    return [moment.entry.action for moment in local.stores.tables.history(table["id"])]


def test_a_job_that_runs_many_times_at_once_makes_one_move_and_one_score(local):
    ana = local.api.sign_up()
    local.fix_seeds()
    alone = ana.open("bot:greedy", "bot:random")
    local.work()
    raced = ana.open("bot:greedy", "bot:random")

    def work(_):
        while ana.look(raced)["status"] == "playing":
            look(local.services.worker_context, f"table:{raced['id']}", Lane.QUICK)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(work, range(3)))
    assert actions(local, raced) == actions(local, alone)


def test_a_long_run_of_bot_moves_gives_other_tables_their_turn(local, monkeypatch):
    monkeypatch.setattr(jobs, "RUN", -1)
    table = local.api.sign_up().open("bot:greedy", "bot:greedy")
    look(local.services.worker_context, f"table:{table['id']}", Lane.QUICK)
    assert local.api.look(table)["version"] == 2
    assert [stream for stream, _ in local.stores.agenda.soonest(EVERY, 9)] == [
        f"table:{table['id']}"
    ]


def test_search_bots_have_a_lane_of_their_own(local):
    table = local.api.sign_up().open("bot:search", "me", options={"first_seat": 0})
    stream = f"table:{table['id']}"
    look(local.services.worker_context, stream, Lane.QUICK)
    assert local.api.look(table)["version"] == 1
    assert local.stores.agenda.soonest(EVERY, 9)[0][1].lane is Lane.SLOW
    look(local.services.worker_context, stream, Lane.SLOW)
    assert actions(local, table)[1]["type"] == "bot_move"
    assert "fault" not in actions(local, table)[1]


def test_a_paced_bot_waits_on_the_agenda_and_not_in_a_worker(local):
    table = local.api.sign_up().open("bot:greedy", "bot:greedy", bot_pace_ms=10_000)
    for version in (1, 2, 3):
        local.work()
        assert local.api.look(table)["version"] == version
        local.skip(10)


def raises(*_):
    raise ZeroDivisionError


def overruns(*_):
    while True:
        pass


def cheats(*_):
    return "a card that it does not hold"


@pytest.mark.parametrize("bot", [raises, overruns, cheats])
def test_a_failing_bot_is_replaced_by_the_safe_action_and_counted(make_local, monkeypatch, bot):
    def faults():
        return REGISTRY.get_sample_value("sobremesa_bot_faults_total", {"bot": "greedy"}) or 0

    monkeypatch.setattr(table_steps, "choose", bot)
    monkeypatch.setattr(table_steps, "OVERRUN_SECONDS", 0.01)
    local, before = make_local(search_seconds=0.01), faults()
    ana = local.api.sign_up()
    table = ana.open("bot:greedy", "me", options={"first_seat": 0})
    local.work()
    moves = actions(local, table)[1:]
    assert ana.look(table)["prompt"] and all(move["fault"] for move in moves)
    assert faults() - before == len(moves) > 0


def test_a_failing_job_stops_no_other_table_and_is_tried_again(local, redis):
    ana = local.api.sign_up()
    bad, good = (ana.open("bot:greedy", "bot:greedy") for _ in range(2))
    key = keys.stream_key(f"table:{bad['id']}")
    sound = redis.dump(key)
    redis.xadd(key, {"e": "torn"}, id="2-0")
    local.work()
    assert ana.look(good)["status"] == "finished"
    assert ana.refusal("GET", f"/v1/tables/{bad['id']}") == (500, "internal_error")
    redis.restore(key, 0, sound, replace=True)
    local.skip(jobs.AFTER_FAILURE / 1000)
    assert ana.look(bad)["status"] == "finished"
