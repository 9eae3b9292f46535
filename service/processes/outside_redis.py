"""Look over a Redis that someone else runs, for settings that can lose moves."""

import structlog
from redis import Redis, ResponseError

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
        for risk in sorted({risk for server in primaries(redis) for risk in risks(server)}):
            log.warning(risk)
        queue.ping()
    except _UNUSABLE as error:
        if must_answer:
            raise CannotStart(f"cannot use Redis: {error}") from error
        log.warning("Redis does not answer yet", cause=error)
    finally:
        redis.close()
        queue.close()


def risks(server: Redis) -> list[str]:
    version = str(server.info("server")["redis_version"])
    if int(version.partition(".")[0]) < OLDEST_REDIS:
        raise CannotStart(f"this Redis is {version}, and {OLDEST_REDIS} or newer is needed.")
    try:
        found = server.config_get(*(name for name, _, _ in _SAFE))
    except ResponseError:
        wanted = ", ".join(f"{name} {safe}" for name, safe, _ in _SAFE)
        return [f"Redis does not show its settings. Check that it has: {wanted}."]
    return [
        f"Redis has {name} {found[name]}, so {harm}. Set it to {safe}."
        for name, safe, harm in _SAFE
        if found.get(name, safe) != safe
    ]
