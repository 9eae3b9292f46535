"""`sobremesa check-game`: run the tests in `game_suite` on one installed game."""

from importlib.resources import files
from typing import Any

import click

from bots.tactics import tactics_type
from games.registry import UnknownGame, find_game


@click.command("check-game", context_settings={"ignore_unknown_options": True})
@click.argument("game_id", metavar="ID")
@click.option("--long", is_flag=True, help="Run the long checks instead: 10,000 random games.")
@click.argument("pytest_options", nargs=-1, type=click.UNPROCESSED)
def command(game_id: str, long: bool, pytest_options: tuple[str, ...]) -> None:
    """Test an installed game's rules, secrecy and bots.

    Exits 1 if a test fails. Options after the id, such as -x or -k secrecy, go to pytest.
    """
    import pytest  # Only here, since `sobremesa --help` imports every command.

    try:
        game = find_game(game_id)
    except UnknownGame as error:
        raise click.UsageError(f"{error}. Install your game's package beside Sobremesa.") from error
    if tactics_type(game.id) is None:
        click.echo(f"{game.id} registers no tactics, so the bots' tests are left out.")

    class OneGame:
        def pytest_collection_modifyitems(self, items: list[Any]) -> None:
            items[:] = [item for item in items if item.callspec.params["kind"] is game]

    suite = files("game_suite")
    arguments = [str(suite), "-c", str(suite / "check_game.ini"), "-q"]
    arguments += ["-m", "long" if long else "not long", *pytest_options]
    raise SystemExit(int(pytest.main(arguments, plugins=[OneGame()])))
