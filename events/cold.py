"""The cold side of the log: the marker that an archived stream leaves, and how to read it."""

import struct
from base64 import b32decode
from collections.abc import Iterator
from typing import Protocol, Self

from msgspec import Struct

from events.entries import DamagedStream, Entry
from events.ids import spelled
from events.moments import Stored
from events.times import SECOND, millis

_HASH_BYTES = 12
_LAYOUT = struct.Struct(f">8s10sIII{_HASH_BYTES}s")
"""Binary, since Redis keeps one for every game. Scripts read the archive's id at its start."""


class ArchiveUnavailable(Exception):
    """The archive cannot be used for now. Nothing is known to be wrong with what it holds."""


class DamagedPack(DamagedStream):
    """The archive is there, but a stream's pack is missing or does not hold what it should."""


class Marker(Struct, frozen=True):
    """Where an archived stream is. It has the stream's own key, so the id cannot be used again."""

    archive: str
    pack: str
    offset: int
    length: int
    last_second: int
    """When the last entry was made."""
    last_hash: bytes
    """The start of that entry's hash, which vouches for the whole stream."""

    @classmethod
    def at(cls, archive: str, pack: str, offset: int, length: int, last: Entry) -> Self:
        hash = bytes.fromhex(last.hash)[:_HASH_BYTES]
        return cls(archive, pack, offset, length, millis(last.at) // SECOND, hash)

    @classmethod
    def decode(cls, data: bytes) -> Self:
        """Raises ValueError."""
        if len(data) != _LAYOUT.size or not data[:8].isalnum():
            raise ValueError("it is not a marker")
        archive, pack, *rest = _LAYOUT.unpack(data)
        return cls(archive.decode(), spelled(pack), *rest)

    def encode(self) -> bytes:
        names = (self.archive.encode(), b32decode(self.pack.upper()))
        return _LAYOUT.pack(*names, self.offset, self.length, self.last_second, self.last_hash)

    def ends_in(self, hash: str) -> bool:
        return hash.startswith(self.last_hash.hex())


class ColdStore(Protocol):
    def read(self, stream: str, marker: Marker, start: int) -> Iterator[Stored]:
        """The entries from version `start` on. Raises `ArchiveUnavailable` or `DamagedPack`."""
