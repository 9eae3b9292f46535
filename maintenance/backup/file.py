"""A backup's file: gzip around one JSON object a line. docs/backups.md specifies it."""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from typing import IO, Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct

from events.cold import Marker
from events.entries import FORMAT, SECRET_BYTES, DamagedStream, Entry
from events.ids import new_id
from events.moments import Stored
from events.times import now, rfc3339
from maintenance.chains import unbroken

MAX_LINE = 16 * 2**20


class BadBackup(Exception):
    """The file is not a whole backup that this release can read."""


class _Header(Struct, tag_field="type", tag="backup"):
    format: int
    id: str
    at: str


class _Line(Struct, tag_field="type", omit_defaults=True, forbid_unknown_fields=True):
    pass


class _Stream(_Line, tag="stream"):
    name: Annotated[str, Meta(pattern=r"^[a-z_]{1,40}:[a-z0-9]{1,40}\Z")]
    archived: bool = False
    marker: bytes | None = None


class _Entry(_Line, tag="entry"):
    entry: Entry
    secret: Annotated[str, Meta(pattern=rf"^[0-9a-f]{{{2 * SECRET_BYTES}}}\Z")] | None = None


class _End(_Line, tag="end"):
    entries: int
    late_results: list[str]
    unqueued_since: int = 0


_AnyLine: TypeAlias = _Stream | _Entry | _End
_DECODER: msgspec.json.Decoder[_AnyLine] = msgspec.json.Decoder(_AnyLine)


class CopiedStream(Struct):
    """Each entry comes once its hash has been checked. With a marker, there are none."""

    name: str
    entries: Iterator[Stored]
    was_archived: bool
    marker: Marker | None


class BackupWriter:
    """Writes a backup. Until `finish`, the file is incomplete and readers refuse it."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._packer = zlib.compressobj(wbits=16 + zlib.MAX_WBITS)
        self._entries = 0
        self._write(_Header(FORMAT, new_id(), rfc3339(now())))

    def add_marker(self, stream: str, marker: Marker) -> None:
        """In place of an archived stream's entries. It counts as one."""
        self._write(_Stream(stream, marker=marker.encode()))
        self._entries += 1

    def add(self, stream: str, entries: Iterable[Stored], archived: bool = False) -> None:
        for number, stored in enumerate(entries):
            if number == 0:
                self._write(_Stream(stream, archived))
            self._write(_Entry(stored.entry, stored.secret.hex() if stored.secret else None))
            self._entries += 1

    def finish(self, late_results: list[str], unqueued_since: int = 0) -> None:
        self._write(_End(self._entries, late_results, unqueued_since))
        self._file.write(self._packer.flush())

    def _write(self, line: Struct) -> None:
        self._file.write(self._packer.compress(msgspec.json.encode(line) + b"\n"))


class BackupReader:
    """Anything here may raise `BadBackup`. The file is known to be whole only at its end."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = gzip.GzipFile(fileobj=file, mode="rb")
        self._lines = self._entries = 0
        self.late_results: list[str] = []
        self.unqueued_since = 0
        try:
            header = msgspec.json.decode(self._text(), type=_Header)
        except (ValueError, RecursionError) as error:
            raise BadBackup("it is not a file that `sobremesa backup` wrote") from error
        if header.format > FORMAT:
            raise BadBackup(f"it is in format {header.format}, from a newer release; upgrade")
        self.id = header.id
        self._line = self._next()

    def entries(self) -> Iterator[tuple[str, Stored]]:
        """Each entry with its stream's name. Streams that were left out have none."""
        return ((stream.name, stored) for stream in self.streams() for stored in stream.entries)

    def streams(self) -> Iterator[CopiedStream]:
        """Read each one's entries to their end before asking for the next."""
        while isinstance(stream := self._line, _Stream):
            marker = self._marker_in(stream)
            yield CopiedStream(stream.name, self._checked(stream.name), stream.archived, marker)
        end = self._line
        if not isinstance(end, _End) or end.entries != self._entries or self._text():
            raise BadBackup("it is damaged: lines have been added or taken out")
        self.late_results, self.unqueued_since = end.late_results, end.unqueued_since

    def _marker_in(self, stream: _Stream) -> Marker | None:
        self._entries += stream.marker is not None
        try:
            return None if stream.marker is None else Marker.decode(stream.marker)
        except ValueError as error:
            raise BadBackup(f"it is damaged: line {self._lines} cannot be read") from error

    def _checked(self, stream: str) -> Iterator[Stored]:
        try:
            yield from unbroken(stream, self._of_stream())
        except DamagedStream as error:
            raise BadBackup(f"it is damaged: {error}") from error

    def _of_stream(self) -> Iterator[Stored]:
        while isinstance(line := self._next(), _Entry):
            self._entries += 1
            yield Stored(line.entry, bytes.fromhex(line.secret) if line.secret else None)
        self._line = line

    def _next(self) -> _AnyLine:
        text = self._text()
        if not text:
            raise BadBackup("it is cut short")
        try:
            return _DECODER.decode(text)
        except (ValueError, RecursionError) as error:
            # The decoder's error message may quote a secret.
            raise BadBackup(f"it is damaged: line {self._lines} cannot be read") from error

    def _text(self) -> bytes:
        self._lines += 1
        try:
            text = self._file.readline(MAX_LINE + 1)
        except EOFError as error:
            raise BadBackup("it is cut short") from error
        except (gzip.BadGzipFile, zlib.error) as error:
            cause = "it is not a backup, which is a gzip file" if self._lines == 1 else ""
            raise BadBackup(cause or "it is damaged: its gzip data is not whole") from error
        if len(text) > MAX_LINE:
            raise BadBackup(f"line {self._lines} is longer than {MAX_LINE // 2**20} MiB")
        return text
