"""`sobremesa rebuild`: make every projection again from the streams."""

from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress, SpinnerColumn

from projections.read_model import RebuildSuperseded
from projections.rebuild import rebuild
from service.cli import options
from service.wiring import wire


@click.command("rebuild")
@options.data_dir_option
@options.redis_url_option
def command(data_dir: Path | None, redis_url: str | None) -> None:
    """Make every projection again from the streams. The service may keep running.

    Exits 1 if a stream is damaged; the others are still rebuilt.
    """
    console = Console(stderr=True)
    columns = (SpinnerColumn(), "Rebuilding: {task.completed:,} streams")
    with (
        options.running_redis(data_dir, redis_url) as settings,
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar,
    ):
        task = bar.add_task("", total=None)
        try:
            report = rebuild(wire(settings).stores, lambda: bar.advance(task))
        except RebuildSuperseded as error:
            raise click.ClickException(str(error)) from error
    counts = {"table": 0} | report.streams | {"result": report.results}
    done = ", ".join(f"{n:,} {kind}{'' if n == 1 else 's'}" for kind, n in counts.items())
    click.echo(f"Rebuilt from {done}.")
    for fault in report.damaged:
        click.echo(f"Left out: {fault}", err=True)
    raise SystemExit(1 if report.damaged else 0)
