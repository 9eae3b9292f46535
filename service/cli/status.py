"""`sobremesa status`: the metrics that matter, for a person."""

import http.client
import math
import urllib.request
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import click
from prometheus_client.parser import text_string_to_metric_families

from events.cold import ArchiveUnavailable
from events.connection import UNAVAILABLE, primaries
from events.keys import PARTITIONS, feed_key
from events.writable import require_writable
from maintenance.archive.backlog import Backlog
from service.cli import options
from service.processes.data_folder import holder_of
from service.processes.outside_redis import denied, info_of, risks
from service.settings import Settings
from service.wiring import Services, wire
from stores.keys import LIVE

BEHIND_SECONDS = 30
ARCHIVE_BEHIND_SECONDS = 2 * 3600

Row = tuple[str, str, bool]
"""A subject, how it stands, and whether that is well."""


@click.command("status")
@options.data_dir_option
@options.redis_url_option
@options.queue_url_option
@click.option("--url", metavar="URL", help="An API to ask too.  [default: the data folder's]")
def command(
    data_dir: Path | None, redis_url: str | None, queue_url: str | None, url: str | None
) -> None:
    """Say how the service is doing.

    Exits 1 if it is not running, cannot write, cannot find its archive, or is over 30 seconds
    behind with its work.
    """
    with options.running_redis(data_dir, redis_url, queue_url=queue_url) as settings:
        services = wire(settings)
        all_well = True
        # Row by row, since an earlier one may say why a later one cannot be had.
        for subject, state, well in chain(_api(settings, url), _redis(services), _work(services)):
            click.echo(f"{subject:<14}{click.style(state, fg=None if well else 'red')}")
            all_well &= well
    raise SystemExit(0 if all_well else 1)


def _api(settings: Settings, url: str | None) -> Iterator[Row]:
    holder = holder_of(settings.data_dir)
    if not url and holder and holder.redis_url == settings.redis_url:
        url = holder.url
    if not url:
        stopped = holder is not None and holder.command == "status"
        yield "API", "not running" if stopped else "not asked: give --url", not stopped
        return
    try:
        totals = _totals(url)
    except (OSError, ValueError, http.client.HTTPException) as error:
        yield "API", f"no metrics from {url}: {error}", False
        return
    yield "API", f"up at {url}", True
    answers = ", ".join(f"{totals[f'{n}xx']:,} {n}xx" for n in (2, 4, 5))
    yield "Requests", f"{totals['requests_total']:,} since it started: {answers}", True
    yield "Open streams", f"{totals['open_streams']:,}", True
    yield "Conflicts", f"{totals['conflicts_total']:,}", True


def _totals(url: str) -> Counter[str]:
    if not url.startswith(("http://", "https://")):
        raise ValueError("--url starts with http:// or https://")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"{url.rstrip('/')}/metrics", timeout=10) as reply:
        text = reply.read().decode()
    totals: Counter[str] = Counter()
    for family in text_string_to_metric_families(text):
        for sample in family.samples:
            totals[sample.name.removeprefix("sobremesa_")] += int(sample.value)
            if sample.name == "sobremesa_requests_total":
                totals[f"{sample.labels['status'][0]}xx"] += int(sample.value)
    if "redis_up" not in totals:
        raise ValueError("it is not a Sobremesa API")
    return totals


def _redis(services: Services) -> Iterator[Row]:
    redis = services.stores.redis
    for server in primaries(redis):
        info = info_of(server)
        state = str(info.get("valkey_version", info["redis_version"]))
        if "used_memory_human" in info:
            limit = f" of {info['maxmemory_human']}" if info.get("maxmemory") else ""
            state += f", {info['used_memory_human']}{limit}, {info['connected_slaves']} replicas"
        yield "Redis", state, True
        for risk in risks(server):
            yield "Warning", risk, True
    for denial in denied(services.settings, redis, services.scratch):
        yield "Permissions", denial, False
    try:
        # One key of each partition and of the read model reaches every primary that matters.
        for key in LIVE, *map(feed_key, range(PARTITIONS)):
            require_writable(redis, key)
    except UNAVAILABLE as error:
        yield "Writes", f"refused: {error}", False


def _work(services: Services) -> Iterator[Row]:
    readings = services.readings()
    queued = ", ".join(f"{jobs:,} {lane}" for lane, jobs in readings.queued.items())
    yield "Queued jobs", queued, True
    for subject, late in ("Projections", readings.lag_seconds), ("Work", readings.overdue_seconds):
        yield (
            subject,
            f"{late:,.1f} s behind" if late >= 1 else "up to date",
            late <= BEHIND_SECONDS,
        )
    yield from _archive(services, readings.archive)


def _archive(services: Services, backlog: Backlog) -> Iterator[Row]:
    stores, days = services.stores, services.settings.archive_after_days
    files = stores.archive.files
    where = f" in {files.url}" if files else ""
    when = f"each goes after {days:g} days" if files and days < math.inf else "archiving is off"
    waiting = f"{backlog.waiting:,} finished and waiting"
    yield "Archive", f"{backlog.archived:,} archived{where}, {waiting}; {when}", True
    if backlog.overdue_seconds > ARCHIVE_BEHIND_SECONDS:
        yield "Warning", f"archiving is {backlog.overdue_seconds / 3600:,.0f} hours behind", True
    try:
        stores.archive.require(stores.log.markers.counts())
    except ArchiveUnavailable as error:
        yield "Archive", f"away, so its games answer 503: {error}", False
