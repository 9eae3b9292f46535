"""The faults. Each is a context manager that does its harm, and heals it on the way out."""

import os
import signal
from contextlib import contextmanager, suppress
from functools import partial

from projections.scoreboards import RESULTS
from service.processes.torn_log import cut_torn_write
from service.settings import Settings
from service.wiring import wire
from tests.rig.commands import run
from tests.rig.waiting import wait_until


def faults_of(deployment, log, queue, relay):
    """Each fault's name, the things that it may strike, and how."""
    return [
        ("kill an API", deployment.apis, _killed),
        ("kill an API's worker", deployment.apis, _child_killed),
        ("pause an API", deployment.apis, _paused),
        ("restart an API", deployment.apis, _restarted),
        ("kill a worker", deployment.workers, _killed),
        ("pause a worker", deployment.workers, _paused),
        ("kill a projector", deployment.projectors, _killed),
        ("pause a projector", deployment.projectors, _paused),
        ("kill Redis", [log], _killed),
        ("tear Redis's last write", [log], _torn),
        ("pause Redis", [log], _paused),
        ("fill Redis's memory", [log], _full),
        ("flush Redis's scripts", [log], partial(_once, lambda log: log.client.script_flush())),
        ("cut connections", [relay], partial(_once, lambda relay: relay.cut())),
        ("lose replies", [relay], _replies_lost),
        ("wipe the queue", [queue], partial(_once, lambda queue: queue.client.flushall())),
        ("kill the queue", [queue], _killed),
        ("fill the queue's memory", [queue], _full),
        ("rebuild", [deployment], partial(_once, lambda it: run("rebuild", **it.settings))),
    ]


@contextmanager
def _once(harm, target):
    harm(target)
    yield


@contextmanager
def _killed(target):
    assert target.process.poll() is None, f"a process ended by itself:\n{target.log()[-3000:]}"
    target.kill()
    yield
    target.start()


@contextmanager
def _restarted(api):
    api.stop()
    yield
    api.kill()
    api.start()


@contextmanager
def _child_killed(api):
    for pid in wait_until(lambda: api.processes().keys() - {api.process.pid}):
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    yield


@contextmanager
def _paused(target):
    target.pause()
    yield
    target.resume()


@contextmanager
def _torn(redis):
    with _killed(redis):
        with _newest_file(redis).open("ab") as file:
            file.write(b"*1\r\n$5\r\nMULTI\r\n*7\r\n$4\r\nXADD\r\n$40\r\nsobre" + b"\0" * 300)
        yield
        cut_torn_write(redis.folder)


@contextmanager
def _full(redis):
    """So near to full that some writes pass and some fail, as buffers come and go."""
    redis.client.config_set("maxmemory", redis.client.info("memory")["used_memory"] - 20_000)
    yield
    redis.client.config_set("maxmemory", 0)


@contextmanager
def _replies_lost(relay):
    relay.losing_replies = True
    yield
    relay.losing_replies = False


def _newest_file(redis):
    return max(redis.folder.glob("appendonlydir/*.incr.aof"), key=lambda path: path.stat().st_mtime)


def plant_lost_writes(traffic, redis):
    """A disk that said it had written the latest moves, and had not."""
    size, moves = _newest_file(redis).stat().st_size, traffic.moves
    wait_until(lambda: traffic.moves > moves + 20)
    with _killed(redis):
        os.truncate(_newest_file(redis), size)


def plant_double_score(traffic, redis):
    """A scoreboard that forgets its place, and what it has counted."""
    model = wire(Settings(redis_url=redis.url)).stores.read_model
    wait_until(lambda: model.live().position(RESULTS))
    prefix = model.live().prefix
    assert redis.client.delete(f"{prefix}position:{RESULTS}", f"{prefix}counted") == 2


PLANTS = {"lost-writes": plant_lost_writes, "double-score": plant_double_score}
"""Faults that no service could survive, to show that the checks can fail."""
