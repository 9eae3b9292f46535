"""A real Cluster, Sentinel group and managed pair on loopback, each able to lose a primary."""

import math
import time
from contextlib import ExitStack, contextmanager
from itertools import chain, pairwise

from redis import RedisError
from redis.crc import REDIS_CLUSTER_HASH_SLOTS

from tests.rig.redis_server import DURABLE, RedisServer, free_port
from tests.rig.relay import Relay
from tests.rig.waiting import wait_until

_PROMPT_SYNC = ("--repl-diskless-sync-delay", "0")


class _Group(ExitStack):
    def __init__(self, program=None, config=""):
        super().__init__()
        self.program, self._config = program, config
        self.servers = []

    def __enter__(self):
        try:
            self._form()
            self.wait_until_whole()
        except BaseException:
            self.close()
            raise
        return self

    def primaries(self):
        alive = [server for server in self.servers if server.process.poll() is None]
        return [server for server in alive if _replication(server)["role"] == "master"]

    def fail_over(self, primary):
        """Kill a primary, wait until a replica has taken its place, and bring it back as one."""
        count = len(self.primaries())
        primary.kill()
        # Sentinel cuts a server's clients off as it promotes it.
        wait_until(lambda: len(self.primaries()) == count, "a new primary", ignoring=RedisError)
        primary.start()
        self.wait_until_whole()

    def wait_until_whole(self):
        wait_until(self._is_whole, "every replica to follow its primary", ignoring=RedisError)

    def _followers(self):
        return sum(_replication(s).get("master_link_status") == "up" for s in self.servers)

    def _start(self, *arguments, config="", tcp=True, **more):
        config = config if "--sentinel" in arguments else self._config + config
        server = RedisServer(*arguments, tcp=tcp, program=self.program, config=config, **more)
        return self.enter_context(server)


