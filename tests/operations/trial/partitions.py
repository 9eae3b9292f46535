"""Faults of the network: between the service and Redis, and inside a Sentinel group."""

from contextlib import ExitStack, contextmanager
from functools import partial

from redis import RedisError

from tests.operations.trial.faults import Fault, once
from tests.operations.trial.patient import PatientHttp
from tests.rig.api import Api
from tests.rig.relay import REPLIES, REQUESTS
from tests.rig.waiting import wait_until


def of_network(ways, to_queue):
    """`ways` has a relay for each part."""
    one, every = [[way] for way in ways], [ways]
    kinds = [
        Fault("cut connections", every, once(lambda relays: [relay.cut() for relay in relays])),
        Fault("lose replies", every, _replies_lost),
        Fault("forget connections", every, once(lambda relays: [r.forget() for r in relays])),
        Fault("cut the queue off", [[to_queue]], partial(_black_hole, (REQUESTS, REPLIES))),
    ]
    for whom, targets in ("a part", one), ("every part", every):
        kinds += [
            Fault(f"cut {whom} off", targets, partial(_black_hole, (REQUESTS, REPLIES))),
            Fault(f"hold the requests of {whom}", targets, partial(_black_hole, (REQUESTS,))),
            Fault(f"hold the replies to {whom}", targets, partial(_black_hole, (REPLIES,))),
        ]
    return kinds


@contextmanager
def _replies_lost(relays):
    for relay in relays:
        relay.losing_replies = True
    yield
    for relay in relays:
        relay.losing_replies = False


@contextmanager
def _black_hole(directions, relays):
    with ExitStack() as holes:
        for relay in relays:
            holes.enter_context(relay.black_hole(directions))
        yield


def of_group(group, deployment):
    """Only those partitions in which the manual promises that no acknowledged move is lost.

    With a replica to spare, a partition lasts until the service has written through it. With none,
    play stops, so it may heal at any step of a failover, and may leave the replicas following.
    """
    has_spare = deployment.settings["replicas"] < 2
    cuts = {
        "the primary from its group": lambda primary, _: group.cut_off([primary]),
        "the primary from all": lambda primary, _: group.cut_off([primary], from_clients=True),
        "the primary and a sentinel from the rest": (
            lambda primary, _: group.cut_off([primary, group.sentinels[0]])
        ),
        "a replica from all": lambda _, replica: group.cut_off([replica], from_clients=True),
        "a sentinel from all": lambda *_: group.cut_off(group.sentinels[:1], from_clients=True),
    }
    if not has_spare:
        cuts |= {
            "the primary from the sentinels": (
                lambda primary, _: group.cut_off([primary], from_members=group.sentinels)
            ),
            "the primary and a replica from the rest": lambda *pair: group.cut_off(pair),
        }

    @contextmanager
    def parted(cut, _):
        (primary,) = group.primaries()
        with cut(primary, next(server for server in group.servers if server is not primary)):
            yield
            if has_spare:
                _write_through(deployment.urls)
        group.wait_until_settled()

    @contextmanager
    def killed(_):
        group.fail_over(wait_until(group.primaries, ignoring=RedisError)[0])
        yield
        group.wait_until_settled()

    kinds = [Fault(f"part {name}", [group], partial(parted, cut)) for name, cut in cuts.items()]
    return [*kinds, Fault("kill the primary", [group], killed)]


def _write_through(urls):
    for url in urls:
        http = PatientHttp([url])
        Api(http).sign_up()
        http.close()
