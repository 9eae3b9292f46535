"""`sobremesa unarchive`: bring archived games back into Redis."""

from collections.abc import Sequence
from pathlib import Path

import click

from maintenance.archive.bring_back import bring_back
from service.cli import options
from service.cli.terminal import counted, progress, say
from service.wiring import wire
from stores.stores import Stores


@click.command("unarchive", short_help="Bring archived games back into Redis.")
@click.argument("ids", metavar="[ID]...", nargs=-1)
@options.data_dir_option
@options.redis_url_option
def command(ids: Sequence[str], data_dir: Path | None, redis_url: str | None) -> None:
    """Bring these tables and tournaments back into Redis, or with no ID, all that are archived.

    First set SOBREMESA_ARCHIVE_AFTER_DAYS to never, or the service will archive them again. It
    deletes no file, and is safe to stop and run again. Exits 1 if one could not be read.
    """
    with options.running_redis(data_dir, redis_url) as settings, progress("Reading") as advance:
        stores = wire(settings).stores
        streams = [_stream_of(stores, id) for id in ids] or stores.log.streams()
        report = bring_back(stores, streams, advance)
        left = stores.log.markers.counts().total()
    say(f"Brought back {counted({'table': 0} | report.streams)}. The archive still has {left:,}.")
    for fault in report.damaged:
        say(f"Left in the archive: {fault}")
    raise SystemExit(1 if report.damaged else 0)


def _stream_of(stores: Stores, id: str) -> str:
    for stream in stores.tables.stream(id), stores.tournaments.stream(id):
        if stores.log.is_archived(stream) or stores.log.ends(stream):
            return stream
    raise click.BadParameter(f"there is no table or tournament {id!r}", param_hint="ID")
