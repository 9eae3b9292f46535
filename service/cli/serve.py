"""`sobremesa serve`: the whole service on one machine."""

from typing import Any

import click

from service.cli import options
from service.processes.supervisor import serve


@click.command("serve")
@options.host_option
@options.port_option
@options.data_dir_option
@options.redis_url_option
@options.queue_url_option
def command(**flags: Any) -> None:
    """Run the whole service until Ctrl-C.

    It starts its own Redis in the data folder, unless --redis-url names one.
    """
    with options.configured(**flags) as settings:
        serve(settings, on_ready=lambda url: click.echo(f"Sobremesa is ready at {url}"))
