"""How an entry lies in a Redis stream: its version is the id, and the rest is in fields."""

from collections.abc import Mapping

import msgspec

from events.entries import FORMAT, DamagedStream, Entry, body_of
from events.moments import Stored

HASH, BODY, SECRET = b"h", b"e", b"k"

_DECODER = msgspec.json.Decoder(Entry)


def entry_id(version: int) -> str:
    return f"{version}-0"


def pack(stored: Stored) -> list[bytes]:
    """Field names and values in turn. The hash comes first, where the scripts look for it."""
    fields = [HASH, bytes.fromhex(stored.entry.hash), BODY, body_of(stored.entry)]
    return [*fields, SECRET, stored.secret] if stored.secret else fields


def unpack(stream: str, id: bytes, fields: Mapping[bytes, bytes]) -> Stored:
    try:
        entry = _DECODER.decode(fields[BODY])
        entry = msgspec.structs.replace(entry, hash=fields[HASH].hex())
    except (KeyError, ValueError, RecursionError) as error:
        raise DamagedStream(f"{stream}: entry {id.decode()} cannot be read") from error
    if entry.opening and entry.opening.format > FORMAT:
        raise DamagedStream(f"{stream} is in format {entry.opening.format}, from a newer release")
    return Stored(entry, fields.get(SECRET))
