"""The one place where the parts are put together. Nothing connects until it is used."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from redis import Redis

from events.connection import connect, is_cluster
from events.decider import Lane
from events.keys import PARTITIONS
from events.times import SECOND, now
from games.cards.library import CardLibrary
from languages.offer import Languages
from maintenance.archive.backlog import Backlog, backlog_of, warn_if_archive_is_away
from maintenance.upgrade import upgrade_until_current
from service.following.table_renderings import TableRenderings
from service.following.tournament_renderings import TournamentRenderings
from service.hub import Hub
from service.previews import Previews
from service.settings import BadSetting, Settings
from service.texts import installed_languages
from stores.stores import Stores
from workers.archiver_loop import ArchiverLoop
from workers.context import WorkerContext
from workers.projector_loop import ProjectorLoop
from workers.queues import Queues


@dataclass(frozen=True)
class Readings:
    queued: dict[str, int]
    lag_seconds: float
    overdue_seconds: float
    archive: Backlog = field(default_factory=Backlog)


@dataclass(frozen=True)
class Services:
    settings: Settings
    stores: Stores
    scratch: Redis
    """The queue's Redis, for what may be lost at any time."""
    queues: Queues
    cards: CardLibrary
    hub: Hub

    @cached_property
    def table_renderings(self) -> TableRenderings:
        return TableRenderings(self.stores)

    @cached_property
    def tournament_renderings(self) -> TournamentRenderings:
        return TournamentRenderings(self.stores)

    @cached_property
    def languages(self) -> Languages:
        return installed_languages(self.settings.languages_dir)

    @cached_property
    def previews(self) -> Previews:
        return Previews()

    @cached_property
    def worker_context(self) -> WorkerContext:
        return WorkerContext(
            self.stores, self.settings.search_seconds, rate_limits=self.settings.rate_limits
        )

    def readings(self) -> Readings:
        at = now()
        soonest = self.stores.agenda.soonest(range(PARTITIONS), 1)
        return Readings(
            self.queues.depths(),
            max(0, at - (self.stores.feed.oldest() or at)) / SECOND,
            max(0, at - soonest[0][1].at) / SECOND if soonest else 0,
            backlog_of(self.stores, self.settings.archive_after_days),
        )


def wire(settings: Settings) -> Services:
    if not settings.redis_url:
        raise BadSetting("SOBREMESA_REDIS_URL or --redis-url must name the log's Redis")
    try:
        redis = connect(settings.redis_url)
        scratch = connect(settings.queue_url or settings.redis_url)
    except ValueError as error:
        raise BadSetting(str(error)) from error
    key, files = settings.signing_key(), settings.archive_files()
    stores = Stores(redis, settings.replicas, settings.tables_in_memory, key, files)
    cards = CardLibrary(settings.cards_dir)
    return Services(settings, stores, scratch, Queues(scratch), cards, Hub(stores))


def run_worker(services: Services, lanes: Iterable[str], awaited_only: bool = False) -> None:
    """Run jobs until SIGTERM or SIGINT."""
    _require_queue(services)
    services.queues.work(services.worker_context, [Lane(lane) for lane in lanes], awaited_only)


def run_projector(services: Services, stop: threading.Event) -> None:
    _require_queue(services)
    stores = services.stores
    threading.Thread(target=upgrade_until_current, args=(stores, stop), daemon=True).start()
    threading.Thread(target=warn_if_archive_is_away, args=(stores, stop), daemon=True).start()
    loop, days = ProjectorLoop(stores, services.queues), services.settings.archive_after_days
    if stores.archive.files:
        archiver = ArchiverLoop(stores, days, loop.leases, stop)
        threading.Thread(target=archiver.run, daemon=True).start()
    loop.run(stop)


def _require_queue(services: Services) -> None:
    if is_cluster(services.scratch):
        raise BadSetting("RQ cannot use a Cluster: give the queue a SOBREMESA_QUEUE_URL of its own")
