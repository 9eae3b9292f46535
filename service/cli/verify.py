"""`sobremesa verify`: check records, with no server and no Redis."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence

import click
import msgspec

from hosting.records.logs import HASH_PATTERN
from hosting.records.verdicts import Finding, Verdict, examine
from service.cli.terminal import progress, say

EXIT_CODES = {Verdict.SOUND: 0, Verdict.UNSOUND: 1, Verdict.UNREADABLE: 2}
_LONGEST_REASON = 400


def _hashes(_context: click.Context, _option: click.Parameter, given: Sequence[str]) -> list[str]:
    receipts = [text.strip().lower() for text in given]
    if not all(re.fullmatch(HASH_PATTERN, receipt) for receipt in receipts):
        raise click.BadParameter("a receipt is 64 hex digits, as a table's `receipt` gives it")
    return receipts


@click.command("verify")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option(
    "--receipt",
    "receipts",
    metavar="HASH",
    multiple=True,
    callback=_hashes,
    help="A hash kept during play, which a record must hold. May be repeated.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
def command(files: Sequence[str], receipts: list[str], as_json: bool) -> None:
    """Check records of tables or tournaments, offline. A FILE of - is standard input.

    Exits 0 if all are sound, 1 if one is not or a receipt is in none, and 2 if one is unreadable.
    """
    verdicts: Counter[Verdict] = Counter()
    missing = list(receipts)
    for number, (file, finding) in enumerate(_findings(files, receipts)):
        verdicts[finding.verdict] += 1
        missing = [receipt for receipt in missing if receipt not in finding.receipts]
        if as_json:
            item = json.dumps({"file": file} | msgspec.to_builtins(finding))
            print(("," if number else '{"files": [') + item)
        else:
            _tell(file, finding)

    if as_json:
        print(f'], "missing_receipts": {json.dumps(missing)}}}')
    elif len(files) > 1:
        say(", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict))
        for receipt in missing:
            say(f"No sound record holds the receipt {receipt}")
    raise SystemExit(max(1 if missing else 0, *(EXIT_CODES[verdict] for verdict in verdicts)))


def _findings(files: Sequence[str], receipts: list[str]) -> Iterator[tuple[str, Finding]]:
    with progress("Checking", len(files)) as advance:
        for path in files:
            finding = _finding(path, receipts)
            lost = [receipt for receipt in receipts if receipt not in finding.receipts]
            if lost and len(files) == 1 and finding.verdict is Verdict.SOUND:
                finding.verdict, finding.version = Verdict.UNSOUND, None
                finding.reason = f"no entry has the receipt {lost[0]}, so this is not that log"
            yield path, finding
            advance()


def _finding(path: str, receipts: list[str]) -> Finding:
    try:
        with click.open_file(path, "rb") as file:
            return examine(file, receipts)
    except OSError as error:
        return Finding(verdict=Verdict.UNREADABLE, reason=error.strerror)
    except MemoryError:
        return Finding(verdict=Verdict.UNREADABLE, reason="it is too large for this machine")


def _tell(file: str, finding: Finding) -> None:
    stream, reason = _spoken(finding.stream or ""), f"{finding.reason!s:.{_LONGEST_REASON}}"
    match finding.verdict:
        case Verdict.SOUND:
            unchecked = f"{' and '.join(finding.unchecked)} are unchecked"
            say(f"{file}: sound: {stream}, versions 1 to {finding.version}; {unchecked}")
        case Verdict.UNSOUND:
            version = f", version {finding.version}" if finding.version else ""
            say(f"{file}: unsound: {stream}{version}: {reason}")
        case Verdict.UNREADABLE:
            say(f"{file}: unreadable: {reason}")
    for receipt, place in finding.receipts.items():
        say(
            f"  receipt {receipt:.8} vouches for {_spoken(place.stream)} to version {place.version}"
        )


def _spoken(stream: str) -> str:
    return stream.replace(":", " ")
