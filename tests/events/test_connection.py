"""One client type reaches one server, a Cluster or a Sentinel group."""

from contextlib import closing

import pytest
from redis import ResponseError

from events.connection import (
    UNAVAILABLE,
    NotReplicated,
    WriteRefused,
    connect,
    is_cluster,
    primaries,
    wait_for_replicas,
)
from tests.rig.redis_server import RedisServer, free_port
from tests.rig.topologies import Cluster, SentinelGroup
from tests.rig.waiting import wait_until

STREAM = "{1}:table"


@pytest.mark.parametrize("url", ["redis://{}", "redis+cluster://{}", "redis+sentinel://{}/log"])
def test_a_redis_that_is_down_fails_on_use_and_not_before(url):
    client = connect(url.format(f"127.0.0.1:{free_port()}"))
    with pytest.raises(UNAVAILABLE):
        client.get("key")


@pytest.mark.parametrize("setting", [("maxmemory", 1), ("min-replicas-to-write", 1)])
def test_a_redis_that_refuses_writes_counts_as_unavailable(setting):
    with RedisServer() as server, connect(server.url) as client:
        server.client.config_set(*setting)
        with pytest.raises(UNAVAILABLE):
            client.eval("return redis.call('XADD', KEYS[1], '1-0', 'e', 1)", 1, STREAM)


@pytest.mark.parametrize("code", ["MISCONF", "NOREPLICAS", "BUSY", "UNBLOCKED"])
def test_a_refusal_has_its_own_type_on_our_clients_and_no_others(redis, redis_server, code):
    script = f"return redis.error_reply('{code} not now')"
    with pytest.raises(WriteRefused):
        redis.eval(script, 0)
    assert isinstance(redis.pipeline().eval(script, 0).execute(False)[0], WriteRefused)
    with pytest.raises(ResponseError) as raised:
        redis_server.client.eval(script, 0)
    assert not isinstance(raised.value, WriteRefused)


@pytest.mark.slow
@pytest.mark.parametrize("topology", [lambda: Cluster(replicas=False), SentinelGroup])
def test_a_refusal_has_its_own_type_on_a_cluster_and_behind_sentinels(topology):
    with topology() as group, closing(connect(group.url)) as client, pytest.raises(WriteRefused):
        client.eval("return redis.error_reply('MISCONF not now')", 1, STREAM)


def test_a_client_outlives_a_restart_of_redis():
    with RedisServer() as server, connect(server.url) as client:
        script = client.register_script("return 7")
        assert script() == 7
        server.kill()
        server.start()
        assert script() == 7


def test_an_entry_counts_as_replicated_only_once_a_replica_has_it():
    with (
        RedisServer("--repl-diskless-sync-delay", "0", tcp=True) as primary,
        RedisServer(config=f"replicaof 127.0.0.1 {primary.port}") as replica,
        connect(primary.url) as client,
    ):
        client.xadd(STREAM, {"e": "first"}, id="1-0")
        fields = wait_until(
            lambda: wait_for_replicas(client, STREAM, "1-0", 1), ignoring=UNAVAILABLE
        )
        assert fields == {b"e": b"first"} and replica.client.xlen(STREAM) == 1
        with pytest.raises(NotReplicated, match="lost"):
            wait_for_replicas(client, STREAM, "2-0", 1)
        replica.pause()
        primary.client.xadd(STREAM, {"e": "second"}, id="2-0")
        with pytest.raises(NotReplicated, match="0 of 1"):
            wait_for_replicas(client, STREAM, "2-0", 1, timeout_ms=50)


@pytest.mark.long
@pytest.mark.parametrize(("topology", "count"), [(Cluster, 3), (SentinelGroup, 1)])
def test_a_client_follows_a_failover(topology, count):
    with topology() as group:
        client = connect(group.url)
        assert (is_cluster(client), len(primaries(client))) == (count > 1, count)
        count_up = client.register_script("return redis.call('INCR', KEYS[1])")
        keys = [f"{{{n}}}:count" for n in range(16)]
        assert [count_up([key]) for key in keys] == [1] * 16
        for primary in group.primaries():
            primary.client.set(primary.client.randomkey(), 1)
            assert primary.client.wait(1, 5000) >= 1
        group.fail_over(group.primaries()[0])
        for key in keys:
            assert wait_until(lambda key=key: count_up([key]), ignoring=UNAVAILABLE) == 2
        client.close()
