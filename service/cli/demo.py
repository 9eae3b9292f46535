"""`sobremesa demo`: a game or a tournament on a service whose data is thrown away."""

import click

from games.registry import UnknownGame, find_game, registered_games
from service.processes import CannotStart
from service.processes.temporary import temporary_service


@click.command("demo")
@click.option("--game", "game_id", metavar="G", help="The game's id.  [default: the first]")
@click.option("--tournament", is_flag=True, help="Run a tournament of bots instead.")
def command(game_id: str | None, tournament: bool) -> None:
    """Start a throwaway service, and narrate a game on it. Your own data is left alone."""
    from service.cli.demo_game import tell_game
    from service.cli.demo_tournament import tell_tournament

    try:
        game = find_game(game_id or next(iter(registered_games())))
        with temporary_service(api_processes=1) as url:
            (tell_tournament if tournament else tell_game)(url, game.id)
    except UnknownGame as error:
        raise click.UsageError(str(error)) from error
    except CannotStart as error:
        raise click.ClickException(str(error)) from error
