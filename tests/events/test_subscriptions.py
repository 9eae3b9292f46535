"""A stream's channel is heard on a Cluster, also after its slot has moved."""

import threading
from contextlib import closing

import pytest
from redis.crc import key_slot

from events.connection import UNAVAILABLE, connect
from events.subscriptions import Subscriptions
from hosting.tables.commands import OpenTable
from stores.stores import Stores
from tests.hosting.tables.scenarios import ANA, OPEN, table_of
from tests.rig.topologies import Cluster
from tests.rig.waiting import wait_until


@pytest.mark.slow
def test_an_entry_is_announced_on_its_own_shard_wherever_that_is():
    stop, heard = threading.Event(), []
    with Cluster(replicas=False) as cluster, closing(connect(cluster.url)) as redis:
        stores, subscriptions = Stores(redis), Subscriptions(redis, stop)
        channel = stores.log.channel("table:a")
        try:
            subscriptions.add(channel, heard.append)
            wait_until(lambda: heard == [None])
            opened = stores.tables.execute("a", OpenTable(table_of(ANA, OPEN).state.setup), "ana")
            wait_until(lambda: heard[-1] and heard[-1][:32].hex() == opened.entry.hash)

            (source,) = [one for one in cluster.servers if one.client.pubsub_shardchannels()]
            target = next(one for one in cluster.servers if one is not source)
            with cluster.migrating(key_slot(channel.encode()), source, target):
                pass
            wait_until(lambda: heard[-1] is None and subscriptions.is_heard(channel))
            wait_until(lambda: target.client.spublish(channel, "moved"), ignoring=UNAVAILABLE)
            wait_until(lambda: heard[-1] == b"moved")
        finally:
            stop.set()
