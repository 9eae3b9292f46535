"""Reach Redis by URL: one server, a Cluster or a Sentinel group, all as one client type."""

import threading
from collections.abc import Iterable, Sequence
from typing import Any, cast
from urllib.parse import unquote, urlsplit

from redis import BlockingConnectionPool, Redis, exceptions
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode, ClusterPipeline, RedisCluster
from redis.commands.core import Script
from redis.connection import DefaultParser, SSLConnection, parse_url
from redis.retry import Retry

from events.sentinels import SentinelPool, Sentinels

TIMEOUT = 2.0
"""Seconds to wait for a reply or a free connection. A blocking read must block for less."""
CONNECT_TIMEOUT = 1.0
POOL_SIZE = 64
SCHEMES = (
    *("redis", "rediss", "unix"),
    *("redis+cluster", "rediss+cluster", "redis+sentinel", "rediss+sentinel"),
)


class WriteRefused(exceptions.ResponseError):
    """Redis cannot take the command for now: its disk is full, or it is busy or short of peers."""


class NotReplicated(exceptions.RedisError):
    """A write is not known to be on enough replicas, so it must not be acknowledged."""


# redis-py has no types for these replies, and they would pass for mistakes in the command.
DefaultParser.EXCEPTION_CLASSES.update(
    dict.fromkeys(("MISCONF", "NOREPLICAS", "BUSY", "UNBLOCKED"), WriteRefused)
)

UNAVAILABLE: tuple[type[Exception], ...] = (
    exceptions.ConnectionError,
    exceptions.TimeoutError,
    exceptions.OutOfMemoryError,
    exceptions.ReadOnlyError,
    exceptions.ClusterError,
    exceptions.TryAgainError,
    exceptions.AskError,
    exceptions.RedisClusterException,
    WriteRefused,
    NotReplicated,
)
"""The errors that mean "try later"."""


def connect(url: str, *, timeout: float | None = TIMEOUT) -> Redis:
    """A client that opens no connection until it is used. Raises ValueError for a bad URL.

    A broken connection is tried once more at once, so a command may run twice. A timeout is not.
    """
    scheme = url.partition("://")[0]
    if scheme not in SCHEMES:
        raise ValueError(f"a Redis URL starts with one of {', '.join(f'{s}://' for s in SCHEMES)}")
    options: dict[str, Any] = {
        "protocol": 2,
        "socket_timeout": timeout,
        "socket_connect_timeout": CONNECT_TIMEOUT,
        "max_connections": POOL_SIZE,
        "timeout": TIMEOUT,
    }
    retry = Retry(NoBackoff(), 1, supported_errors=(exceptions.ConnectionError,))
    if scheme.endswith("+cluster"):
        return cast(Redis, _LazyCluster(url, options, retry))
    if scheme.endswith("+sentinel"):
        return _behind_sentinel(url, options, retry)
    return Redis.from_pool(BlockingConnectionPool(**options | _parsed(url), retry=retry))


def is_cluster(client: Redis) -> bool:
    return isinstance(cast(object, client), _LazyCluster)


def primaries(client: Redis) -> list[Redis]:
    """A client for each server that takes writes."""
    if not is_cluster(client):
        return [client]
    cluster = cast(RedisCluster, client)
    return [cluster.get_redis_connection(node) for node in cluster.get_primaries()]


def wait_for_replicas(
    client: Redis, stream: str, entry_id: str, count: int, timeout_ms: int = 1000
) -> dict[bytes, bytes]:
    """Wait until `count` replicas hold a stream's entry, and return its fields as they hold it.

    WAIT covers only what its own connection wrote, and the append may have used another, or a
    primary that has since been replaced. So one connection reads the entry, writes a fence
    behind it and waits for the fence. The stream's name must hold a hash tag.
    """
    if is_cluster(client):
        cluster = cast(RedisCluster, client)
        client = cluster.get_redis_connection(cast(ClusterNode, cluster.get_node_from_key(stream)))
    batch = client.pipeline(transaction=False)
    batch.xrange(stream, entry_id, entry_id)
    batch.set(f"fence:{stream}", b"", px=timeout_ms)
    batch.execute_command("WAIT", count, timeout_ms)
    entries, _, reached = batch.execute()
    if not entries:
        raise NotReplicated("the entry was lost in a failover")
    if reached < count:
        raise NotReplicated(f"{reached} of {count} replicas answered within {timeout_ms} ms")
    return dict(entries[0][1])


