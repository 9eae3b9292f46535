"""Reach Redis by URL: one server, a Cluster or a Sentinel group, all as one client type."""

import threading
import time
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, cast

from redis import BlockingConnectionPool, Redis, exceptions
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode, ClusterPipeline, RedisCluster
from redis.commands.core import Script
from redis.connection import Connection, DefaultParser, SSLConnection
from redis.retry import Retry
from redis.sentinel import SentinelManagedConnection, SentinelManagedSSLConnection

from events import urls
from events.cold import ArchiveUnavailable
from events.failover import following
from events.keys import PREFIX
from events.sentinels import SentinelPool, Sentinels

TIMEOUT = 2.0
"""Seconds to wait for a reply or a free connection. A blocking read must block for less."""
CONNECT_TIMEOUT = 1.0
POOL_SIZE = 64
SCHEMES = urls.SCHEMES


class WriteRefused(exceptions.ResponseError):
    """Redis cannot take the command for now: its disk is full, or it is busy or short of peers."""


class NotReplicated(exceptions.RedisError):
    """A write is not known to be on enough replicas, so it must not be acknowledged."""


class _Parser(DefaultParser):  # type: ignore[misc,valid-type]
    """redis-py has no types for these replies, so they would be answered with 500 and not 503."""

    EXCEPTION_CLASSES = DefaultParser.EXCEPTION_CLASSES | dict.fromkeys(
        ("MISCONF", "NOREPLICAS", "BUSY", "UNBLOCKED"), WriteRefused
    )


UNAVAILABLE: tuple[type[Exception], ...] = (
    exceptions.ConnectionError,
    exceptions.TimeoutError,
    exceptions.OutOfMemoryError,
    exceptions.ReadOnlyError,
    exceptions.NoPermissionError,
    exceptions.NoScriptError,  # The script was loaded on a server that has just been replaced.
    exceptions.ClusterError,
    exceptions.TryAgainError,
    exceptions.AskError,
    exceptions.RedisClusterException,
    WriteRefused,
    NotReplicated,
    ArchiveUnavailable,
)
"""The errors that mean "try later": nothing is wrong with the request or with the code."""


def connect(url: str, *, timeout: float | None = TIMEOUT) -> Redis:
    """A client that opens no connection until it is used. Raises ValueError for a bad URL.

    A broken connection is tried once more at once, so a command may run twice. A timeout is not.
    """
    target = urls.read_url(url)
    options: dict[str, Any] = {
        "protocol": 2,
        "socket_timeout": timeout,
        "socket_connect_timeout": CONNECT_TIMEOUT,
        "max_connections": POOL_SIZE,
        "timeout": TIMEOUT,
    }
    retry = Retry(NoBackoff(), 1, supported_errors=(exceptions.ConnectionError,))
    options |= target.options | {"retry": retry}
    if target.is_cluster:
        return cast(Redis, _LazyCluster(target.addresses, options))
    options["parser_class"] = _Parser
    if target.sentinel_group:
        return _sentinel_client(target.addresses, target.sentinel_group, options)
    for host, port in target.addresses:
        options |= {"host": host, "port": port}
    options |= following(options.get("connection_class", Connection))
    return Redis.from_pool(BlockingConnectionPool(**options))


def is_cluster(client: Redis) -> bool:
    return isinstance(cast(object, client), _LazyCluster)


def primaries(client: Redis) -> list[Redis]:
    """A client for each server that takes writes."""
    if not is_cluster(client):
        return [client]
    cluster = cast(RedisCluster, client)
    return [cluster.get_redis_connection(node) for node in cluster.get_primaries()]


def primary_of(client: Redis, key: str) -> Redis:
    """A client for the server that holds a key."""
    if not is_cluster(client):
        return client
    cluster = cast(RedisCluster, client)
    return cluster.get_redis_connection(cast(ClusterNode, cluster.get_node_from_key(key)))


def wait_for_replicas(
    client: Redis, stream: str, entry_id: str, count: int, timeout_ms: int = 1000
) -> dict[bytes, bytes]:
    """Wait until `count` replicas hold a stream's entry, and return its fields as they hold it.

    WAIT covers only what its own connection wrote, and the append may have used another, or a
    primary that has since been replaced. So one connection reads the entry, writes a fence
    behind it and waits for the fence. The stream's name must hold a hash tag.
    """
    client = primary_of(client, stream)
    batch = client.pipeline(transaction=False)
    batch.xrange(stream, entry_id, entry_id)
    batch.set(f"{PREFIX}:fence:{stream}", b"", px=timeout_ms)
    batch.execute_command("WAIT", count, timeout_ms)
    entries, _, reached = batch.execute()
    if not entries:
        raise NotReplicated("the entry was lost in a failover")
    if reached < count:
        # The primary may have been replaced without knowing it, so have the pool reconnect.
        if doubts := client.get_connection_kwargs().get("doubts"):
            doubts.unanswered_at = time.monotonic()
        raise NotReplicated(f"{reached} of {count} replicas answered within {timeout_ms} ms")
    return dict(entries[0][1])


def _sentinel_client(
    addresses: list[tuple[str, int]], group: str, options: dict[str, Any]
) -> Redis:
    is_tls = options.get("connection_class") is SSLConnection
    watchers = {key: value for key, value in options.items() if key.startswith("ssl")} | {
        "ssl": is_tls,
        "username": options.pop("sentinel_username", None),
        "password": options.pop("sentinel_password", None),
        "protocol": 2,
        "socket_timeout": CONNECT_TIMEOUT / 2,
        "socket_connect_timeout": CONNECT_TIMEOUT / 2,
        "retry": options["retry"],
    }
    options |= following(SentinelManagedSSLConnection if is_tls else SentinelManagedConnection)
    sentinels = Sentinels(addresses, sentinel_kwargs=watchers)
    return Redis.from_pool(SentinelPool(group, sentinels, **options))


class _ClusterScript(Script):
    """Falls back to EVAL on a node that lacks it, since SCRIPT LOAD needs every primary up."""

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

    def __init__(self, addresses: list[tuple[str, int]], options: dict[str, Any]) -> None:
        self._addresses, self._options = addresses, options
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
                # RedisCluster drops a `parser_class` that is given to it directly.
                connection_pool_class=partial(BlockingConnectionPool, parser_class=_Parser),
                require_full_coverage=False,
                dynamic_startup_nodes=False,
                **self._options,
            )
            return self._cluster
        finally:
            self._lock.release()
