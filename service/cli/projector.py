"""`sobremesa projector`: one process that follows the log."""

import threading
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
    from projections.upgrade import upgrade_until_current
    from service.processes.background import background_services
    from service.wiring import run_projector

    with options.configured(**flags) as settings:
        services = background_services(settings, metrics_port)
        upgrade = (services.stores, stop)
        threading.Thread(target=upgrade_until_current, args=upgrade, daemon=True).start()
        run_projector(services, stop)
