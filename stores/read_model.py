"""What the projections have written. A rebuild fills a new generation, and then makes it live."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct
from redis import Redis

from events.connection import primaries
from events.ids import new_id
from events.keys import partition_of
from events.scripts import script
from stores import inbox, keys
from stores.compression import expanded
from stores.folded_lists import FOLDED, blocks_to_read, places_in
from stores.version import UNVERSIONED, VERSION
from stores.writes import Projected, Write, is_list_of_games, parts_of

T = TypeVar("T")

MOST_EXAMINED = 5000
"""A filtered page stops short after this many documents, and gives a cursor to go on from."""
_HOUR = 3600
_REBUILD_IDLE_SECONDS = 120
_LAST_READER_SECONDS = 10
_UPGRADE = "upgrade-"
"""The prefix of the name of a generation that a projector began by itself."""


class Page(Struct, Generic[T]):
    """Part of a list. Send `next` as `cursor` for the rest; it is null at the end."""

    items: list[T]
    next: str | None


class RebuildSuperseded(Exception):
    """Another rebuild has begun, or this one stood still for too long."""


class _Identified(Struct):
    id: str


class Generation:
    """One whole copy of the read model."""

    def __init__(self, redis: Redis, name: str) -> None:
        self._redis: Any = redis
        self.name = name
        self.prefix = f"{keys.GENERATIONS}{name}:"
        self.version_key = f"{self.prefix}version"

    def version(self) -> int:
        return int(self._redis.get(self.version_key) or UNVERSIONED)

    def mark_current(self) -> None:
        """For a generation that is still empty."""
        self._redis.set(self.version_key, VERSION)

    def documents(self, collection: str, ids: Sequence[str], kind: type[T]) -> list[T | None]:
        found = self._redis.hmget(self.prefix + collection, ids) if ids else []
        return [
            data and msgspec.json.decode(expanded(id, data), type=kind)
            for id, data in zip(ids, found, strict=True)
        ]

    def every(self, collection: str, kind: type[T]) -> Iterator[tuple[str, T]]:
        """Each document with its id, in no order. One may come twice."""
        for id, data in self._redis.hscan_iter(self.prefix + collection, count=1000):
            yield id.decode(), msgspec.json.decode(expanded(id.decode(), data), type=kind)

    def count(self, index: str, before: str | None = None) -> int:
        """How many are on a list, or how many come before a place on it.

        It is not for a list of games, where it would leave out the archived ones.
        """
        return int(self._redis.zlexcount(self.prefix + index, "-", f"({before}" if before else "+"))

    def page(
        self,
        index: str,
        collection: str,
        kind: type[T],
        *,
        limit: int,
        cursor: str | None = None,
        keep: Callable[[T], bool] = lambda _: True,
        end: str | None = None,
    ) -> Page[T]:
        """`end` is an `order` before which the list stops."""
        rows = self.page_with_ids(
            [index], collection, kind, limit=limit, cursor=cursor, keep=keep, end=end
        )
        return Page([document for _, document in rows.items], rows.next)

    def page_with_ids(
        self,
        indexes: Sequence[str],
        collection: str,
        kind: type[T],
        *,
        limit: int,
        cursor: str | None = None,
        keep: Callable[[T], bool] = lambda _: True,
        end: str | None = None,
    ) -> Page[tuple[str, T]]:
        """As `page`, of several lists that are read as one."""
        items: list[tuple[str, T]] = []
        listing = self._listing(indexes, collection, kind, cursor, end, limit + 1)
        for examined, (place, document) in enumerate(listing, 1):
            if document is not None and keep(document):
                if len(items) == limit:
                    return Page(items, cursor)
                items.append((place.partition("~")[2], document))
                cursor = place
            if examined == MOST_EXAMINED:
                return Page(items, cursor if len(items) == limit else place)
        return Page(items, None)

    def whole_list(self, index: str, collection: str, kind: type[T]) -> Iterator[T]:
        cursor = None
        while True:
            page = self.page(index, collection, kind, limit=200, cursor=cursor)
            yield from page.items
            if not (cursor := page.next):
                return

    def ids(self, index: str, collection: str) -> Iterator[str]:
        """Of a whole list of documents that have an `id`."""
        return (item.id for item in self.whole_list(index, collection, _Identified))

    def position(self, projection: str) -> int:
        return int(self._redis.get(f"{self.prefix}position:{projection}") or 0)

    def _listing(
        self,
        indexes: Sequence[str],
        collection: str,
        kind: type[T],
        cursor: str | None,
        end: str | None,
        step: int,
    ) -> Iterator[tuple[str, T | None]]:
        # A cursor is a member of the list, with its space written so that it can go in a URL.
        after = (cursor or "").replace("~", " ")
        while members := self._members(indexes, after, end, step):
            places = [member.decode() for member in members]
            found = self.documents(collection, [place.split(" ")[1] for place in places], kind)
            yield from zip((place.replace(" ", "~") for place in places), found, strict=True)
            if len(members) < step:
                return
            after, step = places[-1], max(step, 200)

    def _members(
        self, indexes: Sequence[str], after: str, end: str | None, limit: int
    ) -> list[bytes]:
        """Compaction only moves a member to a key that is read later, so none is missed."""
        start, stop = f"({after}" if after else "-", f"({end}" if end else "+"
        batch = self._redis.pipeline(transaction=False)
        parts = [part for index in indexes for part in parts_of(index)]
        for part in parts:
            batch.zrangebylex(self.prefix + part, start, stop, 0, limit)
        for part in filter(is_list_of_games, parts):
            batch.zrangebylex(self.prefix + FOLDED + part, start, "+", 0, blocks_to_read(limit))
        found = batch.execute()
        folded = (one for blocks in found[len(parts) :] for b in blocks for one in places_in(b))
        wanted = (one for one in folded if after < one.decode() and (not end or one.decode() < end))
        return sorted(set(wanted).union(*found[: len(parts)]))[:limit]


class ReadModel:
    def __init__(self, redis: Redis) -> None:
        self._redis: Any = redis
        self._project = script(redis, "stores", "project")
        self._fill = script(redis, "stores", "fill")
        self._advance = script(redis, "stores", "advance")
        self._begin_upgrade = script(redis, "stores", "begin_upgrade")

    def live(self) -> Generation:
        name = self._redis.get(keys.LIVE)
        return Generation(self._redis, name.decode() if name else keys.FIRST_GENERATION)

    def in_use(self) -> list[Generation]:
        """The live generation, and the one that is being rebuilt if there is one."""
        live, building = self._redis.mget(keys.LIVE, keys.BUILDING)
        names = filter(None, (live or keys.FIRST_GENERATION.encode(), building))
        return [Generation(self._redis, name.decode()) for name in names]

    def project(self, changes: Mapping[str, Projected], owner: str) -> list[str]:
        """Write the streams whose lease is `owner`'s, and return their names."""
        batch = [
            (
                stream,
                partition_of(stream),
                _HOUR if change.closed else 60 * 24 * _HOUR,
                change.writes,
                [
                    (n.player, n.version, msgspec.json.encode(n.message).decode())
                    for n in change.notices
                ],
            )
            for stream, change in changes.items()
        ]
        written = self._project(
            [keys.LEASES],
            [keys.READ, owner, inbox.LENGTH, inbox.SECONDS, msgspec.json.encode(batch)],
        )
        return [stream.decode() for stream in written]

    def advance(
        self,
        generation: Generation,
        stream: str,
        span: tuple[int, int],
        writes: Sequence[Write],
        owner: str = "",
    ) -> bool:
        """Store the writes for a range of a stream's versions, if it is the next range."""
        position = f"{generation.prefix}position:{stream}"
        lease = (partition_of(stream), owner)
        return bool(
            self._advance(
                [position, keys.LEASES, keys.LIVE, keys.BUILDING],
                [generation.prefix, generation.name, *span, *lease, msgspec.json.encode(writes)],
            )
        )

    def begin(self) -> Generation:
        """An empty generation, which the projectors also write from now on."""
        generation = Generation(self._redis, new_id())
        self._redis.set(keys.BUILDING, generation.name, ex=_REBUILD_IDLE_SECONDS)
        generation.mark_current()
        return generation

    def begin_upgrade(self, pulse_ms: int) -> Generation | None:
        """As `begin`, but only if the live generation is older and no rebuild is under way."""
        generation = Generation(self._redis, _UPGRADE + new_id())
        begun = self._begin_upgrade(
            [keys.LIVE, keys.BUILDING, keys.UPGRADE_PULSE, generation.version_key],
            [keys.GENERATIONS, _UPGRADE, generation.name, VERSION, _REBUILD_IDLE_SECONDS, pulse_ms],
        )
        return generation if begun else None

    def keep_upgrading(self, pulse_ms: int) -> None:
        self._redis.set(keys.UPGRADE_PULSE, 1, px=pulse_ms)

    def is_upgrading(self) -> bool:
        return bool((self._redis.get(keys.BUILDING) or b"").startswith(_UPGRADE.encode()))

    def fill(
        self, generation: Generation, writes: Mapping[str, Sequence[Write]], switch: bool = False
    ) -> None:
        """Write these streams into a generation that is being rebuilt. `switch` makes it live."""
        batch = msgspec.json.encode(list(writes.items()))
        terms = (_REBUILD_IDLE_SECONDS, "switch" if switch else "")
        if not self._fill(
            [keys.BUILDING, keys.LIVE], [generation.prefix, generation.name, *terms, batch]
        ):
            raise RebuildSuperseded("another rebuild has taken over; the live data is unharmed")

    def sweep(self) -> None:
        """Delete every generation that is neither live nor being rebuilt."""
        servers: list[Any] = primaries(self._redis)
        for server in servers:
            cursor = None
            while cursor != 0:
                cursor, found = server.scan(cursor or 0, f"{keys.GENERATIONS}*", 1000)
                building, live = self._redis.mget(keys.BUILDING, keys.LIVE)
                wanted = (building, live or keys.FIRST_GENERATION.encode())
                batch = server.pipeline(transaction=False)
                for key in found:
                    if key[len(keys.GENERATIONS) :].partition(b":")[0] not in wanted:
                        batch.expire(key, _LAST_READER_SECONDS)
                batch.execute()
