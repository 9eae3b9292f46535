"""`sobremesa replay`: tell a recorded game as a story."""

from collections.abc import Iterator, Sequence

import click
import msgspec

from events.entries import Entry
from games.secrecy import Onlooker, Viewer
from hosting.players.decider import Player
from hosting.records.faults import Unreadable, Unsound
from hosting.records.files import read_record
from hosting.records.logs import Document, names_in
from hosting.records.tables import check_table
from hosting.records.verdicts import check_record, tables_in
from hosting.tables.state import Table
from projections.table_views import entry_view, seat_names
from service.cli.terminal import say


@click.command("replay")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@click.option(
    "--seat",
    type=click.IntRange(0),
    metavar="N",
    help="Show only what this seat saw, counted from 0.  [default: all cards open]",
)
@click.option("--at", type=click.IntRange(1), metavar="N", help="Stop at this version.")
@click.option("--table", "table_id", metavar="ID", help="Which game of a tournament's record.")
def command(file: str, seat: int | None, at: int | None, table_id: str | None) -> None:
    """Print a record as a story, each line with its version.

    It checks the record first, and exits as `verify` does.
    """
    try:
        with click.open_file(file, "rb") as source:
            record = _chosen(read_record(source), table_id)
        table = check_table(record).state
    except (Unreadable, Unsound) as fault:
        unsound = isinstance(fault, Unsound)
        say(f"{file}: {'unsound' if unsound else 'unreadable'}: {fault}")
        raise SystemExit(1 if unsound else 2) from fault
    if seat is not None and seat >= len(table.seats):
        raise click.UsageError(f"--seat: this table has seats 0 to {len(table.seats) - 1}")
    if at and at > table.version:
        raise click.UsageError(f"--at: this record has versions 1 to {table.version}")
    viewer = Onlooker.ALL_OPEN if seat is None else seat
    for line in _story(record, table, viewer, at or table.version):
        say(line)


def _chosen(record: Document, id: str | None) -> Document:
    if record["record"] == "table" and id in (None, record.get("id")):
        return record
    check_record(record)
    for table in tables_in(record):
        if table["id"] == id:
            return table
    ids = [table["id"] for table in tables_in(record)] or [record["id"]]
    more = " and more" if ids[5:] else ""
    raise click.UsageError(f"--table must name a table of this record: {', '.join(ids[:5])}{more}")


def _story(record: Document, table: Table, viewer: Viewer, until: int) -> Iterator[str]:
    name_of = names_in(record)

    def profile(player: str) -> Player:
        return Player(player, name_of(player), created_at=0)

    names = seat_names(table, profile)
    entries = msgspec.convert(record["entries"][:until], list[Entry])
    yield f"{table.game.title}, table {table.id}, opened {entries[0].at}"
    yield f"Seats: {', '.join(f'{n} {name}' for n, name in enumerate(names))} (names are unchecked)"
    yield f"As {names[viewer]} saw it." if isinstance(viewer, int) else "With all cards open."
    yield ""
    for entry in entries:
        events = entry_view(table.game, entry, viewer, names, profile).events
        for number, event in enumerate(events):
            yield f"{'' if number else entry.version:>5}  {event['text']}"
    if until == table.version:
        yield from _ranking(table, names)


def _ranking(table: Table, names: Sequence[str]) -> Iterator[str]:
    if table.result:
        yield ""
        for seat in sorted(table.result.seats, key=lambda seat: seat.rank):
            parts = ", ".join(f"{part} {points}" for part, points in seat.breakdown.items())
            yield f"{seat.rank:>4}.  {names[seat.seat]}: {seat.score} ({parts})"
