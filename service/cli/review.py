"""`sobremesa review`: evidence for a judge, from records, with no server and no Redis."""

import json
from collections.abc import Iterator, Sequence

import click
import msgspec
from msgspec import Struct

from events.entries import Entry
from events.moments import Stored, replay
from hosting.records.faults import Unreadable, Unsound
from hosting.records.files import read_record
from hosting.records.logs import Document, names_in
from hosting.records.verdicts import Verdict, check_record, tables_in
from hosting.tables.decider import TableDecider
from projections.names import bot_name
from review.report import report_of
from review.tables import TableReview, review_table
from review.turning_points import TURNING_POINTS
from service.cli.parallel import in_processes
from service.cli.review_text import report_lines
from service.cli.terminal import progress, say
from service.cli.verify import EXIT_CODES


class _File(Struct, frozen=True):
    file: str
    verdict: Verdict
    reason: str | None = None


class _Game(Struct, frozen=True):
    """A table's record, kept as JSON, since a tournament has too many to hold parsed."""

    record: bytes
    receipt: str
    players: dict[str, str]


@click.command("review")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--table", "table_id", metavar="ID", help="Review only this game.")
@click.option("--player", metavar="NAME", help="Review only the games of this player, or id.")
@click.option(
    "--top",
    type=click.IntRange(1),
    default=TURNING_POINTS,
    show_default=True,
    help="How many rows each ranking shows. JSON has them all.",
)
@click.option("--jobs", type=click.IntRange(1), help="How many processes.  [default: one a core]")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
def command(
    files: Sequence[str],
    table_id: str | None,
    player: str | None,
    top: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Show a judge the evidence in records of tables or tournaments. It gives no verdict.

    A game takes some seconds. A FILE of - is standard input. A file that is not sound is left out,
    and the command then exits as `verify` does.
    """
    games: dict[str, _Game] = {}
    read = [_read(path, games) for path in files]
    chosen = [
        game.record
        for id, game in games.items()
        if table_id in (None, id) and (player is None or _has_player(game, player))
    ]
    faulty = [file for file in read if file.verdict is not Verdict.SOUND]
    if not (chosen or faulty) and (table_id or player):
        raise click.UsageError("no game in these records fits --table and --player")
    report = report_of(list(_reviews(chosen, jobs)))
    if as_json:
        print(json.dumps({"files": msgspec.to_builtins(read)} | msgspec.to_builtins(report)))
    else:
        for file in faulty:
            say(f"{file.file}: {file.verdict}, so it is left out: {file.reason!s:.400}")
        if report.tables:
            for line in report_lines(report, top):
                say(line)
        elif not faulty:
            say("There is no game to review in which cards were dealt.")
    raise SystemExit(max(EXIT_CODES[file.verdict] for file in read))


def _read(path: str, games: dict[str, _Game]) -> _File:
    """Add the file's games, or none of them. One that another file has too counts once."""
    try:
        with click.open_file(path, "rb") as source:
            record = read_record(source)
        check_record(record)
    except Unsound as fault:
        return _File(path, Verdict.UNSOUND, str(fault))
    except Unreadable as fault:
        return _File(path, Verdict.UNREADABLE, str(fault))
    except OSError as error:
        return _File(path, Verdict.UNREADABLE, error.strerror)
    except MemoryError:
        return _File(path, Verdict.UNREADABLE, "it is too large for this machine")
    tables = [record] if record["record"] == "table" else tables_in(record)
    found = {table["id"]: _game(table) for table in tables}
    for id, game in found.items():
        if games.get(id, game).receipt != game.receipt:
            return _File(path, Verdict.UNSOUND, f"an earlier file has another log of table {id}")
    games |= found
    return _File(path, Verdict.SOUND)


def _game(table: Document) -> _Game:
    name_of = names_in(table)
    players = {seat["player"]: name_of(seat["player"]) for seat in table["seats"] if seat["player"]}
    return _Game(msgspec.json.encode(table), table["entries"][-1]["hash"], players)


def _has_player(game: _Game, player: str) -> bool:
    return player in game.players or player.casefold() in map(str.casefold, game.players.values())


def _reviews(records: Sequence[bytes], jobs: int | None) -> Iterator[TableReview]:
    with progress("Reviewing", len(records)) as advance:
        for review in in_processes(_review, records, jobs):
            advance()
            if review:
                yield review


def _review(text: bytes) -> TableReview | None:
    """Of a record that is checked already. None if no cards were dealt."""
    record = msgspec.json.decode(text)
    first, *rest = msgspec.convert(record["entries"], list[Entry])
    log = [Stored(first, bytes.fromhex(record["seed"])), *map(Stored, rest)]
    moments, name_of = list(replay(TableDecider(), record["id"], log)), names_in(record)
    table = moments[-1].state
    if table.state is None:
        return None
    names = [
        name_of(seat.player) if seat.player else bot_name(seat.bot or "", number)
        for number, seat in enumerate(table.seats)
    ]
    return review_table(moments, names)
