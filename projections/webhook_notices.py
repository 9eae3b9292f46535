"""Queue each table's and tournament's notices at the webhooks.

The inbox skips versions, so these are worked out from the log, a version at a time. A stream's
position moves only once its notices are queued, so a crash may repeat one, and cannot lose one.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import msgspec
import structlog
from cachetools import LRUCache
from msgspec.structs import replace

from events.connection import UNAVAILABLE
from events.ids import derived_id
from events.moments import Moment
from events.repository import REMEMBERED
from events.times import now
from hosting.tables.state import Table
from hosting.webhooks.commands import Enqueue
from hosting.webhooks.state import Delivery
from projections import table_lists, tournament_lists
from projections.table_lists import YourTurn
from stores.stores import Stores
from stores.webhook_positions import Position
from stores.writes import Notice, Projected

NOTIFYING: dict[str, Callable[[Any], Projected]] = {
    "table": table_lists.project,
    "tournament": tournament_lists.project,
}
DEADLINE_NEAR = "deadline_near"
NEAR = 4
"""A deadline is near when one part in this many of the clock is left."""

_AN_ENTRY = 1000
"""The most deliveries that one entry queues."""
_log = structlog.get_logger()


@dataclass
class _Found:
    deliveries: list[Delivery] = field(default_factory=list)
    turns_from: dict[str, int] = field(default_factory=dict)


class WebhookNotices:
    def __init__(self) -> None:
        self._moments: LRUCache[str, Moment[Any]] = LRUCache(REMEMBERED)
        """Each stream as it stood at its position, which spares reading it from the start."""

    def follow(self, stores: Stores, partitions: Iterable[int], changed: Iterable[str]) -> None:
        """A projector's round. With no webhook it is one read, however much has changed."""
        if stores.webhooks.ids():
            self.queue(stores, {*changed, *stores.webhooks.positions.to_remind(partitions)})

    def catch_up(self, stores: Stores, stream: str) -> None:
        """For a rebuild. A stream that has a position is left to the projectors."""
        if stores.webhooks.positions.read([stream]) == {stream: Position()}:
            self.queue(stores, [stream])

    def queue(self, stores: Stores, streams: Iterable[str]) -> None:
        webhooks, found = stores.webhooks, _Found()
        positions = webhooks.positions.read(
            [s for s in streams if s.partition(":")[0] in NOTIFYING]
        )
        if not positions:
            return
        since = min((webhook.since for webhook in webhooks.all()), default=now())
        for stream, position in positions.items():
            try:
                positions[stream] = self._read(stores, stream, position, since, found)
            except UNAVAILABLE:
                raise
            except Exception:
                # Its next append brings another try; meanwhile it must not hold up the others.
                _log.exception("a stream's notices could not be worked out", stream=stream)
                positions[stream] = replace(position, remind_at=None)
        # Asked for again, since one that was made meanwhile wants what has been read.
        for webhook in webhooks.all():
            wanted = filter(webhook.wants, found.deliveries)
            webhooks.run(webhook.id, Enqueue(tuple(islice(wanted, _AN_ENTRY)), found.turns_from))
            while more := tuple(islice(wanted, _AN_ENTRY)):
                webhooks.run(webhook.id, Enqueue(more))
        webhooks.positions.write(positions)

    def _read(
        self, stores: Stores, stream: str, old: Position, since: int, found: _Found
    ) -> Position:
        project, last = NOTIFYING[stream.partition(":")[0]], None
        for last in self._from(stores, stream, old.version):
            if last.version > old.version and last.at >= since:
                found.deliveries += [
                    _delivery(notice, last.at, last.entry.hash)
                    for notice in project(last.state).notices
                    if notice.version == last.version and not isinstance(notice.message, YourTurn)
                ]
        if last is None:
            return Position(closed=True)
        projected = project(last.state)
        new = Position(last.version, closed=projected.closed)
        self._moments.pop(stream, None)
        if not projected.closed:
            self._moments[stream] = last
        if not isinstance(last.state, Table):
            return new
        turn = next((one for one in projected.notices if isinstance(one.message, YourTurn)), None)
        found.turns_from[last.id] = turn.version if turn else last.version + 1
        return _tell_of_turn(last.state, turn, old, new, found) if turn else new

    def _from(self, stores: Stores, stream: str, version: int) -> Iterable[Moment[Any]]:
        """The moments from this version on, and maybe earlier ones."""
        kind, _, id = stream.partition(":")
        repository, known = stores.by_kind[kind], self._moments.get(stream)
        later = repository.since(known) if known and known.version <= version else None
        return [known, *later] if known and later is not None else repository.history(id)


def _tell_of_turn(
    table: Table, turn: Notice, old: Position, new: Position, found: _Found
) -> Position:
    """Only the open turn is told of. No entry marks its deadline as near, so the position does."""
    cause, deadline = f"{table.id} {table.asked_at}", table.deadline
    if turn.version != old.turn:
        found.deliveries.append(_delivery(turn, table.asked_at, cause))
    is_untold = (turn.version, deadline) != (old.turn, old.deadline) or old.remind_at is not None
    near_at = deadline - (table.setup.clock or 0) // NEAR if deadline and is_untold else None
    if deadline and near_at and near_at <= now():
        if now() < deadline:
            found.deliveries.append(_delivery(turn, near_at, cause, DEADLINE_NEAR))
        near_at = None
    return replace(new, turn=turn.version, deadline=deadline, remind_at=near_at)


def _delivery(notice: Notice, at: int, cause: str, type: str | None = None) -> Delivery:
    """The same cause gives the same id. A version would not do, as a restore may use one again."""
    data = msgspec.to_builtins(notice.message) | {"player": notice.player}
    own_type = data.pop("type")
    id = derived_id("delivery", cause, type or own_type, msgspec.json.encode(data).decode())
    return Delivery(f"msg_{id}", type or own_type, at, data)
