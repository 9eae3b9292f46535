"""For whom the deal in a table's sound record was protected."""

from enum import StrEnum

from msgspec import Struct

from hosting.records.logs import Document, checked_log
from hosting.records.tables import vetted_command
from hosting.tables.decider import TableDecider
from hosting.tables.state import Seat


class Protection(StrEnum):
    PROTECTED = "protected"
    """The seat's pledge was fixed with all else, and then its entropy went into the deal."""
    REVEAL_MISSING = "reveal_missing"
    NO_PLEDGE = "no_pledge"
    HOUSE_BOT = "house_bot"


class SeatDeal(Struct, frozen=True):
    seat: int
    protection: Protection
    pledge: str | None


class Deal(Struct, frozen=True):
    """`seats` is empty if no cards were dealt."""

    table: str
    seats: tuple[SeatDeal, ...]
    abandoned: bool
    """Pledges were fixed, so the operator could learn the deal, and the table has no result."""

    def seats_with(self, protection: Protection) -> list[int]:
        return [seat.seat for seat in self.seats if seat.protection is protection]


def deal_of(record: Document) -> Deal:
    tables = (moment.state for moment in checked_log(TableDecider(), vetted_command, record))
    table = next(table for table in tables if table.started_version or table.is_over)
    dealt = enumerate(table.seats if table.started_version else ())
    seats = tuple(SeatDeal(number, _protection(seat), seat.pledge) for number, seat in dealt)
    return Deal(table.id, seats, table.locked_version > 0 and record["result"] is None)


def _protection(seat: Seat) -> Protection:
    if seat.bot:
        return Protection.HOUSE_BOT
    if seat.revealed:
        return Protection.PROTECTED
    return Protection.REVEAL_MISSING if seat.pledge else Protection.NO_PLEDGE
