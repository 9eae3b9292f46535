"""Hold a sound record to its signature, and to receipts that were kept while it was played."""

from itertools import islice
from typing import Any

from events.decider import plain
from hosting.records.differences import difference, quoted
from hosting.records.faults import Unsound
from hosting.records.logs import Document, checked_log
from hosting.records.tables import vetted_command
from hosting.signing.claims import receipt_claims, record_claims
from hosting.signing.jws import BadSignature, KeySet, Signed, read_signed
from hosting.tables.decider import TableDecider


def signature_of(log: Document, keys: KeySet | None) -> Signed | None:
    """None if the record has none. Raises `Unsound` if it is not this log's, or not by `keys`."""
    if "signature" not in log:
        return None
    stream, version = f"{log['record']}:{log['id']}", len(log["entries"])
    try:
        signed = read_signed(log["signature"], keys)
    except BadSignature as error:
        raise Unsound(stream, version, f"its signature {error}") from error
    if fault := difference(signed.claims, _record_claims(log, version)):
        raise Unsound(stream, version, f"its signature is for another log: {fault}")
    return signed


def may_be_later(log: Document, claims: dict[str, Any]) -> bool:
    """A league, or a tournament that is reopened, honestly goes on after a record of it is made."""
    version = claims.get("version")
    is_past_the_end = type(version) is int and version > len(log["entries"])
    return is_past_the_end and log["record"] != TableDecider.kind


def contradiction(log: Document, claims: dict[str, Any]) -> str | None:
    """How a signed receipt differs from the log, at the version that it names.

    The signature of an earlier copy of the record serves as a receipt too.
    """
    version, last = claims.get("version"), len(log["entries"])
    if type(version) is not int or not 1 <= version <= last:
        return f"it is for version {quoted(version)}, and the log ends at {last}"
    if "record" in claims or log["record"] != TableDecider.kind:
        logged = _record_claims(log, version)
    else:
        moments = checked_log(TableDecider(), vetted_command, log)
        logged = plain(receipt_claims(next(islice(moments, version - 1, None))))
    # The hash differs whenever anything does, so it is the least telling difference.
    hash = logged.pop("receipt")
    fault = difference(claims, logged | {"receipt": hash})
    return fault and f"by the log, the receipt's {fault}"


def _record_claims(log: Document, version: int) -> dict[str, Any]:
    hash = log["entries"][version - 1]["hash"]
    return record_claims(log["record"], log["id"], log["seed"], version, hash)
