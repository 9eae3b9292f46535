"""`sobremesa audit`: check every log in a store, and the projections against the logs."""

from pathlib import Path

import click

from maintenance.audit.streams import Audit
from service.cli import options
from service.cli.terminal import counted, progress, say
from service.wiring import wire


@click.command("audit", short_help="Check every log, and the projections against them.")
@options.data_dir_option
@options.redis_url_option
def command(data_dir: Path | None, redis_url: str | None) -> None:
    """Check every log, and compare the projections with what the logs give.

    It only reads, and the service may keep running. It prints a line for each fault, and then
    exits 1.
    """
    faults = 0
    with options.running_redis(data_dir, redis_url) as settings, progress("Checking") as advance:
        audit = Audit(wire(settings).stores, advance)
        for fault in audit.faults():
            faults += 1
            say(fault)
    del audit.streams["results"]
    if audit.waiting:
        say(f"Not yet projected, so not compared: {counted({'stream': len(audit.waiting)})}.")
    say(f"Checked {counted(dict(sorted(audit.streams.items())))}: {counted({'fault': faults})}.")
    raise SystemExit(1 if faults else 0)
