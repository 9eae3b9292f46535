"""Read the feeds of changed streams, and keep the read model up to date with them."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import structlog
from prometheus_client import Counter

from events.cold import ArchiveUnavailable
from events.connection import UNAVAILABLE
from events.times import now
from projections import leagues, operator_lists, scoreboards, table_lists, tournament_lists
from projections.counting import Counting
from projections.erased_players import project_erasure
from projections.webhook_notices import WebhookNotices
from stores.stores import Stores
from stores.writes import Projected

PROJECTIONS: dict[str, Callable[[Any], Projected]] = {
    "table": table_lists.project,
    "tournament": tournament_lists.project,
    "league": leagues.project,
    "player": operator_lists.project_player,
    "act": operator_lists.project_act,
}
"""What each kind of stream puts in the read model. The scoreboards keep a position instead."""

BATCH = 16
"""How many streams one round takes from each partition."""
PATIENCE_SECONDS = 1.0

FAILURES = Counter("sobremesa_projection_failures", "Streams that could not be projected.")
_log = structlog.get_logger()


@dataclass(frozen=True)
class Memory:
    """What a projector keeps from one round to the next."""

    counting: Counting = field(default_factory=Counting)
    webhook_notices: WebhookNotices = field(default_factory=WebhookNotices)


def project_round(
    stores: Stores, partitions: Iterable[int], owner: str, memory: Memory | None = None
) -> int:
    """Project some changed streams, and return how many."""
    memory = memory or Memory(Counting(seconds=math.inf))
    read_at, partitions = now(), list(partitions)
    changed = stores.feed.changed(partitions, BATCH)
    versions: dict[str, int | None] = {}
    changes: dict[str, Projected] = {}
    finished: dict[str, int] = {}
    for stream in changed:
        kind, _, id = stream.partition(":")
        try:
            if stream == scoreboards.RESULTS:
                if position := memory.counting.step(stores, owner):
                    versions[stream] = position
            elif kind in PROJECTIONS and (moment := stores.by_kind[kind].find(id)):
                change = PROJECTIONS[kind](moment.state)
                if kind == "player" and moment.state.erased:
                    if (unlisted := project_erasure(stores, id)) is None:
                        continue
                    change = Projected(change.writes + unlisted.writes)
                changes[stream], versions[stream] = change, moment.version
                if stores.by_kind[kind].decider.is_finished(moment.state):
                    finished[stream] = moment.at
            else:
                versions[stream] = None
        except ArchiveUnavailable:
            continue  # It stays on the feed, and the others go on.
        except UNAVAILABLE:
            raise
        except Exception:
            # Its next append puts it back on the feed; meanwhile it must not hold up the others.
            _log.exception("a stream could not be projected", stream=stream)
            FAILURES.inc()
            versions[stream] = None
    if changes:
        for stream in changes.keys() - stores.read_model.project(changes, owner):
            del versions[stream]
    memory.webhook_notices.follow(stores, partitions, versions)
    stores.finished.add(finished)
    stores.feed.acknowledge(versions, read_at)
    return len(changed)


def wait_for_projections(stores: Stores) -> None:
    """Give the projectors a moment to take in all that has happened, so that callers read their
    own writes. If they are far behind or down, a list is served as it stands.
    """
    asked, give_up = now(), time.monotonic() + PATIENCE_SECONDS
    while (oldest := stores.feed.oldest()) is not None and oldest <= asked:
        if time.monotonic() > give_up or oldest < asked - 10_000:
            return
        time.sleep(0.01)
