"""What our worker assumes of RQ's internals. These fail if a new RQ differs.

test_dispatcher.py checks the order in which a real worker takes its queues.
"""

import time
from unittest.mock import Mock

import pytest
from redis import exceptions
from rq import Queue, SimpleWorker

from tests.rig.commands import Command
from tests.rig.redis_server import RedisServer
from tests.rig.waiting import wait_until


def waits_for_a_job(server):
    return any(client["cmd"] in ("blpop", "blmove") for client in server.client.client_list())


def test_a_worker_sends_no_extra_commands_outlives_redis_and_stops_on_a_signal():
    with RedisServer() as server, Command("worker", redis_url=server.url) as worker:
        wait_until(lambda: waits_for_a_job(server))
        assert "cmdstat_client|setname" not in server.client.info("commandstats")
        assert server.client.pubsub_channels("rq:*") == []
        server.kill()
        wait_until(lambda: "could not connect" in worker.log() or "cannot reach" in worker.log())
        server.start()
        wait_until(lambda: waits_for_a_job(server))
        assert worker.stop() == 0
        assert "Traceback" not in worker.log()


def test_rq_waits_no_longer_between_tries_than_max_connection_wait_time(redis, monkeypatch):
    class Worker(SimpleWorker):
        max_connection_wait_time = 1

    waits = []

    def sleep(seconds):
        waits.append(seconds)
        if len(waits) == 3:
            raise InterruptedError

    worker = Worker([Queue("jobs", redis)])
    monkeypatch.setattr(Queue, "dequeue_any", Mock(side_effect=exceptions.ConnectionError))
    monkeypatch.setattr("rq.worker.base.time", Mock(wraps=time, sleep=sleep))
    with pytest.raises(InterruptedError):
        worker.dequeue_job_and_maintain_ttl(timeout=1)
    assert waits == [1, 1, 1]
