"""The flags that several commands share, and the way from them to a running Redis."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from service.logs import configure_logs
from service.processes import CannotStart
from service.processes.data_folder import FolderInUse, Holder, hold_folder
from service.processes.own_redis import own_redis
from service.settings import BadSetting, Settings

_HOLDER_SECONDS = 60

host_option = click.option("--host", metavar="H", help="Listen here.  [default: 127.0.0.1]")
port_option = click.option(
    "--port", type=int, metavar="N", help="0 takes any free port.  [default: 8000]"
)
data_dir_option = click.option(
    "--data-dir", type=click.Path(path_type=Path), metavar="D", help="The service's data folder."
)
redis_url_option = click.option("--redis-url", metavar="URL", help="The Redis that holds the log.")
queue_url_option = click.option(
    "--queue-url", metavar="URL", help="The Redis that holds the job queue, if it is another."
)
metrics_port_option = click.option(
    "--metrics-port",
    type=click.IntRange(1, 65535),
    metavar="N",
    envvar="SOBREMESA_METRICS_PORT",
    help="Offer this process's counters to Prometheus on this port.",
)


@contextmanager
def configured(**flags: Any) -> Iterator[Settings]:
    """Settings from the flags and the environment, with logs set up and one-line refusals."""
    try:
        settings = Settings.from_env(**flags)
        settings.signing_key()  # A bad file is refused now, and not by each child process.
        configure_logs(settings.log_level)
        yield settings
    except BadSetting as error:
        raise click.UsageError(str(error)) from error
    except CannotStart as error:
        raise click.ClickException(str(error)) from error


@contextmanager
def running_redis(
    data_dir: Path | None, redis_url: str | None, *, create: bool = False, **flags: Any
) -> Iterator[Settings]:
    """Settings that reach the given URL, else the folder's Redis, started for now if need be.

    A folder that holds no data is refused, unless `create` is set.
    """
    from events.cold import ArchiveUnavailable
    from events.connection import UNAVAILABLE

    with ExitStack() as stack:
        settings = stack.enter_context(configured(data_dir=data_dir, redis_url=redis_url, **flags))
        if data_dir and not redis_url:
            # A flag outranks the environment, or the command would work on other data than meant.
            settings = replace(settings, redis_url=None, queue_url=None)
        try:
            yield settings if settings.redis_url else _in_folder(settings, create, stack)
        except ArchiveUnavailable as error:
            raise click.ClickException(f"cannot use the archive: {error}") from error
        except UNAVAILABLE as error:
            raise click.ClickException(f"cannot use Redis: {error}") from error


def _in_folder(settings: Settings, create: bool, stack: ExitStack) -> Settings:
    path = settings.data_dir
    nothing = CannotStart(f"{path} holds no data. Give the --data-dir or --redis-url of a service.")
    if not (create or (path / "redis").is_dir() or (path / "run").is_dir()):
        raise nothing
    context = click.get_current_context(silent=True)
    name = (context and context.info_name) or "command"
    deadline = time.monotonic() + _HOLDER_SECONDS
    while True:
        try:
            folder = stack.enter_context(hold_folder(path, name))
            break
        except FolderInUse as busy:
            # Only `serve` stays: another command would take its Redis away when it is done.
            if (holder := busy.holder) and holder.url:
                urls = {"redis_url": holder.redis_url, "queue_url": holder.queue_url}
                days = {"archive_after_days": float(holder.archive_after_days)}
                return replace(settings, **urls, **days, archive_url=holder.archive_url)
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)
    if not (create or (path / "redis").is_dir()):
        raise nothing
    settings = stack.enter_context(own_redis(settings, folder))[0]
    folder.announce(Holder(name, os.getpid(), settings.redis_url, has_own_redis=True))
    return settings
