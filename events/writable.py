"""Find out whether Redis would take an append now, without making it wait for its disk."""

import msgspec
from redis import Redis

from events.connection import NotReplicated, primary_of
from events.keys import PREFIX
from events.permissions import APPENDING, words_of
from events.scripts import script

_REPLICAS_MS = 500


def require_writable(redis: Redis, key: str, replicas: int = 0) -> None:
    """Raises one of `UNAVAILABLE`. On a Cluster it asks the primary that holds `key`."""
    commands = msgspec.json.encode([words_of(command, key) for command in APPENDING])
    script(redis, "events", "probe")([key], [commands])
    if replicas:
        # Publishing is replicated but not written to disk, so it gives WAIT a cheap write.
        batch = primary_of(redis, key).pipeline(transaction=False)
        batch.publish(f"{PREFIX}:probe", b"")
        batch.execute_command("WAIT", replicas, _REPLICAS_MS)
        reached = batch.execute(raise_on_error=False)[1]
        if isinstance(reached, Exception):
            raise reached
        if reached < replicas:
            raise NotReplicated(f"{reached} of {replicas} replicas answered in {_REPLICAS_MS} ms")
