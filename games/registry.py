"""The games that this installation knows: the built-in ones, and other packages' entry points."""

from functools import cache
from importlib.metadata import entry_points

from games.protocol import AnyGame
from games.secrecy import secrets_of
from languages import _

ENTRY_POINT_GROUP = "sobremesa.games"


class UnknownGame(LookupError):
    """No such game, or no such version of its rules, is installed."""


@cache
def _installed() -> dict[tuple[str, int], type[AnyGame]]:
    """Every version of every game's rules, the oldest first."""
    games: dict[tuple[str, int], type[AnyGame]] = {}
    for point in entry_points(group=ENTRY_POINT_GROUP):
        game = point.load()
        for event_type in game.event_types:
            secrets_of(event_type)
        if games.setdefault((game.id, game.rules_version), game) is not game:
            raise ImportError(
                f"{point.value} is a second version {game.rules_version} of {game.id}; "
                "give it another id or rules_version"
            )
    return dict(sorted(games.items()))


@cache
def registered_games() -> dict[str, type[AnyGame]]:
    """The newest rules of each game, by id."""
    return {game.id: game for game in _installed().values()}


def find_game(game_id: str, rules_version: int | None = None) -> type[AnyGame]:
    """A game's newest rules, or the version that a log pinned."""
    games = registered_games()
    if game_id not in games:
        parts = {"game": repr(game_id), "games": ", ".join(games)}
        raise UnknownGame(_("there is no game {game}; the games are {games}", **parts))
    if rules_version is None:
        return games[game_id]
    if (game_id, rules_version) not in _installed():
        raise UnknownGame(
            _(
                "version {version} of the rules of {game} is not installed",
                version=rules_version,
                game=game_id,
            )
        )
    return _installed()[game_id, rules_version]
