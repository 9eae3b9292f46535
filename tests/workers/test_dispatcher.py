"""From the agenda to real RQ jobs."""

import pytest

from events.agenda import RETRY
from events.decider import Lane
from events.keys import PARTITIONS
from events.times import millis
from workers import dispatcher
from workers.dispatcher import Dispatcher
from workers.jobs import look

EVERY = range(PARTITIONS)


@pytest.fixture
def dispatch(local):
    """Dispatches, and says how many quick jobs wait."""
    one = Dispatcher(local.stores.agenda, local.services.queues)

    def dispatch():
        dispatch.again = one.dispatch(EVERY, EVERY)
        return local.services.queues.depths()["quick"]

    return dispatch


def bot_table(local, **terms):
    return local.api.sign_up().open("bot:greedy", "me", options={"first_seat": 0}, **terms)


def run_jobs(local, redis):
    streams = local.services.queues.waiting(Lane.QUICK)
    redis.delete(*redis.keys("rq:*"))
    for stream in streams:
        look(local.services.bench, stream, Lane.QUICK)


def test_due_work_becomes_one_job(local, dispatch):
    table = bot_table(local)
    assert [dispatch(), dispatch()] == [1, 1]
    assert local.services.queues.waiting(Lane.QUICK) == {f"table:{table['id']}"}


def test_a_lost_job_is_made_again(local, dispatch, redis):
    bot_table(local)
    dispatch()
    redis.delete(*redis.keys("rq:*"))
    local.pass_time(RETRY / 1000)
    assert dispatch() == 1


def test_a_job_that_still_waits_is_not_made_again(local, dispatch):
    bot_table(local)
    dispatch()
    local.pass_time(RETRY / 1000)
    assert dispatch() == 1


def test_later_work_waits_for_its_time(local, dispatch):
    table = bot_table(local, bot_pace_ms=10_000)
    local.pass_time(5)
    assert dispatch() == 0 and dispatch.again <= millis(table["created_at"]) + 10_000
    local.pass_time(5)
    assert dispatch() == 1


def test_a_full_queue_leaves_the_rest_on_the_agenda(local, dispatch, redis, monkeypatch):
    monkeypatch.setattr(dispatcher, "QUEUE_ROOM", 2)
    tables = [bot_table(local) for _ in range(3)]
    for _ in range(2):
        assert 1 <= dispatch() <= 2
        run_jobs(local, redis)
    assert all(local.api.look(table)["version"] > 1 for table in tables)
