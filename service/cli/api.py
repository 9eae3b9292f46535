"""`sobremesa api`: the HTTP API alone."""

import os
import shutil
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from service.cli import options
from service.processes.listener import listen, url_of


@click.command("api")
@options.host_option
@options.port_option
@options.redis_url_option
@options.queue_url_option
@click.option("--listener", "inherited", type=int, hidden=True, help="A socket from `serve`.")
def command(inherited: int | None, **flags: Any) -> None:
    """Run the HTTP API alone, on a Redis that is running."""
    # Before Redis's client and Flask are imported, which is then done once for all the workers.
    from gevent import monkey

    monkey.patch_all()
    with options.configured(**flags) as settings:
        if inherited is None:
            from service.processes.outside_redis import look_over

            look_over(settings, must_answer=False)
            listener = listen(settings.host, settings.port)
            click.echo(f"The API listens at {url_of(listener)}")
        else:
            listener = socket.socket(fileno=inherited)
        with _shared_metrics():
            from service.processes.api_server import ApiServer

            ApiServer(settings, listener).run()


@contextmanager
def _shared_metrics() -> Iterator[None]:
    """A folder through which the workers add up their metrics, unless one is given."""
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        yield
        return
    owner = os.getpid()
    folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="sobremesa-metrics-")
    try:
        yield
    finally:
        if os.getpid() == owner:  # A forked worker leaves through here too.
            shutil.rmtree(folder, ignore_errors=True)