def _parsed(url: str) -> dict[str, Any]:
    try:
        return dict(parse_url(url))
    except ValueError:
        # The parser's own message may quote a piece of the password.
        raise ValueError("the Redis URL has a malformed address or option") from None


def _group(url: str) -> tuple[list[tuple[str, int]], list[str], dict[str, Any]]:
    """Split a URL that lists several hosts into its addresses, path and connection options."""
    scheme, _, rest = url.partition("://")
    rest, _, query = rest.partition("?")
    netloc, _, path = rest.partition("/")
    login, at, hosts = netloc.rpartition("@")
    usual_port = 26379 if scheme.endswith("+sentinel") else 6379
    try:
        parts = [urlsplit(f"//{host}") for host in hosts.split(",")]
        addresses = [(part.hostname or "localhost", part.port or usual_port) for part in parts]
    except ValueError:
        raise ValueError("the Redis URL must list its servers as host:port,host:port") from None
    options = _parsed(f"{scheme.partition('+')[0]}://{login}{at}host?{query}")
    del options["host"]
    return addresses, [unquote(part) for part in path.split("/") if part], options


def _behind_sentinel(url: str, options: dict[str, Any], retry: Retry) -> Redis:
    addresses, path, given = _group(url)
    if len(path) not in (1, 2) or not all(db.isdigit() for db in path[1:]):
        raise ValueError("a Sentinel URL ends in the group's name: redis+sentinel://host:port/NAME")
    if given.pop("connection_class", None) is SSLConnection:
        given["ssl"] = True
    watchers = {key: value for key, value in given.items() if key.startswith("ssl")} | {
        "username": given.pop("sentinel_username", None),
        "password": given.pop("sentinel_password", None),
        "protocol": 2,
        "socket_timeout": CONNECT_TIMEOUT / 2,
        "socket_connect_timeout": CONNECT_TIMEOUT / 2,
        "retry": retry,
    }
    sentinels = Sentinels(addresses, sentinel_kwargs=watchers)
    options |= {"db": int(path[1]) if path[1:] else 0, "retry": retry} | given
    pool = SentinelPool(path[0], sentinels, **options)  # type: ignore[no-untyped-call]
    return Redis.from_pool(pool)


class _ClusterScript(Script):
    """Sends its text where it is missing: SCRIPT LOAD would need every primary to be up."""

    def __call__(
        self,
        keys: Sequence[Any] | None = None,
        args: Iterable[Any] | None = None,
        client: Any = None,
    ) -> Any:
        client = self.registered_client if client is None else client
        call = (len(keys or ()), *(keys or ()), *(args or ()))
        if not isinstance(client, ClusterPipeline):
            try:
                return client.evalsha(self.sha, *call)
            except exceptions.NoScriptError:
                pass
        return client.execute_command("EVAL", self.script, *call)


class _LazyCluster:
    """A RedisCluster made on first use, since making one connects to the cluster."""

    def __init__(self, url: str, options: dict[str, Any], retry: Retry) -> None:
        self._addresses, path, given = _group(url)
        if path not in ([], ["0"]):
            raise ValueError("a Cluster has no numbered databases: leave the URL's path out")
        self._options: dict[str, Any] = options | given | {"retry": retry}
        self._lock = threading.Lock()
        self._cluster: RedisCluster | None = None

    def register_script(self, script: str | bytes) -> Script:
        text = script.encode() if isinstance(script, str) else script
        return _ClusterScript(cast(RedisCluster, self), text)

    def close(self) -> None:
        if self._cluster is not None:
            self._cluster.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._cluster or self._connect(), name)

    def _connect(self) -> RedisCluster:
        if not self._lock.acquire(timeout=TIMEOUT):
            raise exceptions.TimeoutError("the Cluster has not answered yet")
        try:
            self._cluster = self._cluster or RedisCluster(
                startup_nodes=[ClusterNode(*address) for address in self._addresses],
                connection_pool_class=BlockingConnectionPool,
                require_full_coverage=False,
                dynamic_startup_nodes=False,
                **self._options,
            )
            return self._cluster
        finally:
            self._lock.release()
