"""Archived games' places on a long list, kept in compressed blocks at a sixth of the memory.

A list's blocks are the members of a second sorted set. Each starts with its bound: it holds the
places that come after the bound before it, up to its own. A block never loses a place, so a reader
skips one whose document has gone.
"""

import math
import zlib
from collections.abc import Iterable

FOLDED = "folded:"
BLOCK = 64
"""The most places in a block. One that is split holds at least half as many."""

_LAST_BOUND = b"~"


def places_in(block: bytes) -> list[bytes]:
    """In order. Raises ValueError."""
    try:
        return zlib.decompress(block.partition(b"\n")[2]).split(b"\n")
    except zlib.error as error:
        raise ValueError("a block of a list is damaged") from error


def blocks_with(block: bytes | None, more: Iterable[bytes]) -> list[bytes]:
    """What replaces a block when it gains some places. With None, a list's first blocks."""
    places = sorted({*more, *(places_in(block) if block else ())})
    count = math.ceil(len(places) / BLOCK)
    runs = [places[len(places) * n // count : len(places) * (n + 1) // count] for n in range(count)]
    bounds = [*(run[-1] for run in runs[:-1]), block.partition(b"\n")[0] if block else _LAST_BOUND]
    packed = (zlib.compress(b"\n".join(run)) for run in runs)
    return [bound + b"\n" + data for bound, data in zip(bounds, packed, strict=True)]


def blocks_to_read(places: int) -> int:
    """How many blocks are sure to hold so many places after a cursor, if the list has them."""
    return 2 + places // (BLOCK // 2)
