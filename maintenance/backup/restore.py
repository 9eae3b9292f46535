"""Load a backup into an empty store, and make the store ready for play."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO

from events.cold import Marker
from events.entries import DamagedStream
from events.moments import Stored
from events.times import now
from hosting.results import RESULTS_ID, posting_of
from hosting.webhooks.commands import NoteRestore
from maintenance.archive.packer import Packer
from maintenance.backup.file import BackupReader
from maintenance.backup.staging import RestoreRefused, Staging
from maintenance.rebuild import Rebuilt, rebuild
from stores.keyring import KEYRING
from stores.stores import Stores


def restore(
    stores: Stores,
    file: IO[bytes],
    progress: Callable[[], None] = lambda: None,
    pause_webhooks: bool = False,
) -> Rebuilt:
    """Raises `BadBackup` or `RestoreRefused`, with nothing changed in Redis.

    If it is killed, the store shows no stream or all of them, and running it again finishes it.
    """
    backup, staging = BackupReader(file), Staging(stores.redis)

    def require_empty() -> None:
        # A service makes a key when it starts. With no other stream, it has signed nothing.
        data = (stream for stream in stores.log.streams() if stream != KEYRING)
        if staging.unfinished() != backup.id and next(data, None):
            raise RestoreRefused("this store holds data, and a restore needs an empty one")

    require_empty()
    with staging.held():
        staging.load(_for_redis(stores, backup, progress))
        require_empty()
        # Nobody could reach this store, so each open prompt gets its whole clock again.
        stores.uptime.note_outage(0, now())
        stores.uptime.beat(now())
        staging.publish(backup.id)
    for table in backup.late_results:
        _post_result(stores, table)
    for webhook in stores.webhooks.all():
        stores.webhooks.run(webhook.id, NoteRestore(backup.unqueued_since, pause_webhooks))
    report = rebuild(stores, progress, unqueued_since=backup.unqueued_since)
    staging.finish()
    return report


def _for_redis(
    stores: Stores, backup: BackupReader, progress: Callable[[], None]
) -> Iterator[tuple[str, Stored | Marker]]:
    """What was archived goes straight to this store's archive, if it has one."""
    packer, found = Packer(stores), set[str]()
    for stream in backup.streams():
        if stream.name in packer:
            # A backup may hold a stream twice. The older copy's marker must not come last.
            yield from packer.write().items()
        if stream.marker:
            stores.archive.require({stream.marker.archive} - found)
            found.add(stream.marker.archive)
            yield stream.name, stream.marker
        if stream.was_archived and stores.archive.files:
            if entries := list(stream.entries):
                packer.add(stream.name, entries)
        else:
            yield from ((stream.name, stored) for stored in stream.entries)
        if packer.is_full:
            yield from packer.write().items()
        progress()
    yield from packer.write().items()


def _post_result(stores: Stores, id: str) -> None:
    """Post a result that the backup missed. If the table is not scored, a worker will post it."""
    with suppress(DamagedStream):
        table = stores.tables.read_whole(id)
        if table and table.state.result and (posting := posting_of(table.state)):
            stores.results.execute(RESULTS_ID, posting)
