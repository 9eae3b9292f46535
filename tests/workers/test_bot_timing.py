"""A house bot's answer comes at a time that its cards have no part in. benchmarks/ measures it."""

import time
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from prometheus_client import REGISTRY

from events.decider import Lane
from games.chance import Chance
from games.secrecy import Onlooker
from hosting.tables.timing import STAND_IN_WAIT
from tests.rig.api import Api
from workers import bot_timing, jobs, table_steps
from workers.bot_timing import even_timing
from workers.jobs import look


@pytest.fixture
def timers(monkeypatch):
    """Each answer that is held back, as the time set for it and the function that plays it.

    Time stands still but for a bot's thinking, which takes a tenth of a millisecond an action.
    """
    clock, held, choose = SimpleNamespace(now=0.0), [], table_steps.choose

    def think(bot, situation, *more):
        clock.now += len(situation.actions) / 10_000
        return choose(bot, situation, *more)

    def timer(wait, play):
        return SimpleNamespace(start=lambda: held.append((clock.now + wait, play)))

    monkeypatch.setattr(table_steps, "choose", think)
    monkeypatch.setattr(jobs, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(jobs, "threading", SimpleNamespace(Timer=timer))
    monkeypatch.setattr(bot_timing, "_JITTER", 0)
    return held


def take_up(local, table, lane=Lane.QUICK):
    look(replace(local.services.worker_context, even_timing=True), f"table:{table['id']}", lane)


@pytest.mark.parametrize(("bot", "lane"), [("greedy", Lane.QUICK), ("search", Lane.SLOW)])
def test_an_answer_is_held_until_its_time_however_long_the_thinking_took(local, timers, bot, lane):
    ana = local.api.sign_up()
    table = ana.open(f"bot:{bot}", "me", options={"first_seat": 0})
    timing = even_timing(local.stores.tables.load(table["id"]).state, 1)
    take_up(local, table, lane)
    ((time_set, play),) = timers
    assert time_set == pytest.approx(timing.answer) and ana.look(table)["version"] == 1
    play()
    assert ana.look(table)["version"] == 2


@pytest.mark.parametrize("game", ["bambam", "tapas"])
def test_that_time_is_the_same_for_any_cards_that_the_bot_could_hold(local, monkeypatch, game):
    monkeypatch.setattr(bot_timing, "_JITTER", 0)
    ana = local.api.sign_up()
    table = local.play_out(ana.open("bot:greedy", "me", game=game), ana)
    for moment in local.stores.tables.history(table["id"]):
        table = moment.state.copy()
        table.change_seat(0, bot="search")
        twin = table.copy()
        chance = Chance(Random(moment.version).randbytes(32), 0)
        twin.state = table.game.scrambled(table.state, Onlooker.SPECTATOR, chance)
        assert even_timing(twin, 1) == even_timing(table, 1)
        assert (even_timing(table, 1) is None) == (table.ask is None)


def test_a_search_is_told_to_stop_before_its_answer_is_due(local, timers, monkeypatch):
    given = []
    monkeypatch.setattr(
        table_steps, "choose", lambda _, s, r, seconds: given.append(seconds) or s.actions[0]
    )
    table = local.api.sign_up().open("bot:search", "me", options={"first_seat": 0})
    take_up(local, table, Lane.SLOW)
    assert given == [bot_timing.TURN_SECONDS] and given[0] < timers[0][0]


def test_a_stand_in_is_held_back_and_yields_to_a_player_who_returns_meanwhile(local, timers):
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", clock={"seconds_per_prompt": 2}, options={"first_seat": 0})
    bo.sit(table)
    while (view := ana.look(table))["seats"][0]["presence"] == "present" or view["waiting_for"] == [
        1
    ]:
        if (asked := bo.look(table))["prompt"]:
            bo.act(asked)
        else:
            local.skip(2)
    local.pass_time(STAND_IN_WAIT / 1000)
    take_up(local, table)
    ((_, play),) = timers
    back = ana.post(f"/v1/tables/{table['id']}/return")
    play()
    assert ana.look(table) == back and back["prompt"]


def test_house_bots_alone_do_not_wait(local, timers):
    ana = local.api.sign_up()
    table = ana.open("bot:greedy", "bot:greedy")
    take_up(local, table)
    assert ana.look(table)["version"] > 1 and timers == []


def test_real_workers_hold_answers_back(service_url):
    """A lower bound, which no slow machine can miss."""
    ana, began = Api(service_url).sign_up(), time.monotonic()
    table = ana.open("bot:search", "me", game="bambam", options={"first_seat": 0, "modules": []})
    while not table["prompt"]:
        table = ana.look(table, after=table["version"], wait=30)
    least = bot_timing.TURN_SECONDS + (table["version"] - 2) * bot_timing.BRIEF_SECONDS
    assert time.monotonic() - began >= least


def test_a_held_answer_waits_if_the_clock_is_set_back_meanwhile(local, timers):
    ana, failures = local.api.sign_up(), REGISTRY.get_sample_value("sobremesa_job_failures_total")
    table = ana.open("bot:greedy", "me", options={"first_seat": 0}, bot_pace_ms=10_000)
    local.pass_time(3600)
    take_up(local, table)
    local.pass_time(-3600)
    timers[0][1]()
    assert REGISTRY.get_sample_value("sobremesa_job_failures_total") == failures
    local.skip(10)
    assert ana.look(table)["version"] == 2
