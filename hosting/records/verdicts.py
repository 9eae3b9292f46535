"""Check a file that holds a record of either kind, and say how it went."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import IO, Any

import msgspec
from msgspec import Struct

from events.moments import Moment
from hosting.records.faults import Unreadable, Unsound
from hosting.records.files import read_record
from hosting.records.logs import Document
from hosting.records.tables import check_table


class Verdict(StrEnum):
    SOUND = "sound"
    UNSOUND = "unsound"
    UNREADABLE = "unreadable"


class Position(Struct, frozen=True):
    """An entry, by the name of its stream and its version."""

    stream: str
    version: int


class Finding(Struct, kw_only=True):
    """`stream` and `version` are a sound record's last entry, or an unsound one's first bad one."""

    verdict: Verdict
    stream: str | None = None
    version: int | None = None
    reason: str | None = None
    receipts: dict[str, Position] = {}
    """Each receipt that was asked for and found."""
    unchecked: tuple[str, ...] = ()
    """The parts of a sound record that the check could not cover."""


def examine(file: IO[bytes], receipts: Sequence[str] = ()) -> Finding:
    try:
        record = read_record(file)
        last = check_record(record)
    except Unreadable as fault:
        return Finding(verdict=Verdict.UNREADABLE, reason=str(fault))
    except Unsound as fault:
        where: dict[str, Any] = {"stream": fault.stream, "version": fault.version}
        return Finding(verdict=Verdict.UNSOUND, reason=fault.reason, **where)
    found = {hash: at for hash, at in _hashes(record) if hash in receipts} if receipts else {}
    stream = f"{record['record']}:{last.id}"
    return Finding(
        verdict=Verdict.SOUND,
        stream=stream,
        version=last.version,
        receipts=found,
        unchecked=_unchecked(record, last),
    )


def check_record(record: Document) -> Moment[Any]:
    """The last moment of a sound record. Raises `Unsound` or `Unreadable`."""
    if record["record"] == "table":
        return check_table(record)
    # Pairing is slow to import, and most records are of tables.
    from hosting.tournaments.record import check_tournament

    return check_tournament(record)


def tables_in(record: Document) -> Iterator[Document]:
    """The records inside a sound tournament's record."""
    return map(msgspec.json.decode, record.get("tables", ()))


def _unchecked(record: Document, last: Moment[Any]) -> tuple[str, ...]:
    if record["record"] == "table":
        return ("names",)
    from hosting.tournaments.record import has_earlier_pairings

    return ("names", "pairings") if has_earlier_pairings(last.state) else ("names",)


def _hashes(record: Document) -> Iterator[tuple[str, Position]]:
    for entry in record["entries"]:
        yield entry["hash"], Position(f"{record['record']}:{record['id']}", entry["version"])
    for table in tables_in(record):
        yield from _hashes(table)
