"""Loading, deciding and appending, with a counter for a stream."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec import Struct

from events import keys, log, moments
from events.agenda import RETRY, Agenda
from events.decider import Decider, Due, Lane
from events.entries import NO_HASH, DamagedStream, Request, body_of, chain, commitment_to
from events.feed import Feed
from events.log import Log
from events.moments import propose
from events.refusals import Conflict, IdempotencyKeyReused, NotFound
from events.repository import Repository
from events.times import now

STREAM = "counter:c"
EVERY = range(keys.PARTITIONS)


class Add(Struct, tag=True):
    amount: int
    only_at: int | None = None


class Counter(Decider):
    """Due at once while its total is odd, and in the slow lane from 100 on."""

    kind = "counter"

    def decide(self, state, command, context):
        if command.only_at not in (None, state):
            raise Conflict(f"the total is {state}")
        return [command] if command.amount else None

    def evolve(self, state, entry, context):
        return (state or 0) + entry.events[0]["amount"]

    def due(self, state):
        return Due(1, Lane.SLOW if state >= 100 else Lane.QUICK) if state % 2 else None


@pytest.fixture
def writer(redis):
    """Makes a repository with a memory of its own, as another process has."""
    return lambda: Repository(Log(redis), Counter())


def test_each_entry_chains_to_the_one_before_under_the_committed_secret(writer):
    counters = writer()
    for amount in (1, 2, 3):
        counters.execute("c", Add(amount))
    stored = list(counters.log.read(STREAM))
    secret, previous = stored[0].secret, NO_HASH
    assert stored[0].entry.opening.commitment == commitment_to(secret)
    assert [s.entry.version for s in stored] == [1, 2, 3]
    for entry in (s.entry for s in stored):
        assert entry.hash == chain(secret, previous, body_of(entry))
        previous = entry.hash


def test_racing_writers_lose_nothing(writer):
    def add_all(amount):
        counters = writer()
        for _ in range(25):
            counters.execute("c", Add(amount), by=str(amount))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_all, (1, 2, 3, 4)))
    moment = writer().load("c")
    assert (moment.version, moment.state) == (100, 250)


def test_a_stale_memory_refuses_nothing(writer):
    stale = writer()
    stale.execute("c", Add(1))
    writer().execute("c", Add(1))
    assert stale.execute("c", Add(5, only_at=2)).state == 7


def test_a_stale_memory_accepts_nothing(writer):
    stale = writer()
    stale.execute("c", Add(1))
    writer().execute("c", Add(1))
    with pytest.raises(Conflict, match="the total is 2"):
        stale.execute("c", Add(5, only_at=1))


def test_an_append_whose_reply_was_lost_knows_its_own_entry(writer):
    counters = writer()
    first = counters.execute("c", Add(1))
    mine, rival = (propose(Counter(), "c", first, Add(n), at=now()) for n in (2, 3))
    assert counters.log.append(STREAM, mine, first.entry, None)
    counters.execute("c", Add(10))
    assert counters.log.append(STREAM, mine, first.entry, None)
    assert not counters.log.append(STREAM, rival, first.entry, None)
    assert writer().load("c").state == 13


@pytest.mark.parametrize("replaced", [False, True])
def test_an_entry_that_redis_lost_is_not_built_on(writer, redis, replaced):
    counters, key = writer(), keys.stream_key(STREAM)
    counters.execute("c", Add(1))
    replica = redis.dump(key)
    counters.execute("c", Add(10))
    redis.restore(key, 0, replica, replace=True)
    if replaced:
        writer().execute("c", Add(100))
    assert counters.execute("c", Add(2)).state == writer().load("c").state == 3 + 100 * replaced


def test_a_stream_remembers_only_its_newest_request_keys(writer, monkeypatch):
    monkeypatch.setattr(moments, "REQUESTS_KEPT", 2)
    for key in "abcbc":
        moment = writer().execute("c", Add(1), request=Request(key, "body"))
    assert (moment.state, list(moment.requests)) == (3, ["b", "c"])


def test_a_request_key_acts_once_and_only_for_its_own_body(writer):
    for counters in (writer(), writer()):
        assert counters.execute("c", Add(1), request=Request("key", "body")).state == 1
    with pytest.raises(IdempotencyKeyReused):
        writer().execute("c", Add(2), request=Request("key", "another body"))


def test_a_command_that_needs_a_stream_does_not_make_one(writer, redis):
    with pytest.raises(NotFound):
        writer().execute("c", Add(0))
    assert redis.keys() == []


def test_a_long_stream_is_read_in_pages(writer, monkeypatch):
    monkeypatch.setattr(log, "PAGE", 2)
    for _ in range(5):
        writer().execute("c", Add(1))
    assert [moment.state for moment in writer().history("c")] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    "damage",
    [
        lambda redis, key: redis.xdel(key, "2-0"),
        lambda redis, key: redis.xdel(key, "1-0"),
        lambda redis, key: redis.xadd(key, {"h": "x", "e": "not an entry"}, id="4-0"),
        lambda redis, key: redis.xadd(key, {"other": "fields"}, id="4-0"),
        lambda redis, key: redis.set(key, "not a stream"),
    ],
)
def test_damage_is_named_and_never_read_as_a_state(writer, redis, damage):
    for _ in range(3):
        writer().execute("c", Add(1))
    damage(redis, keys.stream_key(STREAM))
    with pytest.raises(DamagedStream, match=STREAM):
        writer().load("c")


def test_an_append_sets_the_lane_that_is_due_and_clears_the_other(writer, redis):
    counters, agenda = writer(), Agenda(redis)
    counters.execute("c", Add(1))
    assert agenda.soonest(EVERY, 9) == [(STREAM, Due(1, Lane.QUICK))]
    counters.execute("c", Add(100))
    assert agenda.soonest(EVERY, 9) == [(STREAM, Due(1, Lane.SLOW))]
    counters.execute("c", Add(1))
    assert agenda.soonest(EVERY, 9) == []


def test_held_work_comes_back_if_its_worker_dies(writer, redis):
    moment = writer().execute("c", Add(1), hold=True)
    due_key = keys.due_key(keys.partition_of(STREAM), Lane.QUICK)
    assert redis.zscore(due_key, STREAM) == moment.at + RETRY


def test_a_worker_that_read_an_old_version_cannot_clear_newer_work(writer, redis):
    counters, agenda = writer(), Agenda(redis)
    old = counters.execute("c", Add(2))
    counters.execute("c", Add(1))
    agenda.schedule(STREAM, old.version, None, now())
    assert agenda.soonest(EVERY, 9) == [(STREAM, Due(1))]


def test_a_nudge_during_a_job_outlasts_the_job(writer, redis):
    moment, agenda, began = writer().execute("c", Add(1)), Agenda(redis), now() - 1
    agenda.nudge(STREAM)
    agenda.schedule(STREAM, moment.version, Due(now() + RETRY), began)
    assert agenda.soonest(EVERY, 9)[0][1].at <= now()


def test_a_feed_lists_a_stream_once_until_its_newest_version_is_acknowledged(writer, redis):
    counters, feed = writer(), Feed(redis)
    for _ in range(3):
        counters.execute("c", Add(1))
    feed.acknowledge({STREAM: 2}, now())
    assert list(feed.changed(EVERY, 9)) == [STREAM]
    feed.acknowledge({STREAM: 3}, now())
    assert feed.oldest() is None
