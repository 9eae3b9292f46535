"""How an entry is kept in a Redis stream: its version is the id, and the rest is in fields.

The body is the entry's canonical JSON as raw DEFLATE with a preset dictionary, which halves a game.
"""

import zlib
from collections.abc import Mapping

import msgspec

from events.entries import FORMAT, DamagedStream, Entry, body_of
from events.moments import Stored

HASH, BODY, SECRET = b"h", b"e", b"k"

# Part of format 1: stored entries cannot be read with any other bytes here.
_DICTIONARY = (
    b'"opening":{"commitment":"","format":1,"stream":"table:"request":{"fingerprint":"","key":"'
    b'"player":"game":"name":"rank":"score":"points":"round":"target":"slot":"item":"kind":'
    b'"step":"onto":"to":null,"order":["_shuffled"},{"_revealed"},{"_placed"},{"_played"},{'
    b'"_asked"},{"_taken"},{"_opened"},{"_ended"},{"_passed"},{"hand","row","deck",true,false,'
    b'"from":"type":"pass"},"type":"discard"},"type":"cards_discarded"},{"cards":["'
    b'"],"count":1,"seat":1,"type":"cards_drawn"},{"seat":2,"type":"turn_started"}],'
    b'"type":"bot_move"},"at":"20{"action":{"action":{"card":"","type":"'
    b'"},"prompt":"1","type":"move"},"at":"202Z","by":null,"events":[{"card":"'
    b'","seat":0,"type":"ed"}],"version":1'
)
_DECODER = msgspec.json.Decoder(Entry)


def entry_id(version: int) -> str:
    return f"{version}-0"


def pack(stored: Stored) -> list[bytes]:
    """Field names and values in turn. The hash comes first, where the scripts look for it."""
    # A small window and little memory make the compressor cheap to set up.
    packer = zlib.compressobj(wbits=-12, memLevel=4, zdict=_DICTIONARY)
    body = packer.compress(body_of(stored.entry)) + packer.flush()
    fields = [HASH, bytes.fromhex(stored.entry.hash), BODY, body]
    return [*fields, SECRET, stored.secret] if stored.secret else fields


def unpack_announced(stream: str, message: bytes) -> Entry:
    """The entry that `append.lua` sent on a stream's channel: its hash, and then its body."""
    return unpack(stream, b"announced", {HASH: message[:32], BODY: message[32:]}).entry


def unpack(stream: str, id: bytes, fields: Mapping[bytes, bytes]) -> Stored:
    try:
        entry = _DECODER.decode(zlib.decompressobj(-12, _DICTIONARY).decompress(fields[BODY]))
        entry = msgspec.structs.replace(entry, hash=fields[HASH].hex())
    except (KeyError, ValueError, RecursionError, zlib.error) as error:
        raise DamagedStream(f"{stream}: entry {id.decode()} cannot be read") from error
    if entry.opening and entry.opening.format > FORMAT:
        raise DamagedStream(f"{stream} is in format {entry.opening.format}, from a newer release")
    return Stored(entry, fields.get(SECRET))
