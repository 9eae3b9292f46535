"""Callers who share a round trip each get their own reply, or their own error."""

import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from redis import ResponseError

from events import round_trips
from events.connection import UNAVAILABLE, connect
from events.round_trips import RoundTrips
from tests.rig.redis_server import RedisServer
from tests.rig.waiting import wait_until


@pytest.fixture
def together(monkeypatch):
    """Sends each command from a thread of its own, with the leader waiting for them all."""

    def send(redis, *commands):
        trips, leaders = RoundTrips(redis), []

        def board(_seconds):
            leaders.append(threading.current_thread())
            wait_until(lambda: len(trips._boarding.commands) == len(commands))

        monkeypatch.setattr(round_trips, "time", SimpleNamespace(sleep=board))
        with ThreadPoolExecutor(len(commands)) as pool:
            futures = [pool.submit(trips.send, *command) for command in commands]
        assert len(leaders) == 1
        return [future.exception() or future.result() for future in futures]

    return send


def test_each_caller_gets_its_own_reply(redis, together):
    replies = together(redis, *(("ECHO", n) for n in range(8)))
    assert replies == [b"%d" % n for n in range(8)]


def test_one_callers_error_is_not_the_others(redis, together):
    redis.set("word", "a")
    first, failed, last = together(redis, ("INCR", "a"), ("INCR", "word"), ("INCRBY", "b", 2))
    assert (first, last) == (1, 2)
    assert isinstance(failed, ResponseError)


def test_every_caller_hears_that_redis_is_away(together):
    with RedisServer() as server:
        server.kill()
        errors = together(connect(server.url), *[("PING",)] * 3)
    assert all(isinstance(error, UNAVAILABLE) for error in errors)


def test_a_script_that_redis_has_forgotten_is_loaded_again(redis):
    script = redis.register_script("return KEYS[1] .. ARGV[1]")
    redis.script_flush()
    assert RoundTrips(redis).run(script, ["a"], ["b"]) == b"ab"
