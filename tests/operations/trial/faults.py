"""The faults. Each is a context manager that does its harm, and heals it on the way out."""

import os
import signal
from collections.abc import Callable
from contextlib import contextmanager, suppress
from functools import partial
from itertools import cycle
from typing import NamedTuple

from projections.scoreboards import RESULTS
from service.processes.torn_log import cut_torn_write
from service.settings import Settings
from service.wiring import wire
from tests.operations.trial.patient import PatientHttp
from tests.rig import least_acl
from tests.rig.api import Api
from tests.rig.commands import run
from tests.rig.small_disk import filled
from tests.rig.waiting import wait_until


class Fault(NamedTuple):
    name: str
    targets: list
    """It strikes one of these. No two faults strike the same at once."""
    harm: Callable
    stops_starts: bool = False
    """Whether a part refuses to start while it lasts."""


def of_parts(deployment):
    return [
        Fault("kill an API", deployment.apis, _killed),
        Fault("kill an API's worker", deployment.apis, _child_killed),
        Fault("pause an API", deployment.apis, _paused),
        Fault("restart an API", deployment.apis, _restarted),
        Fault("kill a worker", deployment.workers, _killed),
        Fault("pause a worker", deployment.workers, _paused),
        Fault("kill a projector", deployment.projectors, _killed),
        Fault("pause a projector", deployment.projectors, _paused),
        Fault("rebuild", [deployment], once(lambda it: run("rebuild", **it.settings))),
    ]


def of_log(pair, has_small_disk):
    def strike(name, harm, **more):
        return Fault(name, [pair], lambda pair: harm(pair.primary), **more)

    denials = cycle(("-xadd", "-@write", "-zadd", "-hset", "-type", "-@read", "-@scripting"))
    return [
        strike("kill Redis", _killed),
        strike("tear Redis's last write", _torn),
        strike("pause Redis", _paused),
        strike("fill Redis's memory", _full),
        strike("flush Redis's scripts", once(lambda redis: redis.client.script_flush())),
        strike("deny the channels", partial(_denied, ["resetchannels"]), stops_starts=True),
        strike("deny commands", lambda redis: _denied([next(denials)], redis), stops_starts=True),
        strike(
            "deny keys",
            partial(_denied, ["resetkeys", "%R~sobremesa:*", "~sobremesa:*:log:*"]),
            stops_starts=True,
        ),
        Fault("fail over behind one address", [pair], _failed_over),
        Fault("fail over before the address moves", [pair], partial(_failed_over, late=True)),
        *([strike("fill Redis's disk", _disk_full)] if has_small_disk else []),
    ]


def of_queue(queue):
    return [
        Fault("wipe the queue", [queue], once(lambda queue: queue.client.flushall())),
        Fault("kill the queue", [queue], _killed),
        Fault("fill the queue's memory", [queue], _full),
    ]


def of_serve(machine, disk):
    @contextmanager
    def full_as_children_die(serve):
        with filled(disk), _child_killed(serve):
            yield

    @contextmanager
    def erased_and_killed(serve):
        http = PatientHttp(machine.urls)
        Api(http).sign_up().send("DELETE", "/v1/me")
        http.close()
        with _killed(serve):
            yield

    kinds = [
        Fault("kill serve's children", machine.parts, _child_killed),
        Fault("kill serve after an erasure", machine.parts, erased_and_killed),
    ]
    on_disk = [
        Fault("fill serve's disk", machine.parts, lambda _: filled(disk)),
        Fault("fill serve's disk as its children die", machine.parts, full_as_children_die),
    ]
    return kinds + (on_disk if disk else [])


def of_clock(clock):
    return [Fault("set the clock an hour fast", [clock], lambda clock: clock.fast())]


def once(harm):
    """A fault that has nothing to heal."""

    @contextmanager
    def strike(target):
        harm(target)
        yield

    return strike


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
def _disk_full(redis):
    """Redis exits at the first write that does not fit."""
    with filled(redis.folder):
        yield
        redis.kill()
    cut_torn_write(redis.folder)
    redis.start()


@contextmanager
def _denied(rules, redis):
    least_acl.set_rules(redis, *rules)
    yield
    least_acl.set_rules(redis)


@contextmanager
def _failed_over(pair, late=False):
    pair.swap_roles()
    if not late:
        pair.move_addresses()
    yield
    pair.move_addresses()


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
