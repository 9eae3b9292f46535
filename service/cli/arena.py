"""`sobremesa arena`: bots play each other with no server."""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
import msgspec
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from bots.match import EndlessGame, Match
from bots.match_report import Report, Share, report
from bots.roster import bots_for
from games.cards.files import FaultyCards, read_card_file
from games.cards.library import CardLibrary
from games.codec import read_options
from games.protocol import AnyGame
from games.registry import UnknownGame, find_game
from games.shapes import STAND_IN, BadSetup, CardSet, Options
from service.cli.cards import cards_dir_option
from service.cli.parallel import in_processes

_AT_LEAST_ONE = click.IntRange(min=1)


@click.command("arena")
@click.option("--game", "game_id", required=True, metavar="ID", help="The game to play.")
@click.option("--seats", required=True, metavar="A,B,...", help="A bot for each seat.")
@click.option("--games", type=_AT_LEAST_ONE, default=100, show_default=True, help="How many games.")
@click.option("--seed", type=int, default=0, show_default=True, help="A seed repeats a match.")
@click.option("--jobs", type=_AT_LEAST_ONE, help="How many processes.  [default: one a core]")
@click.option(
    "--option",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    help="One of the game's options. The value is JSON, a word, or words joined by commas.",
)
@click.option(
    "--cards",
    "cards_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Play with the card set in this file.",
)
@cards_dir_option
@click.option("--budget", type=_AT_LEAST_ONE, help="Moves that search may simulate a decision.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")
def command(
    game_id: str,
    seats: str,
    games: int,
    seed: int,
    jobs: int | None,
    settings: tuple[str, ...],
    cards_file: Path | None,
    cards_dir: Path | None,
    budget: int | None,
    as_json: bool,
) -> None:
    """Let bots play each other, seats rotated, and report who wins."""
    try:
        game = find_game(game_id)
        options = _options(game, settings)
        cards = _cards(game, options, cards_file, cards_dir)
        match = Match(game.id, _bots(game, seats), options, cards, seed, budget)
        match.rules()
    except (UnknownGame, BadSetup, FaultyCards) as error:
        raise click.UsageError(str(error)) from error

    start = time.perf_counter()
    progress = Console(stderr=True)
    playing = track(
        in_processes(match.play, range(games), jobs),
        description="Playing",
        total=games,
        console=progress,
        transient=True,
        disable=not progress.is_terminal,
    )
    try:
        outcomes = list(playing)
    except EndlessGame as error:
        raise click.ClickException(str(error)) from error
    result = report(match.bots, outcomes, time.perf_counter() - start)
    if as_json:
        click.echo(msgspec.json.encode(result))
    else:
        _show(result, f"{game.title}, with {cards.name}")


def _bots(game: type[AnyGame], seats: str) -> tuple[str, ...]:
    bots = tuple(name.strip().lower().removeprefix("bot:") for name in seats.split(","))
    able = bots_for(game.id)
    for bot in bots:
        if bot not in able:
            raise BadSetup(f"{game.id} has no bot {bot!r}; it has {', '.join(able)}")
    return bots


def _options(game: type[AnyGame], settings: Sequence[str]) -> Options:
    # Seat 0 starts unless told otherwise, so that the shares by seat show what turn order is worth.
    chosen: dict[str, Any] = {"first_seat": 0}
    fields = {field.name: field for field in msgspec.structs.fields(game.options_type)}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals or name not in fields:
            raise BadSetup(
                f"--option takes NAME=VALUE, not {setting!r}; the names are {', '.join(fields)}"
            )
        chosen[name] = _value(text, fields[name].type)
    return read_options(game, chosen)


def _value(text: str, kind: Any) -> object:
    shape = msgspec.inspect.type_info(kind)
    shape = shape.type if isinstance(shape, msgspec.inspect.Metadata) else shape
    if isinstance(shape, msgspec.inspect.StrType):
        return text
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        if isinstance(shape, msgspec.inspect.CollectionType):
            return [word.strip() for word in text.split(",") if word.strip()]
        return text


def _cards(
    game: type[AnyGame], options: Options, file: Path | None, folder: Path | None
) -> CardSet:
    if file is None:
        return CardLibrary(folder).find(game.id, options.card_set)
    if options.card_set != STAND_IN:
        raise BadSetup("--cards and --option card_set each pick the cards; give one of them")
    cards = read_card_file(file)
    if cards.game != game.id:
        raise BadSetup(f"{file} is a card set for {cards.game}, not {game.id}")
    return cards


def _show(result: Report, title: str) -> None:
    bots = _table("bot", "mean points", "ms a decision")
    for bot in result.seats:
        bots.add_row(bot.bot, *_cells(bot), f"{bot.mean_points:.1f}", f"{bot.ms_per_decision:.2f}")
    seats = _table("seat")
    for seat in result.by_seat:
        seats.add_row(str(seat.seat), *_cells(seat))
    characters = _table("character", "games")
    for role in result.by_character:
        characters.add_row(Text(role.character), *_cells(role), f"{role.games:,}")

    console = Console(highlight=False, markup=False, emoji=False)
    console.print(title, style="bold")
    console.print(
        f"{result.games:,} games and {result.actions:,} actions in {result.seconds:.1f} s\n"
        f"Actions a game: {result.length.shortest:,} to {result.length.longest:,}, "
        f"median {result.length.median:,.0f}. Stalled games: {result.stalled:,}"
    )
    for table in (bots, seats, characters):
        if table.row_count:
            console.print(table)


def _table(subject: str, *more: str) -> Table:
    table = Table(subject)
    for heading in ("win share", "95% interval", *more):
        table.add_column(heading, justify="right")
    return table


def _cells(share: Share) -> tuple[str, str]:
    return f"{share.win_share:.1%}", f"{share.low:.1%} to {share.high:.1%}"
