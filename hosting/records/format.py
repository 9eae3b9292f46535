"""What a record holds. docs/records.md specifies it."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from events.entries import FORMAT, Entry
from hosting.tables.state import Result, Status, Table


class Record(Struct, kw_only=True, tag_field="record", omit_defaults=True):
    """What every kind of record starts with."""

    format: int
    id: str
    seed: str
    unchecked_names: dict[str, str]
    signature: str | None = None


class RecordedSeat(Struct):
    """Who had a seat at the end. `bot` is a house bot's kind."""

    seat: int
    player: str | None
    bot: str | None


class TableRecord(Record, kw_only=True, tag="table"):
    """A table's whole log and its seed, for `sobremesa verify`.

    It checks every value but the display names, which are not in the log.
    """

    game: str
    status: Status
    seats: list[RecordedSeat]
    result: Result | None
    entries: Sequence[Entry]


def table_record(
    table: Table, entries: Iterable[Entry], name_of: Callable[[str], str]
) -> TableRecord:
    """The record of a table that is over."""
    players = {seat.player for seat in table.seats if seat.player} | table.left
    return TableRecord(
        format=FORMAT,
        id=table.id,
        seed=table.seed.hex(),
        unchecked_names={player: name_of(player) for player in sorted(players)},
        game=table.setup.game,
        status=table.status,
        seats=[RecordedSeat(n, seat.player, seat.bot) for n, seat in enumerate(table.seats)],
        result=table.result,
        entries=list(entries),
    )
