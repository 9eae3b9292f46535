"""The one way to change a stream: load, decide, append, and try again on a conflict."""

import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import dropwhile
from typing import Any, Generic, TypeVar

from msgspec.structs import replace
from prometheus_client import Counter

from events.agenda import RETRY
from events.checkpoints import Checkpoints
from events.decider import Decider, Due
from events.entries import DamagedStream, Request, body_of, chain
from events.log import Log
from events.moments import Moment, Stored, advance, propose, replay
from events.refusals import NotFound, Refusal
from events.storage import unpack_announced
from events.times import now
from languages import _

S = TypeVar("S")

CONFLICTS = Counter("sobremesa_conflicts", "Appends that another writer got ahead of.", ["kind"])
MAX_TRIES = 200
REMEMBERED = 2000

_UNKNOWN = (None, 0.0)


class Contended(Exception):
    """Every attempt to append lost a race with another writer."""


class Repository(Generic[S]):
    """The streams of one kind. It caches their states, and Redis checks each append's version."""

    def __init__(self, log: Log, decider: Decider[S], remember: int = REMEMBERED) -> None:
        self.log = log
        self.decider = decider
        self._conflicts = CONFLICTS.labels(decider.kind)
        self._room = remember
        self._known: OrderedDict[str, tuple[Moment[S], float]] = OrderedDict()
        """Each stream's newest moment, and when Redis last confirmed it, the stalest first.

        After `doubt`, the time is that call's, negated, so that an older read cannot confirm it.
        """
        self.changes = 0
        """Counts the times that a cached stream was found, or reported, to have changed."""
        self._lock = threading.Lock()
        self.on_append: Callable[[Moment[S]], None] = lambda _: None
        """Told of each entry that this repository adds."""
        self._appending: dict[str, Moment[S]] = {}
        """By hash. An entry's announcement may overtake the answer to its append."""
        self._checkpoints: Checkpoints[S] | None = None
        self._unknown_doubted_at = 0.0

    def stream(self, id: str) -> str:
        return f"{self.decider.kind}:{id}"

    def find(self, id: str, max_age: float = 0) -> Moment[S] | None:
        """The stream's newest moment, or one that was the newest `max_age` seconds ago."""
        moment, checked = self._known.get(id, _UNKNOWN)
        asked = time.monotonic()
        if moment and checked > max(0, asked - max_age):
            return moment
        later = (
            self._read_since(moment) if moment and not self.decider.last_entry_is_state else None
        )
        newest = self.read_whole(id) if later is None else later[-1] if later else moment
        self._remember(id, newest, asked)
        return newest

    def find_all(self, ids: Sequence[str], max_age: float) -> list[Moment[S] | None]:
        """As `find`, with one round trip for all the remembered streams that have not changed."""
        asked = time.monotonic()
        known = (self._known.get(id, _UNKNOWN) for id in ids)
        stale = [moment for moment, checked in known if moment and checked <= asked - max_age]
        last = self.log.last_entries([self.stream(moment.id) for moment in stale])
        for moment, entry in zip(stale, last, strict=True):
            if entry and entry.hash == moment.entry.hash:
                self._remember(moment.id, moment, asked)
        return [self.find(id, max_age + time.monotonic() - asked) for id in ids]

    def load(self, id: str) -> Moment[S]:
        moment = self.find(id)
        if moment is None:
            raise self._not_found(id)
        return moment

    def _not_found(self, id: str) -> NotFound:
        return NotFound(_(self.decider.not_found, kind=self.decider.kind, id=id))

    def doubt(self, id: str) -> None:
        """The stream has changed, so the next `find` must ask Redis."""
        with self._lock:
            if known := self._known.get(id):
                self._known[id] = (known[0], -time.monotonic())
                self.changes += 1
            else:
                self._unknown_doubted_at = time.monotonic()

    def due(self, moment: Moment[S]) -> Due | None:
        """What is due at once is due now, even if a clock that ran fast stamped the entry."""
        due = self.decider.due(moment.state)
        return replace(due, at=now()) if due and now() < due.at <= moment.at else due

    def keep_checkpoints(self) -> None:
        """Spend a little memory on making `history_from` quick."""
        self._checkpoints = Checkpoints(self._room)

    def history(self, id: str) -> Iterator[Moment[S]]:
        """Every moment, from the first."""
        return self._replay(id, self.log.read(self.stream(id)))

    def history_from(
        self, id: str, version: int, earlier: Moment[S] | None = None
    ) -> Iterator[Moment[S]]:
        """The moments from a version on, worked out from an `earlier` one or a checkpoint."""
        earlier = earlier or (self._checkpoints.before(id, version) if self._checkpoints else None)
        moments = (earlier and self._replay_since(earlier)) or self.history(id)
        return dropwhile(lambda moment: moment.version < version, moments)

    def since(self, moment: Moment[S], until: int | None = None) -> list[Moment[S]] | None:
        """The moments after this one, or None if the log has lost it in a failover.

        With `until`, the newest version that the caller has heard of, memory may answer.
        """
        known, _ = self._known.get(moment.id, _UNKNOWN)
        if known and known.version == until and known.follows == moment.entry.hash:
            return [known]
        return self._read_since(moment)

    def announced(self, before: Moment[S], message: bytes) -> Moment[S] | None:
        """The moment that a message on the stream's channel leads to, if it follows `before`."""
        id, hash = before.id, message[:32].hex()
        if own := self._appending.get(hash):
            return own
        try:
            entry = unpack_announced(self.stream(id), message)
            if chain(before.secret, before.entry.hash, body_of(entry)) != hash:
                return None
            after = advance(self.decider, id, before, Stored(entry))
        except DamagedStream:
            return None
        known, _ = self._known.get(id, _UNKNOWN)
        if known is None or known.version < after.version:
            self._remember(id, after, time.monotonic())
        if self._checkpoints:
            self._checkpoints.note(after)
        return after

    def execute(
        self,
        id: str,
        command: Any,
        by: str | None = None,
        *,
        request: Request | None = None,
        secret: bytes | None = None,
        hold: bool = False,
    ) -> Moment[S]:
        """The moment after a command, or the newest one if the command was already done.

        A worker passes `hold` to keep the stream's next work from being handed to another.
        """
        stream = self.stream(id)
        before, _ = self._known.get(id, _UNKNOWN)
        checked = False
        for _ in range(MAX_TRIES):
            try:
                stored = propose(
                    self.decider,
                    id,
                    before,
                    command,
                    at=now(),
                    by=by,
                    request=request,
                    secret=secret,
                )
            except Refusal:
                if checked:
                    raise
                stored = None
            if stored:
                after = advance(self.decider, id, before, stored)
                due = self.due(after)
                if due and hold:
                    due = replace(due, at=max(due.at, min(after.at, now()) + RETRY))
                if self._append(stream, stored, before, after, due):
                    self.log.confirm(stream, after.entry)
                    return after
                self._conflicts.inc()
            elif checked:
                if before is None:
                    raise self._not_found(id)
                self.log.confirm(stream, before.entry)
                return before
            before, checked = self.find(id), True
        raise Contended(f"{stream} is too busy")

    def read_whole(self, id: str) -> Moment[S] | None:
        """The newest moment, from the log alone."""
        if not self.decider.last_entry_is_state:
            return next(iter(deque(self.history(id), maxlen=1)), None)
        ends = self.log.ends(self.stream(id))
        return (
            advance(self.decider, id, None, Stored(ends[1].entry, ends[0].secret)) if ends else None
        )

    def _append(
        self,
        stream: str,
        stored: Stored,
        before: Moment[S] | None,
        after: Moment[S],
        due: Due | None,
    ) -> bool:
        asked, self._appending[after.entry.hash] = time.monotonic(), after
        try:
            if not self.log.append(stream, stored, before.entry if before else None, due):
                return False
        finally:
            self._appending.pop(after.entry.hash, None)
        self._remember(after.id, after, asked)
        if self._checkpoints:
            self._checkpoints.note(after)
        self.on_append(after)
        return True

    def _replay(
        self, id: str, entries: Iterable[Stored], start: Moment[S] | None = None
    ) -> Iterator[Moment[S]]:
        for moment in replay(self.decider, id, entries, start):
            if self._checkpoints:
                self._checkpoints.note(moment)
            yield moment

    def _replay_since(self, moment: Moment[S]) -> Iterator[Moment[S]] | None:
        entries = self.log.read(self.stream(moment.id), moment.version)
        first = next(entries, None)
        if first is None or first.entry.hash != moment.entry.hash:
            return None
        return self._replay(moment.id, entries, moment)

    def _read_since(self, moment: Moment[S]) -> list[Moment[S]] | None:
        asked = time.monotonic()
        if (moments := self._replay_since(moment)) is None:
            return None
        if later := list(moments):
            self._remember(moment.id, later[-1], asked)
        return later

    def _remember(self, id: str, moment: Moment[S] | None, asked: float) -> None:
        with self._lock:
            if moment is None:
                self._known.pop(id, None)
            elif asked >= abs((known := self._known.get(id, _UNKNOWN))[1]):
                self.changes += known[0] is not None and known[0] is not moment
                # A first read that was under way during a doubt may have missed the change.
                is_sure = known[0] is not None or asked > self._unknown_doubted_at
                self._known[id] = (moment, asked if is_sure else 0.0)
                self._known.move_to_end(id)
                if len(self._known) > self._room:
                    self._known.popitem(last=False)
