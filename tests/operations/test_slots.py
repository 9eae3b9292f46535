"""`sobremesa slots` spreads the partitions evenly, on paper and on a real Cluster."""

import re
from collections import Counter
from contextlib import closing

import pytest
from click.testing import CliRunner
from redis.crc import key_slot

from events.connection import UNAVAILABLE, connect
from events.keys import PARTITIONS, feed_key, partition_of
from hosting.players.commands import ChangeProfile, SignUp
from service.cli import main
from stores.keys import LIVE
from stores.leases import Leases
from stores.stores import Stores
from stores.writes import Projected, put
from tests.rig.topologies import Cluster
from tests.rig.waiting import wait_until

SLOTS = [key_slot(feed_key(partition).encode()) for partition in range(PARTITIONS)]


def printed(primaries):
    """Each primary's ranges, and each move as its slot, source and target."""
    text = CliRunner().invoke(main, ["slots", "--primaries", str(primaries)]).output
    rows = [list(map(int, row.split())) for row in re.findall(r"ADDSLOTSRANGE (.*)", text)]
    moves = re.findall(r"slot (\d+) from primary (\d+) to primary (\d+)", text)
    ranges = [list(zip(row[::2], row[1::2], strict=True)) for row in rows]
    return ranges, [(int(slot), int(a) - 1, int(b) - 1) for slot, a, b in moves]


def sign_up_players(stores):
    for n in range(200):
        stores.players.execute(f"p{n}", SignUp(f"Player {n}"))


def partitions_held(cluster):
    return [len(server.client.keys("*:feed")) for server in cluster.servers]


@pytest.mark.parametrize("primaries", range(1, 18))
def test_every_slot_has_one_primary_and_the_load_is_even(primaries):
    ranges, _ = printed(primaries)
    held = [(slot, n) for n, row in enumerate(ranges) for a, b in row for slot in range(a, b + 1)]
    assert sorted(slot for slot, _ in held) == list(range(16384))
    holder = dict(held)
    load = Counter(holder[slot] for slot in SLOTS)
    loads = [load[n] for n in range(primaries)]
    assert max(loads) - min(loads) <= 1
    assert load[holder[key_slot(LIVE.encode())]] == min(loads)


def test_a_new_cluster_of_eight_holds_two_partitions_on_each():
    with (
        Cluster(slots=printed(8)[0], replicas=False) as cluster,
        closing(connect(cluster.url)) as redis,
    ):
        sign_up_players(Stores(redis))
        assert partitions_held(cluster) == [2] * 8


def test_the_moves_even_out_a_cluster_in_use_and_only_the_moving_slot_pauses():
    even = [[(n * 2048, n * 2048 + 2047)] for n in range(8)]
    with Cluster(slots=even, replicas=False) as cluster, closing(connect(cluster.url)) as redis:
        stores, players = Stores(redis), {partition_of(f"player:p{n}"): f"p{n}" for n in range(200)}
        sign_up_players(stores)
        assert partitions_held(cluster) == [0, 4] * 4

        def rename(partition, name):
            return stores.players.execute(players[partition], ChangeProfile(name))

        for slot, source, target in printed(8)[1]:
            moving = SLOTS.index(slot)
            with cluster.migrating(slot, cluster.servers[source], cluster.servers[target]):
                with pytest.raises(UNAVAILABLE):
                    rename(moving, "Meanwhile")
                rename((moving + 1) % PARTITIONS, f"Beside {slot}")
            wait_until(lambda p=moving: rename(p, "Afterwards"), ignoring=UNAVAILABLE)
        assert partitions_held(cluster) == [2] * 8
        assert len(set(stores.log.streams())) == 200


def test_a_script_that_meets_a_moving_key_halfway_writes_nothing_and_means_try_later():
    with Cluster(replicas=False) as cluster, closing(connect(cluster.url)) as redis:
        model, leases = Stores(redis).read_model, Leases(redis)
        leases.renew()
        change = {"table:a": Projected([put("here", "a", 1), put("not-yet", "a", 1)])}
        redis.hset(f"{model.live().prefix}here", "old", 1)
        (source,) = [server for server in cluster.servers if server.client.dbsize()]
        target = next(server for server in cluster.servers if server is not source)
        with cluster.migrating(key_slot(LIVE.encode()), source, target), pytest.raises(UNAVAILABLE):
            model.project(change, leases.owner)
        assert redis.hkeys(f"{model.live().prefix}here") == [b"old"]
        assert model.project(change, leases.owner) == ["table:a"]