class Cluster(_Group):
    """By default three primaries with even shares of the slots, each with a replica.

    `slots` gives each primary its ranges instead, as pairs of the first slot and the last.
    """

    def __init__(self, program=None, config="", slots=None, replicas=True):
        super().__init__(program, config)
        cuts = [REDIS_CLUSTER_HASH_SLOTS * n // 3 for n in range(4)]
        self._slots = slots or [[(first, after - 1)] for first, after in pairwise(cuts)]
        self._replicas = len(self._slots) if replicas else 0

    @property
    def url(self):
        return "redis+cluster://" + ",".join(f"127.0.0.1:{s.port}" for s in self.servers)

    @contextmanager
    def migrating(self, slot, source, target):
        """Move a slot as `redis-cli --cluster` does. The block runs before the first key goes."""
        _cluster(target, "SETSLOT", slot, "IMPORTING", _cluster(source, "MYID"))
        _cluster(source, "SETSLOT", slot, "MIGRATING", _cluster(target, "MYID"))
        yield
        while keys := _cluster(source, "GETKEYSINSLOT", slot, 100):
            source.client.migrate("127.0.0.1", target.port, keys, 0, 60_000)
        for server in target, source, *self.primaries():
            _cluster(server, "SETSLOT", slot, "NODE", _cluster(target, "MYID"))

    def _form(self):
        flags = (*DURABLE, *_PROMPT_SYNC, "--cluster-enabled", "yes")
        flags += ("--cluster-node-timeout", "2000", "--repl-ping-replica-period", "1")
        buses, count = [], len(self._slots)
        for _ in range(count + self._replicas):
            buses.append(free_port())
            self.servers.append(self._start(*flags, "--cluster-port", str(buses[-1])))
        for index, server in enumerate(self.servers):
            _cluster(server, "SET-CONFIG-EPOCH", index + 1)
        for server, ranges in zip(self.servers, self._slots, strict=False):
            _cluster(server, "ADDSLOTSRANGE", *chain(*ranges))
        for server in self.servers[1:]:
            _cluster(server, "MEET", "127.0.0.1", self.servers[0].port, buses[0])
        for primary, replica in zip(self.servers, self.servers[count:], strict=False):
            node = _cluster(primary, "MYID")
            wait_until(lambda r=replica, n=node: _cluster(r, "REPLICATE", n), ignoring=RedisError)

    def _is_whole(self):
        return self._followers() == self._replicas and all(
            b"cluster_state:ok" in _cluster(server, "INFO")
            and _cluster(server, "NODES").count(b"slave") == self._replicas
            and b"fail" not in _cluster(server, "NODES")
            for server in self.servers
        )


class SentinelGroup(_Group):
    """A primary, two replicas and three sentinels.

    With `relayed`, each is reached through a relay and calls from a loopback address of its own,
    so that `cut_off` can part any from any.
    """

    NAME = "log"

    def __init__(self, program=None, config="", relayed=False):
        super().__init__(program, config)
        self._relayed = relayed
        self._relays, self._sources = {}, {}

    @property
    def url(self):
        hosts = ",".join(f"127.0.0.1:{self._port(sentinel)}" for sentinel in self.sentinels)
        return f"redis+sentinel://{hosts}/{self.NAME}"

    @contextmanager
    def cut_off(self, members, *, from_members=None, from_clients=False):
        """A silent partition between these members and others, by default all the others."""
        others = from_members or [one for one in self._relays if one not in members]
        with ExitStack() as holes:
            for near, far in (members, others), (others, members):
                sources = {self._sources[member] for member in far}
                sources |= {"127.0.0.1"} if from_clients and near is members else set()
                for member in near:
                    holes.enter_context(self._relays[member].black_hole(sources=sources))
            yield

    def wait_until_settled(self):
        """Whole, and with no failover begun at what was seen just before."""
        since = time.monotonic()

        def settled():
            nonlocal since
            began, since = since, math.inf
            since = min(began, time.monotonic()) if self._is_whole() else math.inf
            return time.monotonic() - since > 1.5

        wait_until(settled, "the group to settle", ignoring=RedisError, seconds=120)

    def _form(self):
        primary = self._join("replica-", *DURABLE, *_PROMPT_SYNC)
        follow = f"replicaof 127.0.0.1 {self._port(primary)}\n"
        self.servers = [
            primary,
            *(self._join("replica-", *DURABLE, *_PROMPT_SYNC, config=follow) for _ in "ab"),
        ]
        wait_until(lambda: self._followers() == 2, "the replicas to follow")
        watch = (
            f"sentinel monitor {self.NAME} 127.0.0.1 {self._port(primary)} 2\n"
            f"sentinel down-after-milliseconds {self.NAME} 1500\n"
            f"sentinel failover-timeout {self.NAME} 5000\n"
        )
        self.sentinels = [self._join("sentinel ", "--sentinel", config=watch) for _ in range(3)]

    def _join(self, role, *arguments, config=""):
        if not self._relayed:
            return self._start(*arguments, config=config)
        relay, source = self.enter_context(Relay(None)), f"127.0.0.{len(self._relays) + 2}"
        config += f"{role}announce-ip 127.0.0.1\n{role}announce-port {relay.port}\n"
        relay.target_port = free_port()
        server = self._start(
            *arguments, "--bind-source-addr", source, config=config, tcp=relay.target_port
        )
        self._relays[server], self._sources[server] = relay, source
        return server

    def _port(self, member):
        return self._relays.get(member, member).port

    def _is_whole(self):
        seen = [sentinel.client.sentinel_master(self.NAME) for sentinel in self.sentinels]
        primaries = {self._port(primary) for primary in self.primaries()}
        return self._followers() == 2 and all(
            (view["num-other-sentinels"], view["num-slaves"], view["flags"]) == (2, 2, "master")
            and {view["port"]} == primaries
            for view in seen
        )


class OneAddress(_Group):
    """A primary and its replica as a managed service runs them, behind addresses that can move."""

    def __init__(self, program=None, config="", disks=None):
        super().__init__(program, config)
        self._disks = disks or ["/tmp", "/tmp"]
        self.addresses = []

    @property
    def primary(self):
        return self.servers[0]

    def new_address(self):
        """A relay to whichever server is the primary."""
        self.addresses.append(self.enter_context(Relay(self.primary.port)))
        return self.addresses[-1]

    def swap_roles(self):
        """The primary turns replica, with no write lost, and keeps its connections open."""
        self.wait_until_whole()
        wait_until(lambda: self.primary.client.execute_command("FAILOVER"), ignoring=RedisError)
        self.servers.reverse()
        self.wait_until_whole()

    def move_addresses(self):
        for address in self.addresses:
            address.target_port = self.primary.port

    def _form(self):
        self.servers = [self._start(*DURABLE, *_PROMPT_SYNC, disk=disk) for disk in self._disks]
        self.servers[1].client.replicaof("127.0.0.1", self.primary.port)

    def _is_whole(self):
        primary, replica = map(_replication, self.servers)
        return (
            primary["role"] == "master"
            and replica.get("master_link_status") == "up"
            and replica["master_failover_state"] == "no-failover"
            and not any(_is_rewriting(server) for server in self.servers)
        )


def _is_rewriting(server):
    """After a full copy, a replica's data is not on its disk until it has rewritten its file."""
    state = server.client.info("persistence")
    return state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"]


def _replication(server):
    return server.client.info("replication")


def _cluster(server, *words):
    return server.client.execute_command("CLUSTER", *words)
