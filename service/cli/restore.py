"""`sobremesa restore`: load a backup into an empty store."""

from pathlib import Path

import click

from events.connection import connect
from maintenance.backup.file import BadBackup
from maintenance.backup.restore import restore
from maintenance.backup.staging import RestoreRefused
from service.cli import options
from service.cli.terminal import counted, progress
from service.settings import BadSetting
from stores.read_model import RebuildSuperseded
from stores.stores import Stores

REPLY_SECONDS = 300
"""Publishing every stream is one request."""


@click.command("restore", short_help="Load a backup into an empty store.")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@options.data_dir_option
@options.redis_url_option
@click.option("--pause-webhooks", is_flag=True, help="For a copy that must not reach real players.")
def command(
    file: str, data_dir: Path | None, redis_url: str | None, pause_webhooks: bool = False
) -> None:
    """Load a backup into an empty store, whose service may be running. - is standard input.

    Exits 1 if the store holds data, and 2 if the file is not a whole backup: nothing is loaded
    then. If a restore is stopped, run it again.
    """
    with options.running_redis(data_dir, redis_url, create=True) as settings:
        try:
            redis = connect(str(settings.redis_url), timeout=REPLY_SECONDS)
        except ValueError as error:
            raise BadSetting(str(error)) from error
        stores = Stores(redis, archive_files=settings.archive_files())
        try:
            with click.open_file(file, "rb") as source, progress("Restoring") as advance:
                report = restore(stores, source, advance, pause_webhooks)
            sending = sum(not webhook.paused for webhook in stores.webhooks.all())
        except (RestoreRefused, RebuildSuperseded) as error:
            raise click.ClickException(str(error)) from error
        except BadBackup as error:
            click.echo(f"Error: {file}: {error}. Nothing was loaded.", err=True)
            raise SystemExit(2) from error
    counts = {"table": 0} | report.streams | {"result": report.results}
    click.echo(f"Restored {counted(counts)}, and their players.")
    if sending:
        click.echo(f"Deliveries go on to {counted({'webhook': sending})}.")
    for fault in report.damaged:
        click.echo(f"Loaded, but not playable: {fault}", err=True)
    raise SystemExit(1 if report.damaged else 0)
