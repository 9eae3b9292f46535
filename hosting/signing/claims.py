"""What the service states when it signs. A checker works the same claims out of the log."""

from hashlib import sha256
from typing import Any

from events.entries import canonical, commitment_to
from events.moments import Moment
from hosting.tables.state import Table


def receipt_claims(moment: Moment[Table]) -> dict[str, Any]:
    """A table as it stands, with all that shapes its deal and nothing that is hidden."""
    table = moment.state
    return {
        "table": table.id,
        "version": moment.version,
        "receipt": moment.entry.hash,
        "commitment": commitment_to(table.seed),
        "setup": sha256(canonical(table.setup)).hexdigest(),
        "game": table.setup.game,
        "options": table.setup.options,
        "seats": [
            {"player": seat.player, "bot": seat.bot, "entropy": "" if seat.pledge else seat.entropy}
            for seat in table.seats
        ],
        "pledges": [seat.pledge for seat in table.seats],
        "awaiting": table.awaiting,
    }


def record_claims(kind: str, id: str, seed: str, version: int, last_hash: str) -> dict[str, Any]:
    """The last hash stands for the whole log, and the rest of a record follows from its log."""
    return {
        "record": kind,
        kind: id,
        "version": version,
        "receipt": last_hash,
        "commitment": commitment_to(bytes.fromhex(seed)),
    }
