"""Send a large JSON document in pieces, so that only one item of its long list is in memory."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Struct


def with_last_list(document: Struct, items: Iterable[Iterable[bytes]]) -> Iterator[bytes]:
    """The document, whose last field is an empty list, with these in it. Each is in pieces too."""
    yield msgspec.json.encode(document).removesuffix(b"]}")
    for index, pieces in enumerate(items):
        if index:
            yield b","
        yield from pieces
    yield b"]}"
