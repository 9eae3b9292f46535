"""Check a file that holds a record of either kind, and say how it went."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import chain
from typing import IO, Any

import msgspec
from msgspec import Struct

from events.moments import Moment
from hosting.records.deals import Deal, Protection, deal_of
from hosting.records.faults import Unreadable, Unsound
from hosting.records.files import read_record, tournaments_in
from hosting.records.logs import Document
from hosting.records.receipts import contradiction, may_be_later, signature_of
from hosting.records.tables import check_table
from hosting.signing.jws import KeySet, Signed, read_signed


class Verdict(StrEnum):
    SOUND = "sound"
    UNSOUND = "unsound"
    UNREADABLE = "unreadable"


class Position(Struct, frozen=True, omit_defaults=True):
    """The entry that a receipt vouches for. The rest is only for a receipt that is a JWS."""

    stream: str
    version: int
    key: str | None = None
    signed: bool = False
    before_reveal_of: tuple[int, ...] = ()


class LoggedRuling(Struct, frozen=True):
    """A decision that no rule made. `by` is a player's id, who had this `role` at the time."""

    stream: str
    version: int
    type: str
    by: str
    role: str
    reason: str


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
    rulings: tuple[LoggedRuling, ...] = ()
    protected_seats: list[int] = []
    """Of a table. A tournament's are in `deals`."""
    deals: list[Deal] = []
    signed: bool = False
    """Whether the record's signature was checked, and holds."""
    key: str | None = None
    """The id of the key that the signature names."""
    contradicted: list[str] = []
    """Each JWS receipt that is for one of the record's logs, and says otherwise."""

    def refute(self, reason: str, stream: str | None = None) -> None:
        """The record follows the rules, but is not of what was played, so it protects nobody."""
        self.verdict, self.version, self.reason = Verdict.UNSOUND, None, reason
        self.stream, self.protected_seats, self.deals = stream or self.stream, [], []


def examine(file: IO[bytes], receipts: Sequence[str] = (), keys: KeySet | None = None) -> Finding:
    """A receipt is a hash or a JWS. Raises `BadSignature` for a JWS that `keys` did not sign."""
    signed = {text: read_signed(text, keys) for text in receipts if "." in text}
    try:
        record = read_record(file)
        last, tournaments = _checked(record)
        stream, unchecked = f"{record['record']}:{last.id}", unchecked_in(tournaments)
        finding = Finding(
            verdict=Verdict.SOUND, stream=stream, version=last.version, unchecked=unchecked
        )
        finding.rulings = rulings_in(tournaments)
        signature = signature_of(record, keys)
        for log in _logs(record):
            if log is not record:
                signature_of(log, keys)
            note_log(finding, log, receipts, signed)
    except (Unreadable, Unsound) as fault:
        return failed(fault)
    if signature:
        finding.signed, finding.key = signature.checked, signature.key
    note_protection(finding, record["record"])
    return finding


def failed(fault: Unreadable | Unsound) -> Finding:
    if isinstance(fault, Unreadable):
        return Finding(verdict=Verdict.UNREADABLE, reason=str(fault))
    where: dict[str, Any] = {"stream": fault.stream, "version": fault.version}
    return Finding(verdict=Verdict.UNSOUND, reason=fault.reason, **where)


def note_log(
    finding: Finding, log: Document, receipts: Sequence[str], signed: dict[str, Signed]
) -> None:
    """Add what one sound log shows of its deal, and of the receipts."""
    if log["record"] == "table":
        finding.deals.append(deal_of(log))
    finding.receipts |= {hash: at for hash, at in _hashes(log) if hash in receipts}
    _hold_to_receipts(finding, log, signed)


def note_protection(finding: Finding, kind: str) -> None:
    if finding.contradicted:
        finding.deals = []
    elif kind == "table":
        finding.protected_seats = finding.deals[0].seats_with(Protection.PROTECTED)


def check_record(record: Document) -> Moment[Any]:
    """The last moment of a sound record. Raises `Unsound` or `Unreadable`."""
    return _checked(record)[0]


def tables_in(record: Document) -> Iterator[Document]:
    """The games' records inside a sound record of a tournament or a league."""
    for holder in chain([record], tournaments_in(record)):
        yield from map(msgspec.json.decode, holder.get("tables", ()))


def _checked(record: Document) -> tuple[Moment[Any], list[Moment[Any]]]:
    """Its last moment, and that of each tournament in it."""
    if record["record"] == "table":
        return check_table(record), []
    # Pairing is slow to import, and most records are of tables.
    from hosting.leagues.record import check_league
    from hosting.tournaments.record import check_tournament

    if record["record"] == "league":
        return check_league(record)
    last = check_tournament(record)
    return last, [last]


def unchecked_in(tournaments: list[Moment[Any]]) -> tuple[str, ...]:
    if not tournaments:
        return ("names",)
    from hosting.tournaments.record import has_earlier_pairings

    parts = {
        "pairings": any(has_earlier_pairings(one.state) for one in tournaments),
        "results": any(one.state.plan.in_person for one in tournaments),
    }
    return ("names", *filter(parts.get, parts))


def rulings_in(tournaments: list[Moment[Any]]) -> tuple[LoggedRuling, ...]:
    return tuple(
        LoggedRuling(
            stream=f"tournament:{last.id}",
            version=one.version,
            type=one.event.__struct_config__.tag,
            by=one.by,
            role=one.role,
            reason=one.event.reason,
        )
        for last in tournaments
        for one in last.state.rulings
    )


def _logs(record: Document) -> Iterator[Document]:
    return chain([record], tournaments_in(record), tables_in(record))


def _hashes(log: Document) -> Iterator[tuple[str, Position]]:
    for entry in log["entries"]:
        yield entry["hash"], Position(f"{log['record']}:{log['id']}", entry["version"])


def _hold_to_receipts(finding: Finding, log: Document, receipts: dict[str, Signed]) -> None:
    stream = f"{log['record']}:{log['id']}"
    for jws, receipt in receipts.items():
        claims = receipt.claims
        if claims.get(log["record"]) != log["id"] or may_be_later(log, claims):
            continue
        if fault := contradiction(log, claims):
            finding.refute(f"it contradicts a receipt: {fault}", stream)
            finding.contradicted.append(jws)
        else:
            awaited = tuple(claims.get("awaiting", ()))
            place = Position(stream, claims["version"], receipt.key, receipt.checked, awaited)
            finding.receipts[jws] = place
