"""Read a record from a file, however an editor has saved it."""

import gzip
import json
import zlib
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from itertools import accumulate
from typing import IO, Any

import msgspec

from events.entries import FORMAT
from hosting.records.differences import quoted
from hosting.records.faults import Unreadable
from hosting.records.logs import Document

KINDS = ("table", "tournament", "league")
MAX_BYTES = 512 * 2**20
MAX_DEPTH = 64

_GZIP = b"\x1f\x8b"
_CHUNK = 2**20
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NOT_STRUCTURE = bytes(set(range(256)) - {*_STEPS, ord('"')})


def read_record(file: IO[bytes]) -> Document:
    """A record of a known kind and format, not yet checked. Raises `Unreadable`.

    A tournament's tables stay `msgspec.Raw`, so that they can be parsed one at a time.
    """
    data = _as_utf8(_contents(file)).strip()
    _require_one_object(data)
    try:
        json.loads(data, object_pairs_hook=_refuse_repeats)
        record = _document(data)
    except ValueError as error:
        raise Unreadable(f"it is not valid JSON: {error}") from error
    _require_known(record)
    return record


def tournaments_in(record: Document) -> Iterator[Document]:
    """The records inside a league's record, one at a time. What is no object has no parts."""
    for part in record.get("tournaments", ()):
        data = part if isinstance(part, msgspec.Raw) else msgspec.json.encode(part)
        yield _document(data) if memoryview(data)[0] == ord("{") else {}


def _document(data: bytes | msgspec.Raw) -> Document:
    parts = msgspec.json.decode(data, type=dict[str, msgspec.Raw])
    return {key: _parsed(key, part) for key, part in parts.items()}


def _contents(file: IO[bytes]) -> bytes:
    data = read_at_most(file)
    if not data.startswith(_GZIP):
        return data
    try:
        return read_at_most(gzip.GzipFile(fileobj=BytesIO(data)))
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise Unreadable("its gzip data is damaged or cut short") from error


def read_at_most(file: IO[bytes] | gzip.GzipFile) -> bytes:
    data = BytesIO()
    while chunk := file.read(_CHUNK):
        data.write(chunk)
        if data.tell() > MAX_BYTES:
            raise Unreadable(f"it is too large: a record has at most {MAX_BYTES // 2**20} MiB")
    return data.getvalue()


def _as_utf8(data: bytes) -> bytes:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).encode()
    except UnicodeDecodeError:
        # Guessing is safe: a misread letter in the log fails its hash.
        return data.decode("cp1252" if encoding == "utf-8" else encoding, "replace").encode()


def _require_one_object(data: bytes) -> None:
    """Check the text itself: a parser may overflow the stack, or not say that it is cut short."""
    if not data.startswith(b"{"):
        raise Unreadable("it is not a record, which is one JSON object" if data else "it is empty")
    if data.startswith(b'{"type":"pack"'):
        raise Unreadable("it is from the archive; `sobremesa verify` reads that, if it is gzipped")
    if data.startswith(b'{"type":"backup"'):
        raise Unreadable("it is a backup, not a record; `sobremesa restore` loads it")
    marks = data.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_STRUCTURE)
    brackets = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    depth = 0
    for depth in accumulate(map(_STEPS.__getitem__, brackets)):
        if depth > MAX_DEPTH:
            raise Unreadable(f"it is too deep: a record nests at most {MAX_DEPTH} levels")
    if depth > 0:
        raise Unreadable("it is cut short: a bracket is never closed")


def _refuse_repeats(pairs: list[tuple[str, Any]]) -> None:
    """Readers differ on which of two equal keys counts, so each could be shown another game."""
    if len(dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Unreadable(f"an object in it has the key {quoted(key)} twice")


def _parsed(key: str, part: msgspec.Raw) -> Any:
    holds_records = key in ("tables", "tournaments") and memoryview(part)[0] == ord("[")
    return msgspec.json.decode(part, type=list[msgspec.Raw] if holds_records else Any)


def _require_known(record: Document) -> None:
    format = record.get("format")
    if "record" in record and isinstance(format, int) and format > FORMAT:
        raise Unreadable(f"it is in format {quoted(format)}, from a newer release; upgrade")
    if record.get("record") in KINDS:
        return
    if "code" in record and "detail" in record:
        raise Unreadable(f"it is a server's refusal, not a record: {quoted(record['detail'])}")
    raise Unreadable(f'it is not a record, whose key "record" is {" or ".join(KINDS)}')
