"""From the agenda to real RQ jobs."""

import pytest

from events.agenda import RETRY
from events.decider import Lane
from events.keys import PARTITIONS
from events.times import millis
from projections.scoreboards import RESULTS
from tests.rig.commands import Command
from tests.rig.waiting import wait_until
from workers import dispatcher
from workers.dispatcher import Dispatcher
from workers.jobs import look
from workers.queues import Priority
from workers.rq_worker import REVERSE_EVERY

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
        look(local.services.worker_context, stream, Lane.QUICK)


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


def queued(local, lane=Lane.SLOW):
    """The tables in the order in which one worker would take them."""
    streams = local.services.queues.contents(lane).values()
    return [stream.partition(":")[2] for some in streams for stream in some]


def test_a_table_where_a_person_waits_comes_before_tables_of_bots(local, dispatch):
    for flooder in local.players(*"abc"):
        for _ in range(10):
            flooder.open("bot:search", "bot:search")
    dispatch()
    table = local.api.sign_up().open("bot:search", "me", options={"first_seat": 0})
    dispatch()
    assert queued(local)[0] == table["id"]


@pytest.mark.parametrize("second_seat", ["bot:search", "me"])
def test_a_creator_of_many_tables_has_no_more_turns_than_one_of_few(local, dispatch, second_seat):
    many, few = local.players("Many", "Few")
    terms = {"options": {"first_seat": 0}}
    for _ in range(30):
        many.open("bot:search", second_seat, **terms)
    tables = [few.open("bot:search", second_seat, **terms) for _ in range(2)]
    dispatch()
    assert tables[0]["id"] in queued(local)[:2]


def test_one_who_waits_at_one_table_comes_before_those_who_wait_at_many(local, dispatch):
    terms = {"options": {"first_seat": 0}}
    for flooder in local.players(*"abc"):
        for _ in range(3):
            flooder.open("bot:search", "me", **terms)
    dispatch()
    table = local.api.sign_up().open("bot:search", "me", **terms)
    dispatch()
    assert queued(local)[0] == table["id"]


def test_a_lone_creator_gets_as_many_jobs_as_the_workers_take(local, dispatch, redis):
    ana, counts = local.api.sign_up(), []
    for _ in range(40):
        ana.open("bot:search", "bot:search")
    for _ in range(4):
        dispatch()
        counts.append(len(queued(local)))
        redis.delete(*redis.keys("rq:*"))
    assert counts == [2, 4, 8, 16]


def test_an_announced_stream_is_queued_without_reading_the_whole_agenda(local, monkeypatch):
    one = Dispatcher(local.stores.agenda, local.services.queues)
    monkeypatch.setattr(dispatcher, "ROUND", 3_600_000)
    one.dispatch(EVERY, EVERY)
    heard, _ = bot_table(local), bot_table(local)
    one.hear(f"table:{heard['id']}")
    one.dispatch(EVERY, ())
    assert queued(local, Lane.QUICK) == [heard["id"]]


def test_the_score_is_awaited_by_a_player_who_has_resigned(local):
    ana = local.api.sign_up()
    table = ana.open("me", "bot:greedy")
    ana.post(f"/v1/tables/{table['id']}/resign")
    (due,) = local.stores.agenda.find([f"table:{table['id']}"])
    assert (due.awaited, due.owner) == (True, ana.id)


def test_a_real_worker_takes_jobs_by_priority_but_lets_none_starve(local, redis_url):
    ana, queues = local.api.sign_up(), local.services.queues
    tables = [ana.open("me", "bot:random") for _ in range(2 * REVERSE_EVERY)]
    for table in tables:
        ana.post(f"/v1/tables/{table['id']}/resign")
    last, *others, first = [f"table:{table['id']}" for table in tables]
    queues.enqueue(Lane.QUICK, [last], Priority.LAST)
    queues.enqueue(Lane.QUICK, others, Priority.SECOND)
    queues.enqueue(Lane.QUICK, [first], Priority.FIRST)
    with Command("worker", "--lane", "quick", redis_url=redis_url):
        wait_until(lambda: all(ana.look(table)["result"] for table in tables))
    scored = [one.entry.events[0]["table"] for one in local.stores.log.read(RESULTS)]
    assert (scored[0], scored[REVERSE_EVERY]) == (tables[-1]["id"], tables[0]["id"])
