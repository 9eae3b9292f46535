"""A client leaves a primary that was replaced or has gone silent, however it is being used."""

import threading
from contextlib import ExitStack

import pytest
from redis import TimeoutError

from events.channels import listen
from events.connection import UNAVAILABLE, connect
from events.round_trips import RoundTrips
from tests.rig.redis_server import RedisServer
from tests.rig.relay import Relay
from tests.rig.topologies import SentinelGroup
from tests.rig.waiting import wait_until

SET = "return redis.call('SET', KEYS[1], 'new')"
WRITES = {
    "command": lambda client: client.set("key", "new"),
    "pipeline": lambda client: client.pipeline(False).get("key").set("key", "new").execute(),
    "transaction": lambda client: client.pipeline().get("key").set("key", "new").execute(),
    "script": lambda client: client.eval(SET, 1, "key"),
    "shared trip": lambda client: RoundTrips(client).send("SET", "key", "new"),
}


@pytest.fixture
def scene():
    """An old primary behind an address, a client with idle connections to it, and a new one."""
    with ExitStack() as stack:
        old, new, silent = (stack.enter_context(RedisServer(tcp=True)) for _ in range(3))
        silent.pause()
        address = stack.enter_context(Relay(old.port))
        client = stack.enter_context(connect(f"redis://127.0.0.1:{address.port}", timeout=1))
        pool = client.connection_pool
        for connection in [pool.get_connection() for _ in range(5)]:
            pool.release(connection)
        client.set("key", "old")
        # A replica that hears nothing, so that whatever is read from it shows.
        yield client, address, new, lambda: old.client.replicaof("127.0.0.1", silent.port)


def read_on_each_connection(client):
    connections = [client.connection_pool.get_connection() for _ in range(5)]
    for connection in connections:
        connection.send_command("GET", "key")
    return {connection.read_response() for connection in connections}


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_one_refused_write_moves_every_connection_to_the_new_primary(scene, write):
    client, address, new, demote = scene
    demote()
    address.target_port = new.port
    write(client)
    assert new.client.get("key") == b"new"
    assert read_on_each_connection(client) == {b"new"}


def test_a_script_that_was_loaded_on_the_old_primary_works_at_the_next_try(scene):
    client, address, new, demote = scene
    demote()
    address.target_port = new.port
    wait_until(lambda: client.register_script(SET)(["key"]), ignoring=UNAVAILABLE, seconds=10)
    assert new.client.get("key") == b"new"


def test_the_old_primary_is_not_read_while_the_address_still_leads_to_it(scene):
    client, address, new, demote = scene
    demote()
    for use in WRITES["command"], lambda client: client.get("key"):
        with pytest.raises(UNAVAILABLE):
            use(client)
    address.target_port = new.port
    assert client.get("key") is None


def test_a_replica_can_still_be_read_on_purpose(scene):
    _, address, _, demote = scene
    demote()
    with connect(f"redis://127.0.0.1:{address.port}") as reader:
        assert reader.get("key") == b"old"


def test_a_listener_follows(scene):
    client, address, new, demote = scene
    heard, stop = [], threading.Event()
    thread = listen(client, ["news"], heard.append, stop)
    wait_until(lambda: heard)
    demote()
    address.target_port = new.port
    client.set("key", "new")
    wait_until(lambda: new.client.publish("news", "hello"), seconds=20)
    wait_until(lambda: "hello" in heard)
    stop.set()
    thread.join()


def test_a_server_that_vanished_costs_one_timeout_and_not_one_for_each_connection(scene):
    client, address, _, _ = scene
    address.forget()
    with pytest.raises(TimeoutError):
        client.get("key")
    assert read_on_each_connection(client) == {b"old"}


@pytest.mark.slow
def test_a_primary_that_is_cut_off_from_its_sentinels_is_left_though_it_takes_writes():
    with SentinelGroup(relayed=True) as group, connect(group.url) as client:
        (old,) = group.primaries()
        client.set("key", "old")
        with group.cut_off([old]):
            (new,) = wait_until(lambda: set(group.primaries()) - {old}, ignoring=UNAVAILABLE)
            wait_until(
                lambda: client.set("later", 1) and new.client.get("later"),
                seconds=20,
                ignoring=UNAVAILABLE,
            )
