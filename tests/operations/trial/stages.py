"""The set-ups that a fault run plays on in turn, each with the faults that can strike it."""

from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial

from tests.operations.trial import faults, partitions
from tests.operations.trial.deployment import Deployment, OneMachine
from tests.rig import least_acl
from tests.rig.redis_server import RedisServer
from tests.rig.relay import Relay
from tests.rig.small_disk import can_mount, small_disk
from tests.rig.topologies import OneAddress, SentinelGroup


@dataclass
class Stage:
    deployment: Deployment
    faults: list[faults.Fault]
    log: OneAddress | None = None
    """For the planted faults."""
    failovers: bool = False
    """Whether a failover can take back an entry that was seen, but not acknowledged."""
    findings: Callable = tuple


@contextmanager
def several_machines():
    """Under the manual's ACL. Each part has its own way to a primary that has a replica."""
    with ExitStack() as stack:
        disks = [stack.enter_context(small_disk(512)) for _ in "ab"] if can_mount() else None
        log = stack.enter_context(OneAddress(config=least_acl.CONFIG, disks=disks))
        queue = stack.enter_context(RedisServer(tcp=True, config=least_acl.CONFIG))
        to_queue = stack.enter_context(Relay(queue.port))
        deployment = Deployment(redis_url=_url(log.new_address()), queue_url=_url(to_queue))
        ways = [log.new_address() for _ in deployment.parts]
        for part, way in zip(deployment.parts, ways, strict=True):
            part.settings["redis_url"] = _url(way)
        stack.enter_context(deployment)

        def findings():
            for name in least_acl.denials(queue) - least_acl.ASKED_IN_CASE:
                yield f"the manual's ACL denied the queue {name}"

        kinds = faults.of_parts(deployment) + faults.of_log(log, bool(disks))
        kinds += faults.of_queue(queue) + partitions.of_network(ways, to_queue)
        yield Stage(deployment, kinds, log, findings=findings)


@contextmanager
def one_machine():
    with ExitStack() as stack:
        disk = stack.enter_context(small_disk(512)) if can_mount() else None
        machine = stack.enter_context(OneMachine(disk))
        yield Stage(machine, faults.of_serve(machine, disk))


@contextmanager
def sentinel_group(replicas):
    with (
        SentinelGroup(relayed=True) as group,
        Deployment(redis_url=group.url, replicas=replicas) as deployment,
    ):
        yield Stage(deployment, partitions.of_group(group, deployment), failovers=True)


def _url(relay):
    return f"redis://{least_acl.LOGIN}127.0.0.1:{relay.port}"


STAGES = {
    "machines": (several_machines, 88),
    "serve": (one_machine, 6),
    "sentinel-1": (partial(sentinel_group, replicas=1), 3),
    "sentinel-2": (partial(sentinel_group, replicas=2), 3),
}
"""Each with its share of the faults. A fault in a Sentinel group takes far longer than others."""
