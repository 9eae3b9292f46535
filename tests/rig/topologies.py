"""A real Cluster and a real Sentinel group on loopback, each able to lose a primary."""

from contextlib import ExitStack

from redis import RedisError
from redis.crc import REDIS_CLUSTER_HASH_SLOTS

from tests.rig.redis_server import DURABLE, RedisServer, free_port
from tests.rig.waiting import wait_until

_PROMPT_SYNC = ("--repl-diskless-sync-delay", "0")


class _Group(ExitStack):
    def __init__(self, program=None):
        super().__init__()
        self.program = program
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

    def _start(self, *arguments, **more):
        return self.enter_context(RedisServer(*arguments, tcp=True, program=self.program, **more))


class Cluster(_Group):
    """Three primaries, each with a replica."""

    @property
    def url(self):
        return "redis+cluster://" + ",".join(f"127.0.0.1:{s.port}" for s in self.servers)

    def _form(self):
        flags = (*DURABLE, *_PROMPT_SYNC, "--cluster-enabled", "yes")
        flags += ("--cluster-node-timeout", "2000", "--repl-ping-replica-period", "1")
        buses = []
        for _ in range(6):
            buses.append(free_port())
            self.servers.append(self._start(*flags, "--cluster-port", str(buses[-1])))
        for index, server in enumerate(self.servers):
            _cluster(server, "SET-CONFIG-EPOCH", index + 1)
        for index, server in enumerate(self.servers[:3]):
            first, after = (REDIS_CLUSTER_HASH_SLOTS * n // 3 for n in (index, index + 1))
            _cluster(server, "ADDSLOTSRANGE", first, after - 1)
        for server in self.servers[1:]:
            _cluster(server, "MEET", "127.0.0.1", self.servers[0].port, buses[0])
        for primary, replica in zip(self.servers[:3], self.servers[3:], strict=True):
            node = _cluster(primary, "MYID")
            wait_until(lambda r=replica, n=node: _cluster(r, "REPLICATE", n), ignoring=RedisError)

    def _is_whole(self):
        return self._followers() == 3 and all(
            b"cluster_state:ok" in _cluster(server, "INFO")
            and _cluster(server, "NODES").count(b"slave") == 3
            and b"fail" not in _cluster(server, "NODES")
            for server in self.servers
        )


class SentinelGroup(_Group):
    """A primary, two replicas and three sentinels."""

    NAME = "log"

    @property
    def url(self):
        hosts = ",".join(f"127.0.0.1:{sentinel.port}" for sentinel in self.sentinels)
        return f"redis+sentinel://{hosts}/{self.NAME}"

    def _form(self):
        primary = self._start(*DURABLE, *_PROMPT_SYNC)
        follow = f"replicaof 127.0.0.1 {primary.port}\n"
        self.servers = [
            primary,
            *(self._start(*DURABLE, *_PROMPT_SYNC, config=follow) for _ in "ab"),
        ]
        wait_until(lambda: self._followers() == 2, "the replicas to follow")
        watch = (
            f"sentinel monitor {self.NAME} 127.0.0.1 {primary.port} 2\n"
            f"sentinel down-after-milliseconds {self.NAME} 1500\n"
            f"sentinel failover-timeout {self.NAME} 5000\n"
        )
        self.sentinels = [self._start("--sentinel", config=watch) for _ in range(3)]

    def _is_whole(self):
        seen = [sentinel.client.sentinel_master(self.NAME) for sentinel in self.sentinels]
        return self._followers() == 2 and all(
            view["num-other-sentinels"] == 2 and view["num-slaves"] == 2 for view in seen
        )


def _replication(server):
    return server.client.info("replication")


def _cluster(server, *words):
    return server.client.execute_command("CLUSTER", *words)
