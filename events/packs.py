"""A pack: many finished streams in one gzip file of JSON lines. docs/archive.md specifies it.

Each stream is a gzip member of its own, so it can be fetched alone, and damage does not spread.
Hashes do not compress and would double its size, so all but the last are worked out on reading.
"""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from events.entries import NO_HASH, Entry, body_of, chain
from events.moments import Stored

PACK_FORMAT = 1
MAX_MEMBER = 256 * 2**20

_GZIP = 16 + zlib.MAX_WBITS
_START = b'{"type":"pack"'
_ENTRY = msgspec.json.Decoder(Entry)


class BadPack(ValueError):
    """The bytes are not what the format says. The message quotes none of them."""


class _Listed(Struct):
    name: Annotated[str, Meta(pattern=r"^[a-z_]{1,40}:[a-z0-9]{1,40}\Z")]
    bytes: Annotated[int, Meta(ge=1)]


class _Index(Struct, tag_field="type", tag="pack"):
    format: int
    streams: list[_Listed] = []


class _Heading(Struct, tag_field="type", tag="stream"):
    name: str
    secret: str
    hash: str


class PackedStream(Struct, frozen=True):
    """A stream whose hash chain has been checked. Its entries are parsed as they are asked for."""

    name: str
    secret: bytes
    bodies: list[bytes]
    hashes: list[str]

    def entries(self, start: int = 1) -> Iterator[Stored]:
        for place in range(max(start, 1) - 1, len(self.bodies)):
            try:
                entry = _ENTRY.decode(self.bodies[place])
            except (ValueError, RecursionError):
                raise BadPack(f"entry {place + 1} cannot be read") from None
            entry = msgspec.structs.replace(entry, hash=self.hashes[place])
            yield Stored(entry, None if place else self.secret)


def write_member(stream: str, entries: Sequence[Stored]) -> bytes:
    heading = _Heading(stream, (entries[0].secret or b"").hex(), entries[-1].entry.hash)
    return _compressed([msgspec.json.encode(heading), *(body_of(one.entry) for one in entries)])


def read_member(member: bytes) -> PackedStream:
    text, rest = _decompressed(member)
    first, *bodies = text.removesuffix(b"\n").split(b"\n")
    try:
        heading = msgspec.json.decode(first, type=_Heading)
        secret = bytes.fromhex(heading.secret)
    except (ValueError, RecursionError):
        raise BadPack("its heading cannot be read") from None
    hashes, hash = [], NO_HASH
    for body in bodies:
        hashes.append(hash := chain(secret, hash, body))
    if rest or not bodies or hash != heading.hash:
        raise BadPack("its entries do not match its hash")
    return PackedStream(heading.name, secret, bodies, hashes)


def write_pack(members: Mapping[str, bytes]) -> tuple[bytes, dict[str, int]]:
    """The file, and each stream's offset in it. The same members give the same bytes."""
    listed = [_Listed(stream, len(member)) for stream, member in members.items()]
    index = _compressed([msgspec.json.encode(_Index(PACK_FORMAT, listed))])
    offsets, offset = {}, len(index)
    for stream, member in members.items():
        offsets[stream] = offset
        offset += len(member)
    return b"".join([index, *members.values()]), offsets


def is_pack(data: bytes) -> bool:
    try:
        return zlib.decompressobj(_GZIP).decompress(data[:1024], len(_START)) == _START
    except zlib.error:
        return False


def members_of(pack: bytes) -> Iterator[tuple[str, bytes]]:
    """Each stream that the index names, with the bytes at its place, which are not yet checked."""
    text, rest = _decompressed(pack)
    try:
        index = msgspec.json.decode(text, type=_Index)
    except (ValueError, RecursionError):
        raise BadPack("its index cannot be read") from None
    if index.format > PACK_FORMAT:
        raise BadPack(f"it is in format {index.format}, from a newer release; upgrade")
    offset = 0
    for listed in index.streams:
        yield listed.name, rest[offset : (offset := offset + listed.bytes)]
    if len(rest) > offset or not index.streams:
        raise BadPack("it does not hold what its index names")


def _compressed(lines: Sequence[bytes]) -> bytes:
    return zlib.compress(b"\n".join(lines) + b"\n", wbits=_GZIP)


def _decompressed(data: bytes) -> tuple[bytes, bytes]:
    """The text of the first gzip member, and the bytes that follow it."""
    reader = zlib.decompressobj(_GZIP)
    try:
        text = reader.decompress(data, MAX_MEMBER)
    except zlib.error:
        raise BadPack("its gzip data is damaged") from None
    if len(text) == MAX_MEMBER:
        raise BadPack(f"it unpacks to over {MAX_MEMBER // 2**20} MiB")
    if not reader.eof:
        raise BadPack("it is cut short")
    return text, reader.unused_data
