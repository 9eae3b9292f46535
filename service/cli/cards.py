"""`sobremesa cards`: start a card set, check it, and see what a folder offers."""

from pathlib import Path

import click

from games.cards.files import FaultyCards, UnreadableCards, read_card_file
from games.cards.library import CardLibrary
from games.registry import UnknownGame, find_game, registered_games

cards_dir_option = click.option(
    "--cards-dir",
    envvar="SOBREMESA_CARDS_DIR",
    show_envvar=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of card sets, one TOML file each.",
)


@click.group("cards")
def command() -> None:
    """Write and check card sets."""


@command.command("stand-in")
@click.argument("game_id", metavar="GAME")
def stand_in(game_id: str) -> None:
    """Print the set that ships with a game, to start your own from."""
    try:
        game = find_game(game_id)
    except UnknownGame as error:
        raise click.UsageError(str(error)) from error
    click.echo(game.stand_in_cards.read_bytes(), nl=False)


@command.command()
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
def check(files: tuple[Path, ...]) -> None:
    """Name the place and cause of each fault.

    Exits 0 if every set is playable, 1 if one is not, and 2 if a file cannot be opened.
    """
    status = 0
    for file in files:
        try:
            cards = read_card_file(file)
        except FaultyCards as error:
            click.echo(error)
            status = max(status, 2 if isinstance(error, UnreadableCards) else 1)
        else:
            click.echo(f'{file}: "{cards.name}" is a playable set for {cards.game}')
    raise SystemExit(status)


@command.command("list")
@cards_dir_option
def list_sets(cards_dir: Path | None) -> None:
    """Show the sets that a table may pick, and the files that are left out."""
    library = CardLibrary(cards_dir)
    for game_id in registered_games():
        for name, cards in library.sets(game_id).items():
            click.echo(f"{game_id}\t{name}\t{cards.name}")
    faults = library.faults()
    for fault in faults:
        click.echo(fault, err=True)
    raise SystemExit(1 if faults else 0)
