"""`sobremesa projector`: one process that follows the log."""

from typing import Any

import click

from service.cli import options
from service.processes.signals import stop_event


@click.command("projector")
@options.redis_url_option
@options.queue_url_option
@options.metrics_port_option
def command(metrics_port: int | None, **flags: Any) -> None:
    """Keep the projections up to date, and queue jobs."""
    stop = stop_event()
    from service.processes.background import background_services
    from service.wiring import run_projector

    with options.configured(**flags) as settings:
        run_projector(background_services(settings, metrics_port), stop)
