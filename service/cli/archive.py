"""`sobremesa archive`: move finished games out of Redis now."""

import math
from pathlib import Path

import click

from maintenance.archive.archiver import Archiver
from maintenance.archive.backlog import days_ago
from maintenance.catching_up import catch_up
from service.cli import options
from service.cli.terminal import counted, progress, say
from service.processes.shorter_log import shorten_log
from service.wiring import wire


@click.command("archive", short_help="Move finished games from Redis to the archive.")
@click.option(
    "--older-than-days",
    "days",
    type=click.FloatRange(0),
    metavar="N",
    help="0 takes every finished game.  [default: SOBREMESA_ARCHIVE_AFTER_DAYS]",
)
@options.data_dir_option
@options.redis_url_option
def command(days: float | None, data_dir: Path | None, redis_url: str | None) -> None:
    """Move finished tables and tournaments from Redis to the archive. The service may keep running.

    It is safe to stop, and to run again. Exits 1 if the archive cannot be used, or a stream is
    damaged; the others are still archived.
    """
    with options.running_redis(data_dir, redis_url) as settings:
        days = settings.archive_after_days if days is None else days
        if not math.isfinite(days):
            raise click.UsageError("give --older-than-days a number of days")
        if not settings.archive_url:
            raise click.UsageError(
                "set SOBREMESA_ARCHIVE_URL to the archive that every part of the service reads"
            )
        stores, until = wire(settings).stores, days_ago(days)
        if not catch_up(stores):
            raise click.ClickException("wait until the upgrade has rebuilt the lists")
        with progress("Archiving") as advance:
            report = Archiver(stores, until, advance).archive_all()
        if report.streams:
            shorten_log(settings, stores.redis)
    say(f"Archived {counted({'table': 0} | report.streams)}.")
    if report.busy:
        say(f"Left for later, since they are still in use: {counted({'stream': report.busy})}.")
    for fault in report.damaged:
        say(f"Left in Redis: {fault}")
    raise SystemExit(1 if report.damaged else 0)
