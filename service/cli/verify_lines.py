"""What `sobremesa verify` says of one file, in words: what it proved, and what it did not."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hosting.records.deals import Deal, Protection, SeatDeal
from hosting.records.differences import quoted
from hosting.records.verdicts import Finding, LoggedRuling, Position, Verdict
from languages import listed

_LONGEST_REASON = 400
_WHY_NOT = {
    Protection.REVEAL_MISSING: "its reveal is missing",
    Protection.NO_PLEDGE: "no pledge",
    Protection.HOUSE_BOT: "a house bot",
}


def lines_about(file: str, finding: Finding) -> Iterator[str]:
    stream, reason = _spoken(finding.stream or ""), f"{finding.reason!s:.{_LONGEST_REASON}}"
    match finding.verdict:
        case Verdict.SOUND:
            extent = f"{stream}, versions 1 to {finding.version}"
            yield f"{file}: sound: {'; '.join([extent, *_limits(finding)])}"
        case Verdict.UNSOUND:
            version = f", version {finding.version}" if finding.version else ""
            yield f"{file}: unsound: {stream}{version}: {reason}"
        case Verdict.UNREADABLE:
            yield f"{file}: unreadable: {reason}"
    if finding.contradicted and finding.signed:
        yield "  the service's keys signed both the receipt and this record: the two are proof"
    elif finding.contradicted:
        yield "  this is proof for a third party only if --keys shows that the service signed both"
    for receipt, place in finding.receipts.items():
        yield f"  {_receipt(receipt, place)}"
    yield from map(_ruling, finding.rulings if finding.verdict is Verdict.SOUND else ())


def _limits(finding: Finding) -> Iterator[str]:
    yield f"{listed(finding.unchecked)} are unchecked"
    if "results" in finding.unchecked:
        yield "results in person are reported, and not replayed"
    deals = finding.deals
    is_table = str(finding.stream).startswith("table:")
    if "tables" not in finding.unchecked:
        yield _one_deal(deals[0]) if is_table else _many_deals(deals)
    if any(deal.seats_with(Protection.REVEAL_MISSING) for deal in deals):
        yield "WARNING: a missing reveal let the operator choose among a few deals"
    for deal in deals:
        if deal.abandoned:
            yield f"WARNING: table {deal.table} was abandoned after its pledges were fixed"
    if finding.signed:
        yield f"signed by key {finding.key}"
    else:
        yield "the signature is unchecked without --keys" if finding.key else "not signed"
    if not finding.receipts:
        yield "no receipt shows that this is what was played"
    elif any(deal.seats_with(Protection.PROTECTED) for deal in deals) and not any(
        place.before_reveal_of for place in finding.receipts.values()
    ):
        yield "no signed receipt shows that the deal was fixed before a reveal"


def _ruling(ruling: LoggedRuling) -> str:
    why = f", for the reason {quoted(ruling.reason)}" if ruling.reason else ""
    what = ruling.type.replace("_", " ")
    where = f"{_spoken(ruling.stream)}, version {ruling.version}"
    return f"  {where}, is the {ruling.role}'s ruling: {what}{why}"


def _one_deal(deal: Deal) -> str:
    if not deal.seats:
        return "no cards were dealt"
    safe = [seat for seat in deal.seats if seat.protection is Protection.PROTECTED]
    others = [seat for seat in deal.seats if seat not in safe]
    if safe and others:
        return f"the deal is protected for {_seats(safe)}, and not for {_seats(others)}"
    return f"the deal is {'' if safe else 'not '}protected for {_seats(deal.seats)}"


def _seats(seats: Sequence[SeatDeal]) -> str:
    """The pledge is shown, since a seat is protected only for the one who made it."""
    return ", ".join(
        f"seat {seat.seat} ({_WHY_NOT.get(seat.protection) or f'pledge {seat.pledge:.8}'})"
        for seat in seats
    )


def _many_deals(deals: Sequence[Deal]) -> str:
    counts = Counter(seat.protection for deal in deals for seat in deal.seats)
    players = counts.total() - counts[Protection.HOUSE_BOT]
    if not players:
        return "no cards were dealt to players"
    protected = counts[Protection.PROTECTED]
    return (
        f"the deal is protected for {protected:,} of {players:,} players' seats (--json lists them)"
    )


def _receipt(receipt: str, place: Position) -> str:
    vouches = f"vouches for {_spoken(place.stream)} to version {place.version}"
    if place.key is None:
        return f"receipt {receipt:.8} {vouches}"
    signer = f"signed by key {place.key}" if place.signed else "whose signature is unchecked"
    seats = " and ".join(f"seat {seat}" for seat in place.before_reveal_of)
    fixes = f", and fixes the deal before the reveal of {seats}" if seats else ""
    return f"a receipt {signer} {vouches}{fixes}"


def _spoken(stream: str) -> str:
    return stream.replace(":", " ")
