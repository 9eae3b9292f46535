"""Make archived games' rows in the read model smaller. No reader can tell that it was done.

Documents are compressed. A game that is on both a list and its public twin leaves the first, and
on a long list it is folded into a block. Each step is safe to skip, or to take twice.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from redis import Redis

from events.scripts import script
from stores import keys
from stores.compression import compressed
from stores.folded_lists import FOLDED, blocks_with
from stores.read_model import Generation
from stores.writes import Write, is_list_of_games, parts_of

T = TypeVar("T")

LONG_LIST = 32
"""A shorter list takes less memory as it is."""

_AT_ONCE = 50
_TRIES = 3


def compact(
    redis: Redis,
    generation: Generation,
    writes: Iterable[Write],
    pause: Callable[[], None] = lambda: None,
) -> None:
    """`writes` name the rows. What they would write is ignored: only what is stored is changed."""
    prefix, rows = generation.prefix, list(writes)
    for some in _slices(rows):
        _shrink(redis, prefix, some)
        pause()
    lists: dict[str, list[str]] = defaultdict(list)
    for command, index, *rest in rows:
        if command == "ZADD" and is_list_of_games(index):
            for part in parts_of(index):
                lists[part].append(rest[-1])
    for index in _long_among(redis, prefix, list(lists)):
        for members in _slices(sorted(set(lists[index]))):
            any(_fold(redis, prefix, index, members) for _ in range(_TRIES))
            pause()


def _shrink(redis: Any, prefix: str, writes: Sequence[Write]) -> None:
    places = [(prefix + write[1], write[2]) for write in writes if write[0] == "HSET"]
    batch = redis.pipeline(transaction=False)
    for place in places:
        batch.hget(*place)
    documents = [
        (collection, id, found, compressed(id, found))
        for (collection, id), found in zip(places, batch.execute(), strict=True)
        if found
    ]
    members = [
        (prefix + write[1], prefix + twin, write[3])
        for write in writes
        if write[0] == "ZADD"
        for twin in parts_of(write[1])[1:]
    ]
    arguments = [len(documents), *(one for row in documents + members for one in row)]
    script(redis, "stores", "compact")([keys.LIVE], arguments)


def _long_among(redis: Any, prefix: str, indexes: Sequence[str]) -> Iterator[str]:
    for some in _slices(indexes):
        batch = redis.pipeline(transaction=False)
        for index in some:
            batch.zlexcount(prefix + index, "-", "+")
            batch.exists(prefix + FOLDED + index)
        found = batch.execute()
        for index, length, is_folded in zip(some, found[::2], found[1::2], strict=True):
            if length >= LONG_LIST or (length and is_folded):
                yield index


def _fold(redis: Any, prefix: str, index: str, members: Sequence[str]) -> bool:
    """False if another writer got there first."""
    loose, folded = prefix + index, prefix + FOLDED + index
    batch = redis.pipeline(transaction=False)
    for member in members:
        batch.zscore(loose, member)
        batch.zrangebylex(folded, f"[{member}", "+", 0, 1)
    found = batch.execute()
    gains: dict[bytes | None, list[bytes]] = defaultdict(list)
    for member, score, blocks in zip(members, found[::2], found[1::2], strict=True):
        if score is not None:
            gains[blocks[0] if blocks else None].append(member.encode())
    if None in gains and len(gains) > 1:
        return False  # The list's first blocks came while it was being read.
    old = list(filter(None, gains))
    new = [one for block, more in gains.items() for one in blocks_with(block, more)]
    moved = [one for more in gains.values() for one in more]
    arguments: list[Any] = [len(old), len(new), *old, *new, *moved]
    return not gains or bool(script(redis, "stores", "fold")([loose, folded], arguments))


def _slices(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """Every move waits while a script runs, so each gets little to do."""
    return (items[first : first + _AT_ONCE] for first in range(0, len(items), _AT_ONCE))
