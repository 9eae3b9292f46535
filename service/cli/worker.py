"""`sobremesa worker`: one process that runs jobs."""

from typing import Any

import click

from service.cli import options

LANES = ("quick", "slow", "webhook")


@click.command("worker")
@options.redis_url_option
@options.queue_url_option
@click.option(
    "--lane",
    "lanes",
    type=click.Choice(LANES),
    multiple=True,
    help="Take only these jobs. Slow ones are search bots and pairing.  [default: all]",
)
@click.option(
    "--awaited-only", is_flag=True, help="Take only the jobs that a person at a table waits for."
)
@options.metrics_port_option
def command(
    lanes: tuple[str, ...], awaited_only: bool, metrics_port: int | None, **flags: Any
) -> None:
    """Run jobs: bot turns, scoring, clocks, rounds and webhooks."""
    from service.processes.background import background_services
    from service.wiring import run_worker

    with options.configured(**flags) as settings:
        run_worker(background_services(settings, metrics_port), list(lanes or LANES), awaited_only)
