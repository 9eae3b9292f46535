"""Temporary keys, which the service does not read, that hold a restore's streams until it ends."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any

from redis import Redis
from redis.exceptions import LockError

from events import keys
from events.cold import Marker
from events.connection import UNAVAILABLE, is_cluster, primaries
from events.moments import Stored
from events.scripts import script
from events.storage import entry_id, pack
from stores.keyring import KEYRING

BATCH = 500
LOCK_SECONDS = 5

_STAGED = f"{keys.PREFIX}:staged:"
_LOCK = f"{keys.PREFIX}:restore:lock"
_UNFINISHED = f"{keys.PREFIX}:restore:unfinished"


class RestoreRefused(Exception):
    """The restore did not start, and the store is unchanged."""


class Staging:
    def __init__(self, redis: Redis) -> None:
        self._redis: Any = redis
        self._publish = script(redis, "events", "publish")
        self._lock = redis.lock(_LOCK, LOCK_SECONDS, thread_local=False)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Hold the restore lock. Waits out a killed restore's lock, and deletes its keys."""
        if not self._lock.acquire(blocking_timeout=LOCK_SECONDS + 1):
            raise RestoreRefused("another restore is at work on this store")
        done = threading.Event()
        threading.Thread(target=self._keep_lock, args=(done,), daemon=True).start()
        try:
            self._clear()
            yield
        except LockError as error:
            raise RestoreRefused("the restore stood still for too long; run it again") from error
        finally:
            with suppress(LockError, *UNAVAILABLE):
                self._clear()
                self._lock.release()
            done.set()

    def load(self, entries: Iterable[tuple[str, Stored | Marker]]) -> None:
        rest = iter(entries)
        while rows := list(islice(rest, BATCH)):
            self._lock.reacquire()
            batch = self._redis.pipeline(transaction=False)
            for stream, stored in rows:
                key = keys.stream_key(stream)
                if isinstance(stored, Marker) or stored.secret:
                    # A backup may hold a stream twice, and then the later copy is the newer.
                    batch.unlink(_STAGED + key)
                    batch.sadd(_names_key(keys.partition_of(stream)), key)
                if isinstance(stored, Marker):
                    batch.set(_STAGED + key, stored.encode())
                else:
                    id = entry_id(stored.entry.version)
                    batch.execute_command("XADD", _STAGED + key, id, *pack(stored))
            batch.execute()

    def publish(self, backup: str) -> None:
        """All streams appear at once, or on a Cluster, each partition's at once."""
        self._lock.reacquire()
        atomic = not is_cluster(self._redis)
        batch = self._redis.pipeline(transaction=atomic)
        (batch if atomic else self._redis).set(_UNFINISHED, backup)
        for partition in range(keys.PARTITIONS):
            self._publish(
                [_names_key(partition), keys.archived_key(partition)],
                [_STAGED, keys.stream_key(KEYRING)],
                batch,
            )
        batch.execute()

    def unfinished(self) -> str | None:
        """The id of a backup whose restore was stopped after it began to publish."""
        backup = self._redis.get(_UNFINISHED)
        return backup.decode() if backup else None

    def finish(self) -> None:
        self._redis.delete(_UNFINISHED)

    def _keep_lock(self, done: threading.Event) -> None:
        """Renew the lock from a thread, since reading a backup from a pipe may block for long."""
        with suppress(LockError, *UNAVAILABLE):
            while not done.wait(LOCK_SECONDS / 4):
                self._lock.reacquire()

    def _clear(self) -> None:
        for server in primaries(self._redis):
            found = server.scan_iter(f"{_STAGED}*", count=BATCH)
            while some := list(islice(found, BATCH)):
                self._lock.reacquire()
                self._redis.unlink(*some)


def _names_key(partition: int) -> str:
    return _STAGED + keys.feed_key(partition)
