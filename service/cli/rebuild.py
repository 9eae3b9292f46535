"""`sobremesa rebuild`: make every projection again from the streams."""

from pathlib import Path

import click

from maintenance.rebuild import rebuild
from service.cli import options
from service.cli.terminal import counted, progress, say
from service.wiring import wire
from stores.read_model import RebuildSuperseded


@click.command("rebuild")
@options.data_dir_option
@options.redis_url_option
def command(data_dir: Path | None, redis_url: str | None) -> None:
    """Make every projection again from the streams. The service may keep running.

    Exits 1 if a stream is damaged; the others are still rebuilt.
    """
    with options.running_redis(data_dir, redis_url) as settings, progress("Rebuilding") as step:
        try:
            report = rebuild(wire(settings).stores, step)
        except RebuildSuperseded as error:
            raise click.ClickException(str(error)) from error
    say(f"Rebuilt from {counted({'table': 0} | report.streams | {'result': report.results})}.")
    for fault in report.damaged:
        say(f"Left out: {fault}")
    raise SystemExit(1 if report.damaged else 0)
