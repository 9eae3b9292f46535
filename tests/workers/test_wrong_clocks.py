"""The clock runs an hour fast for a moment, and is put right. Play goes on."""

import pytest

from events.decider import Lane
from events.keys import PARTITIONS
from events.times import SECOND, millis, now
from hosting.records.tables import check_table
from maintenance.audit.streams import Audit
from service.api.tournaments import rounds
from tests.service.api.tournaments.desk import Desk
from workers.dispatcher import Dispatcher
from workers.jobs import look

HOUR = 3600
EVERY = range(PARTITIONS)
FIRST = {"options": {"first_seat": 0}}
CLOCK = {"clock": {"seconds_per_prompt": 2}}


class Machine:
    """Its jobs come only through the dispatcher, as in a real service."""

    def __init__(self, local):
        self._local = local
        self._dispatcher = Dispatcher(local.stores.agenda, local.services.queues)

    def jump(self, seconds):
        self._local._skipped += seconds * SECOND
        self._local.stores.uptime.beat(now())

    def run(self, seconds=0):
        """Each second has its beat, and all the jobs that fall due."""
        for second in range(seconds + 1):
            self.jump(min(second, 1))
            while self._take_jobs():
                pass

    def _take_jobs(self):
        services = self._local.services
        self._dispatcher.dispatch(EVERY, EVERY)
        jobs = [(stream, lane) for lane in Lane for stream in services.queues.waiting(lane)]
        for key in services.scratch.keys("rq:*"):
            services.scratch.delete(key)
        for job in jobs:
            look(services.worker_context, *job)
        return jobs


@pytest.fixture
def machine(local):
    machine = Machine(local)
    machine.run()
    return machine


def test_a_table_that_was_played_meanwhile_keeps_its_bot(local, machine):
    ana = local.api.sign_up()
    machine.jump(HOUR)
    table = ana.open("bot:greedy", "me", bot_pace_ms=500, **FIRST)
    machine.run()
    machine.jump(-HOUR)
    machine.run(5)
    view = ana.look(table)
    assert view["prompt"] and millis(view["updated_at"]) <= now()
    ana.post(f"/v1/tables/{table['id']}/resign")
    machine.run()
    check_table(ana.get(f"/v1/tables/{table['id']}/record"))
    assert list(Audit(local.stores).faults()) == []


def test_a_new_tables_deadline_is_not_lengthened(local, machine):
    machine.jump(HOUR)
    machine.run(6)
    machine.jump(-HOUR)
    ana = local.api.sign_up()
    table = ana.open("me", "bot:greedy", **FIRST, **CLOCK)
    machine.run(3)
    kinds = [event["type"] for event in ana.events(table, after=1)]
    assert kinds[0] == "prompt_timed_out"


def test_an_open_prompt_neither_times_out_at_once_nor_an_hour_late(local, machine):
    ana = local.api.sign_up()
    table = ana.open("me", "bot:greedy", clock={"seconds_per_prompt": 60}, **FIRST)
    machine.jump(HOUR)
    machine.run(6)
    machine.jump(-HOUR)
    machine.run()
    view = ana.look(table)
    assert view["prompt"] == table["prompt"]
    assert 50 * SECOND < millis(view["deadline"]) - now() <= 60 * SECOND


def test_a_quick_match_gets_its_bots_in_time(local, machine):
    ana = local.api.sign_up()
    machine.jump(HOUR)
    table = ana.post("/v1/matches", {"game": "tapas", "seats": 2, "bots_after_seconds": 5})
    machine.jump(-HOUR)
    machine.run(3)
    assert ana.look(table)["status"] == "open"
    machine.run(3)
    assert ana.look(table)["status"] == "playing"


def test_a_tournament_goes_on(local, machine, monkeypatch):
    monkeypatch.setattr(rounds, "PAIRING_SECONDS", 0)
    desk = Desk(local.api)
    desk.bots(3, "greedy")
    machine.jump(HOUR)
    desk.post("/start")
    machine.jump(-HOUR)
    machine.run(2)
    assert desk.look()["status"] == "finished"


def test_one_worker_whose_clock_is_slow_costs_nobody_a_turn(local, machine):
    ana = local.api.sign_up()
    table = ana.open("me", "bot:greedy", **FIRST, **CLOCK)
    local._skipped -= HOUR * SECOND
    look(local.services.worker_context, f"table:{table['id']}", Lane.QUICK)
    assert ana.look(table) == table
