"""Check a Redis that someone else runs for missing permissions and unsafe settings."""

from typing import Any

import structlog
from redis import Redis, ResponseError
from redis.exceptions import NoPermissionError

from events import permissions
from events.connection import UNAVAILABLE, connect, is_cluster, primaries
from service.processes import CannotStart
from service.processes.redis_program import OLDEST_REDIS
from service.settings import Settings

log = structlog.get_logger()

_UNUSABLE: tuple[type[Exception], ...] = (*UNAVAILABLE, ResponseError)
_SAFE = (
    ("appendonly", "yes", "a restart of Redis loses every move since its last snapshot"),
    ("appendfsync", "always", "a power cut can lose the latest acknowledged moves"),
    ("no-appendfsync-on-rewrite", "no", "a power cut during a rewrite can lose moves"),
    ("maxmemory-policy", "noeviction", "a full Redis throws keys away"),
)


def look_over(settings: Settings, *, must_answer: bool) -> None:
    """Warn of each risk. Raises CannotStart for a set-up that cannot work."""
    if not settings.redis_url:
        raise CannotStart("give --redis-url or SOBREMESA_REDIS_URL, or use `sobremesa serve`.")
    try:
        redis = connect(settings.redis_url)
        queue = connect(settings.queue_url or settings.redis_url)
    except ValueError as error:
        raise CannotStart(f"{error}.") from error
    try:
        if is_cluster(queue):
            raise CannotStart("the queue cannot run on a Cluster: give --queue-url a plain Redis.")
        found = {risk for server in primaries(redis) for risk in risks(server)}
        if denials := denied(settings, redis, queue):
            raise CannotStart(f"{' '.join(denials)} The least ACL is in docs/redis.md.")
        for risk in sorted(found):
            log.warning(risk)
    except _UNUSABLE as error:
        if must_answer:
            raise CannotStart(f"cannot use Redis: {error}") from error
        log.warning("Redis does not answer yet", cause=error)
    finally:
        redis.close()
        queue.close()


def denied(settings: Settings, redis: Redis, queue: Redis) -> list[str]:
    """A sentence for the log's user and one for the queue's, if either lacks what it needs."""
    of_log = [permissions.LOG, *([permissions.REPLICAS] if settings.replicas else [])]
    of_queue = [permissions.QUEUE, *([permissions.RATE_LIMITS] if settings.rate_limits else [])]
    sentences = []
    for store, client, needs in ("log", redis, of_log), ("queue", queue, of_queue):
        rules: set[str] = set()
        for server in primaries(client):
            try:
                rules.update(permissions.lacking(server, *needs))
            except NoPermissionError:
                if store == "log":  # The check is a script, which the queue's user may not run.
                    rules.update(("+evalsha", "+script|load"))
        if rules:
            sentences.append(f"The {store}'s Redis user lacks {' '.join(sorted(rules))}.")
    return sentences


def risks(server: Redis) -> list[str]:
    info = info_of(server)
    version = str(info["redis_version"])
    if int(version.partition(".")[0]) < OLDEST_REDIS:
        raise CannotStart(f"this Redis is {version}, and {OLDEST_REDIS} or newer is needed.")
    found = _settings(server, info)
    warnings = [
        f"Redis has {name} {found[name]}, so {harm}. Set it to {safe}."
        for name, safe, harm in _SAFE
        if found.get(name, safe) != safe
    ]
    if hidden := ", ".join(f"{name} {safe}" for name, safe, _ in _SAFE if name not in found):
        warnings.append(f"Redis does not show its settings. Check that it has: {hidden}.")
    return warnings


def info_of(server: Redis) -> dict[str, Any]:
    """What INFO says, or the version alone where it is denied."""
    try:
        return dict(server.info())
    except ResponseError:
        hello = server.execute_command("HELLO")
        if isinstance(hello, list):
            hello = dict(zip(hello[::2], hello[1::2], strict=True))
        return {"redis_version": hello[b"version"].decode()}


def _settings(server: Redis, info: dict[str, Any]) -> dict[Any, Any]:
    """Managed services turn CONFIG off, but INFO still shows two of the settings."""
    found = {}
    if "maxmemory_policy" in info:
        found["maxmemory-policy"] = info["maxmemory_policy"]
    if "aof_enabled" in info:
        found["appendonly"] = "yes" if info["aof_enabled"] else "no"
    try:
        return found | server.config_get(*(name for name, _, _ in _SAFE))
    except ResponseError:
        return found
