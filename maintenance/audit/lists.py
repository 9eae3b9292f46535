"""Compare the live read model with what the logs give, while play may change both."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from events import keys
from events.connection import primaries
from events.entries import DamagedStream
from events.moments import Moment
from hosting.results import ResultVoided, result_in
from maintenance.audit.ledger import LISTED, Ledger, comparable
from projections import scoreboards
from projections.counting import steps_after
from projections.projector import PROJECTIONS
from projections.scoreboards import RESULTS
from stores.compression import expanded
from stores.folded_lists import FOLDED, places_in
from stores.read_model import Generation
from stores.stores import Stores
from stores.writes import PUBLIC, parts_of

TRIES = 50
_PROJECTED = "projected"


class ListAudit:
    def __init__(self, stores: Stores, ledger: Ledger) -> None:
        self._stores = stores
        self._redis: Any = stores.redis
        self._ledger = ledger
        self._counted = 0
        self.waiting: set[str] = set()
        """Streams that could not be compared, since they are not projected yet."""

    def expect(self, kind: str, moment: Moment[Any]) -> None:
        self._ledger.write(PROJECTIONS[kind](moment.state).writes)
        self._ledger.note(_PROJECTED, f"{kind}:{moment.id}", moment.entry.hash)

    def faults(self) -> Iterator[str]:
        """Call after every stream is added. Play also causes differences, so each is rechecked."""
        if self._stores.read_model.is_upgrading():
            self.waiting.add(RESULTS)
            return
        try:
            yield from self._position_faults()
        except DamagedStream:
            yield "the lists were not compared, since the results cannot be read"
            return
        for key, member in self._ledger.differences(self._live_rows()):
            try:
                if fault := self._recheck(key, member):
                    yield f"the projection {key} {fault}; `sobremesa rebuild` mends it"
            except DamagedStream:
                continue  # The check of the logs has already reported this.

    def _position_faults(self) -> Iterator[str]:
        posted, waits = self._version(RESULTS), self._waits(RESULTS)
        position = self._stores.read_model.live().position(RESULTS)
        self._count_results(position)
        if self._counted < position or (position < posted and not waits):
            yield f"the scoreboards have counted {position} results of {posted}"

    def _recheck(self, key: str, member: str) -> str | None:
        """A difference is a fault only if no stream that could explain it changed meanwhile."""
        streams = [f"{kind}:{member.rpartition(' ')[2]}" for kind in PROJECTIONS]
        for _ in range(TRIES):
            live = self._stores.read_model.live()
            position, versions = live.position(RESULTS), [self._follow(s) for s in streams]
            self._count_results(position)
            waiting = list(filter(self._waits, streams))
            found = self._live_value(live, key, member)
            if found == (expected := self._ledger.value(key, member)):
                return None
            if player := self._erased_player_in(key, member):
                # The ledger may have listed them before they were erased.
                waiting += filter(self._waits, [player])
                if not self._live_value(live, key, member):
                    return None
            waiting += [RESULTS] * self._is_voiding(position)
            if waiting:
                self.waiting.update(waiting)
                return None
            later = self._stores.read_model.live()
            still = later.name == live.name and later.position(RESULTS) == position
            if still and self._counted <= position and versions == [*map(self._version, streams)]:
                if found and expected:
                    return f"is wrong about {member}"
                return f"lacks {member}" if expected else f"has {member}, which no log gives"
            time.sleep(0.01)
        self.waiting.add(RESULTS)
        return None

    def _erased_player_in(self, key: str, member: str) -> str | None:
        """The stream of the player that a scoreboard's member names, if they are erased."""
        player = member.rpartition(":")[2]
        is_board = key.startswith(scoreboards.board_index(""))
        erased = is_board and scoreboards.is_erased(self._stores, player)
        return self._stores.players.stream(player) if erased else None

    def _follow(self, stream: str) -> int:
        """Bring the ledger up to date with a stream, and return its version."""
        kind, _, id = stream.partition(":")
        ends = self._stores.log.ends(stream)
        if not ends or ends[-1].entry.hash == self._ledger.noted(_PROJECTED, stream):
            return ends[-1].entry.version if ends else 0
        moment = self._stores.by_kind[kind].load(id)
        self.expect(kind, moment)
        return moment.version

    def _count_results(self, position: int) -> None:
        steps = steps_after(self._stores, self._ledger.documents, self._counted, position)
        try:
            for self._counted, writes in steps:
                self._ledger.write(writes)
        except (ValueError, IndexError) as error:
            raise DamagedStream(f"{RESULTS} holds what is no result") from error

    def _is_voiding(self, position: int) -> bool:
        """A void rewrites ratings before it moves the position."""
        following = next(self._stores.log.read(RESULTS, position + 1), None)
        return following is not None and isinstance(result_in(following.entry), ResultVoided)

    def _version(self, stream: str) -> int:
        ends = self._stores.log.ends(stream)
        return ends[-1].entry.version if ends else 0

    def _waits(self, stream: str) -> bool:
        return self._redis.zscore(keys.feed_key(keys.partition_of(stream)), stream) is not None

    def _live_rows(self) -> Iterator[tuple[str, str, str]]:
        prefix = self._stores.read_model.live().prefix
        servers: list[Any] = primaries(self._redis)
        for server in servers:
            for key in server.scan_iter(f"{prefix}*", 1000, "hash"):
                for member, value in server.hscan_iter(key, count=1000):
                    yield _text(key).removeprefix(prefix), _text(member), _document(member, value)
            for key in server.scan_iter(f"{prefix}*", 1000, "zset"):
                for member, _ in server.zscan_iter(key, count=1000):
                    yield from _rows_of(_text(key).removeprefix(prefix), member)

    def _live_value(self, live: Generation, key: str, member: str) -> str | None:
        found = (self._stored_value(live.prefix + part, member) for part in parts_of(key))
        return next(filter(None, found), None) or self._folded_value(live, key, member)

    def _folded_value(self, live: Generation, index: str, member: str) -> str | None:
        """A voided game stays in its block of a rating history, and readers skip it."""
        is_history = index.removeprefix(PUBLIC).startswith("ratings:")
        changes = live.prefix + scoreboards.RATING_CHANGES
        if is_history and not self._redis.hget(changes, member.rpartition(" ")[2]):
            return None
        for part in parts_of(index):
            found = self._redis.zrangebylex(live.prefix + FOLDED + part, f"[{member}", "+", 0, 1)
            with suppress(ValueError):
                if found and member.encode() in places_in(found[0]):
                    return LISTED
        return None

    def _stored_value(self, key: str, member: str) -> str | None:
        match self._redis.type(key):
            case b"hash" if value := self._redis.hget(key, member):
                return _document(member.encode(), value)
            case b"zset" if self._redis.zscore(key, member) is not None:
                return LISTED
        return None


def _rows_of(key: str, member: bytes) -> Iterator[tuple[str, str, str]]:
    """What readers make of one member of a sorted set: see stores/compaction.py."""
    part, places = key, [member]
    if key.startswith(FOLDED):
        with suppress(ValueError):
            part, places = key.removeprefix(FOLDED), places_in(member)
    for index in {part, part.removeprefix(PUBLIC)}:
        if part in parts_of(index):
            yield from ((index, _text(place), LISTED) for place in places)


def _document(id: bytes, stored: bytes) -> str:
    try:
        return comparable(expanded(_text(id), stored))
    except ValueError:
        return "damaged"


def _text(data: bytes) -> str:
    return data.decode(errors="replace")
