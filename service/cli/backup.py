"""`sobremesa backup`: copy every stream to one file."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click

from maintenance.backup.back_up import back_up
from service.cli import options
from service.cli.terminal import counted, progress
from service.wiring import wire


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@options.data_dir_option
@options.redis_url_option
@click.option(
    "--without-archive",
    is_flag=True,
    help="Of an archived game, keep only where it is. A restore then needs that archive.",
)
def command(
    file: Path, data_dir: Path | None, redis_url: str | None, without_archive: bool = False
) -> None:
    """Copy every stream to FILE, or with - to standard output. The service may keep running.

    The file holds the seeds of games in play, so keep it secret. Exits 1 if a stream is damaged;
    all that comes before the damage is still copied.
    """
    with (
        options.running_redis(data_dir, redis_url) as settings,
        _whole_or_not_at_all(file) as output,
        progress("Backing up streams") as advance,
    ):
        report = back_up(wire(settings).stores, output, advance, without_archive)
    del report.streams["results"]
    click.echo(f"Backed up {counted(report.streams)}.", err=str(file) == "-")
    if report.left_out:
        click.echo(f"Left out {counted({'archived stream': report.left_out})}.", err=True)
    for fault in report.damaged:
        click.echo(f"Cut short: {fault}", err=True)
    raise SystemExit(1 if report.damaged else 0)


@contextmanager
def _whole_or_not_at_all(path: Path) -> Iterator[IO[bytes]]:
    """An older file stays until the new one, which only its owner may read, is on the disk."""
    if str(path) == "-":
        yield sys.stdout.buffer
    elif path.exists() and not path.is_file():
        with path.open("wb") as device:
            yield device
    else:
        path = path.resolve()
        if not path.parent.is_dir():
            raise click.ClickException(f"there is no folder {path.parent}")
        descriptor, name = tempfile.mkstemp(".partial", f".{path.name:.100}.", path.parent)
        try:
            with os.fdopen(descriptor, "wb") as file:
                yield file
                file.flush()
                os.fsync(file)
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
