"""`sobremesa replay`: tell a recorded game as a story."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import msgspec

from events.entries import Entry
from events.moments import Stored, replay
from games.protocol import AnyGame
from games.secrecy import Onlooker, Viewer
from hosting.players.decider import Player
from hosting.records.faults import Unreadable, Unsound
from hosting.records.files import read_record
from hosting.records.logs import Document, names_in
from hosting.records.tables import check_table
from hosting.records.verdicts import check_record, tables_in
from hosting.tables.decider import TableDecider
from hosting.tables.state import Table
from languages import Language, _, current_language
from languages.language import normal_tag
from projections.event_texts import stepping
from projections.table_views import entry_view, seat_names
from service.cli.languages import languages_dir_option
from service.cli.terminal import say
from service.texts import installed_languages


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
@click.option("--lang", metavar="TAG", default="en", help="The story's language, such as es.")
@languages_dir_option
def command(
    file: str,
    seat: int | None,
    at: int | None,
    table_id: str | None,
    lang: str = "en",
    languages_dir: Path | None = None,
) -> None:
    """Print a record as a story, each line with its version.

    It checks the record first, and exits as `verify` does.
    """
    language = _language(lang, languages_dir)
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
    for line in language.run(list, _story(record, table, viewer, at or table.version)):
        say(line)


def _language(tag: str, folder: Path | None) -> Language:
    languages = installed_languages(folder)
    chosen = languages.choose([tag])
    if chosen.tag.partition("-")[0] != (normal_tag(tag) or "").partition("-")[0]:
        offered = ", ".join(languages.offered)
        raise click.UsageError(f"--lang: there is no language {tag!r}; there are {offered}")
    return chosen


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
    game, seats = table.game, ", ".join(f"{seat} {name}" for seat, name in enumerate(names))
    title = game.translate(game.title)
    yield _("{game}, table {id}, opened {time}", game=title, id=table.id, time=entries[0].at)
    yield _("Seats: {seats} (names are unchecked)", seats=seats)
    if isinstance(viewer, int):
        yield _("As {name} saw it.", name=names[viewer])
    else:
        yield _("With all cards open.")
    yield ""
    stored = [Stored(entry, table.seed if entry.version == 1 else None) for entry in entries]
    at = stepping(lambda version: replay(TableDecider(), table.id, stored))
    for entry in entries:
        events = entry_view(game, entry, viewer, names, profile, at).events
        for number, event in enumerate(events):
            yield f"{'' if number else entry.version:>5}  {event['text']}"
    if until == table.version:
        yield from _ranking(table, names)


def _ranking(table: Table, names: Sequence[str]) -> Iterator[str]:
    if table.result:
        yield ""
        for seat in sorted(table.result.seats, key=lambda seat: seat.rank):
            parts = ", ".join(f"{_part(table.game, id)} {n}" for id, n in seat.breakdown.items())
            yield f"{seat.rank:>4}.  {names[seat.seat]}: {seat.score} ({parts})"


def _part(game: AnyGame, id: str) -> str:
    """In English a part of the score goes by its id."""
    name = game.score_parts.get(id)
    return id if name is None or current_language().is_english else game.translate(name)
