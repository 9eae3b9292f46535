"""Check each stream in one of the archive's packs."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from events.decider import Decider, plain
from events.packs import BadPack, members_of, read_member
from hosting.records import tables
from hosting.records.faults import Unreadable, Unsound
from hosting.records.logs import CommandReader, checked_log
from hosting.records.verdicts import (
    Finding,
    Verdict,
    failed,
    note_log,
    note_protection,
    rulings_in,
    unchecked_in,
)
from hosting.signing.jws import KeySet, Signed, read_signed
from hosting.tables.decider import TableDecider
from hosting.tournaments import record as tournaments
from hosting.tournaments.decider import TournamentDecider

_CHECKS: dict[str, tuple[Decider[Any], CommandReader]] = {
    "table": (TableDecider(), tables.vetted_command),
    "tournament": (TournamentDecider(), tournaments.vetted_command),
}


def examine_pack(pack: bytes, receipts: Sequence[str], keys: KeySet | None) -> Iterator[Finding]:
    """A finding for each stream. One that is damaged does not hide the others."""
    signed = {text: read_signed(text, keys) for text in receipts if "." in text}
    try:
        for stream, member in members_of(pack):
            try:
                yield _examined(stream, member, receipts, signed)
            except BadPack as fault:
                yield Finding(verdict=Verdict.UNSOUND, stream=stream, reason=str(fault))
            except (Unreadable, Unsound) as fault:
                yield failed(fault)
    except BadPack as fault:
        yield Finding(verdict=Verdict.UNREADABLE, reason=str(fault))


def _examined(
    stream: str, member: bytes, receipts: Sequence[str], signed: dict[str, Signed]
) -> Finding:
    packed, (kind, _, id) = read_member(member), stream.partition(":")
    if kind not in _CHECKS:
        raise Unreadable(f"{stream} is of a kind that this release does not know")
    entries = [plain(stored.entry) for stored in packed.entries()]
    log: dict[str, Any] = {
        "record": kind,
        "id": id,
        "seed": packed.secret.hex(),
        "entries": entries,
    }
    decider, command_of = _CHECKS[kind]
    last = deque(checked_log(decider, command_of, log), maxlen=1).pop()
    if not decider.is_finished(last.state):
        raise Unsound(stream, last.version + 1, "it is missing: the log stops before the end")
    log["result"] = plain(last.state.result) if kind == "table" else None
    finding = Finding(verdict=Verdict.SOUND, stream=stream, version=last.version)
    finding.unchecked = unchecked_in([])
    if kind == "tournament":
        # Its tables are streams of their own, perhaps in other packs.
        finding.unchecked = (*unchecked_in([last]), "tables")
        finding.rulings = rulings_in([last])
    note_log(finding, log, receipts, signed)
    note_protection(finding, kind)
    return finding
