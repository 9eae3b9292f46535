"""Check any kind of log: its seed, its hash chain, and each action decided again."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeAlias, TypeVar

import msgspec
from msgspec.structs import replace

from events.decider import Decider, plain
from events.entries import FORMAT, NO_HASH, Entry, canonical, chain, commitment_to, format_of
from events.ids import ID_PATTERN
from events.moments import Moment, advance, propose
from events.refusals import Refusal
from events.times import millis
from hosting.records.differences import difference, quoted
from hosting.records.faults import Unreadable, Unsound
from hosting.records.format import Record

S = TypeVar("S")

Document: TypeAlias = Mapping[str, Any]
"""A record as a file gave it. Nothing in it is trusted, not even its shape."""
CommandReader: TypeAlias = Callable[[Entry], Any]

HASH_PATTERN = "[0-9a-f]{64}"


class _BadEntry(Exception):
    pass


def checked_log(
    decider: Decider[S], command_of: CommandReader, record: Document
) -> Iterator[Moment[S]]:
    """The moment after each of a record's entries. Raises `Unsound` or `Unreadable`."""
    id, seed, entries = record.get("id"), record.get("seed"), record.get("entries")
    if not (isinstance(id, str) and re.fullmatch(ID_PATTERN, id)):
        raise Unsound(decider.kind, 1, f"{quoted(id)} is not an id")
    stream = f"{decider.kind}:{id}"
    if not (isinstance(seed, str) and re.fullmatch(HASH_PATTERN, seed)):
        raise Unsound(stream, 1, "the seed is not 64 lower-case hex digits")
    if not (isinstance(entries, list) and entries):
        raise Unsound(stream, 1, "the record has no entries")
    return decided_again(decider, command_of, id, bytes.fromhex(seed), entries)


def decided_again(
    decider: Decider[S], command_of: CommandReader, id: str, seed: bytes, entries: Iterable[Any]
) -> Iterator[Moment[S]]:
    """Each entry, given as plain JSON, must be the very one that its action makes."""
    moment = None
    for version, data in enumerate(entries, start=1):
        try:
            moment = _after(decider, command_of, id, seed, moment, data)
        except _BadEntry as fault:
            raise Unsound(f"{decider.kind}:{id}", version, str(fault)) from fault
        yield moment


def require_summary(
    record: Document, expected: Record, stream: str, version: int, *checked: str
) -> None:
    """All of a record must be what its log gives, but for the parts that are `checked` already.

    The signature has a check of its own, which needs keys.
    """
    format = next((known for known in range(1, FORMAT) if known == record.get("format")), FORMAT)
    wanted = plain(replace(expected, format=format, **dict.fromkeys(checked, ())))
    found = {key: part for key, part in record.items() if key != "signature"}
    if fault := difference(found | {part: [] for part in checked}, wanted):
        raise Unsound(stream, version, f"by the log, the record's {fault}")


def names_in(record: Document) -> Callable[[str], str]:
    """The display name that a record gives each player."""
    names = record.get("unchecked_names")

    def name_of(player: str) -> str:
        name = names.get(player) if isinstance(names, dict) else None
        return name if isinstance(name, str) else "a name"

    return name_of


def _after(
    decider: Decider[S],
    command_of: CommandReader,
    id: str,
    seed: bytes,
    before: Moment[S] | None,
    data: Any,
) -> Moment[S]:
    entry = _entry_in(data, before.version + 1 if before else 1)
    if before is None and entry.opening and entry.opening.commitment != commitment_to(seed):
        raise _BadEntry("the seed is not the one that the commitment promised")
    try:
        return _decided(decider, command_of, id, seed, before, entry, data)
    except (_BadEntry, Unreadable) as fault:
        body = canonical({key: value for key, value in data.items() if key != "hash"})
        if entry.hash == chain(seed, before.entry.hash if before else NO_HASH, body):
            _require_known_format(entry)
            raise
        detail = "" if str(fault).startswith("hash ") else f"; {fault}"
        raise _BadEntry(f"the entry does not match its hash{detail}") from fault


def _entry_in(data: Any, version: int) -> Entry:
    try:
        entry = msgspec.convert(data, Entry)
    except msgspec.ValidationError as error:
        raise _BadEntry(f"this is not an entry: {quoted(str(error))}") from error
    if entry.version != version:
        raise _BadEntry(f"the entry in its place says that it is version {entry.version}")
    return entry


def _decided(
    decider: Decider[S],
    command_of: CommandReader,
    id: str,
    seed: bytes,
    before: Moment[S] | None,
    entry: Entry,
    data: Any,
) -> Moment[S]:
    try:
        command, at = command_of(entry), millis(entry.at)
        stored = propose(
            decider,
            id,
            before,
            command,
            at=at,
            by=entry.by,
            request=entry.request,
            secret=seed,
            format=format_of(entry),
        )
        moment = advance(decider, id, before, stored) if stored else None
    except Unreadable:
        raise
    except Refusal as refusal:
        sender = f"player {quoted(entry.by)}" if entry.by else "the service"
        raise _BadEntry(f"the rules refuse this action from {sender}: {refusal}") from refusal
    except Exception as error:
        # A forger chooses what the rules are given, so they may fail in any way.
        raise _BadEntry(f"the action cannot be played: {error}") from error
    if moment is None:
        raise _BadEntry("the action changes nothing, so it is never logged")
    if canonical(data) != canonical(moment.entry):
        raise _BadEntry(difference(data, plain(moment.entry)))
    return moment


def _require_known_format(entry: Entry) -> None:
    if entry.opening and entry.opening.format > FORMAT:
        raise Unreadable(f"its log is in format {entry.opening.format}, from a newer release")
