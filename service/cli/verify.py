"""`sobremesa verify`: check records, with no server and no Redis."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import IO

import click
import msgspec

from events.packs import is_pack
from hosting.records.faults import Unreadable
from hosting.records.files import read_at_most
from hosting.records.logs import HASH_PATTERN
from hosting.records.verdicts import Finding, Verdict, examine, failed
from hosting.signing.jws import BadKey, BadSignature, KeySet, read_signed
from service.cli.terminal import progress, say
from service.cli.verify_lines import lines_about

EXIT_CODES = {Verdict.SOUND: 0, Verdict.UNSOUND: 1, Verdict.UNREADABLE: 2}
MAX_KEYS_BYTES = 2**20


def _keys(
    _context: click.Context, _option: click.Parameter, file: IO[bytes] | None
) -> KeySet | None:
    try:
        return KeySet.read(file.read(MAX_KEYS_BYTES)) if file else None
    except BadKey as error:
        raise click.BadParameter(str(error)) from error


def _receipt(given: str, keys: KeySet | None) -> str:
    """A receipt that the service did not sign is the caller's fault, and not the record's."""
    text = given.strip()
    if re.fullmatch(HASH_PATTERN, text.lower()):
        return text.lower()
    try:
        read_signed(text, keys)
    except BadSignature as error:
        fault = f"it is not 64 hex digits, as a table's `receipt` is, and it {error}"
        raise click.BadParameter(fault, param_hint="--receipt") from error
    return text


@click.command("verify", short_help="Check records, or the archive's packs, offline.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option(
    "--receipt",
    "receipts",
    metavar="HASH|JWS",
    multiple=True,
    help="A hash or a signed receipt kept during play, which a record must hold. May be repeated.",
)
@click.option(
    "--keys",
    type=click.File("rb"),
    metavar="FILE",
    callback=_keys,
    help="The service's public keys, from GET /v1/keys. Signatures are checked only with these.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
def command(
    files: Sequence[str], receipts: Sequence[str], as_json: bool, keys: KeySet | None = None
) -> None:
    """Check records of tables, tournaments or leagues, or the archive's packs, offline.

    A FILE of - is standard input.
    It says for which seats the deal was protected, whose key signed, and what is unchecked.
    Exits 0 if all are sound, 1 if one is not or a receipt is in none, and 2 if one is unreadable.
    """
    receipts = [_receipt(text, keys) for text in receipts]
    verdicts: Counter[Verdict] = Counter()
    missing = list(receipts)
    for number, (file, finding) in enumerate(_findings(files, receipts, keys)):
        verdicts[finding.verdict] += 1
        missing = [receipt for receipt in missing if receipt not in finding.receipts]
        if as_json:
            item = json.dumps({"file": file} | msgspec.to_builtins(finding))
            print(("," if number else '{"files": [') + item)
        else:
            for line in lines_about(file, finding):
                say(line)

    if as_json:
        print(f'], "missing_receipts": {json.dumps(missing)}}}')
    elif verdicts.total() > 1 or (missing and verdicts[Verdict.SOUND]):
        say(", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict))
        for receipt in missing:
            say(f"No sound record holds the receipt {receipt}")
    raise SystemExit(max(1 if missing else 0, *(EXIT_CODES[verdict] for verdict in verdicts)))


def _findings(
    files: Sequence[str], receipts: Sequence[str], keys: KeySet | None
) -> Iterator[tuple[str, Finding]]:
    with progress("Checking", len(files)) as advance:
        for path in files:
            for finding in _findings_in(path, receipts, keys, is_alone=len(files) == 1):
                yield path, finding
            advance()


def _findings_in(
    path: str, receipts: Sequence[str], keys: KeySet | None, is_alone: bool
) -> Iterator[Finding]:
    """One for a record, and one for each stream of a pack."""
    try:
        with click.open_file(path, "rb") as file:
            data = read_at_most(file)
        if is_pack(data):
            from hosting.records.packs import examine_pack  # Pairing is slow to import.

            yield from examine_pack(data, receipts, keys)
            return
        finding = examine(BytesIO(data), receipts, keys)
    except Unreadable as fault:
        finding = failed(fault)
    except OSError as error:
        finding = Finding(verdict=Verdict.UNREADABLE, reason=error.strerror)
    except MemoryError:
        finding = Finding(verdict=Verdict.UNREADABLE, reason="it is too large for this machine")
    lost = [receipt for receipt in receipts if receipt not in finding.receipts]
    if lost and is_alone and finding.verdict is Verdict.SOUND:
        finding.refute(f"no entry has the receipt {lost[0]:.64}, so this is not that log")
    yield finding
