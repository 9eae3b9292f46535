"""Scoreboards, and a player's ratings."""

from msgspec import Struct
from msgspec.structs import asdict

from events.refusals import NotFound
from games.registry import registered_games
from languages import _
from projections.names import shown_name
from projections.projector import wait_for_projections
from projections.ratings import shown
from projections.scoreboards import (
    RATING_CHANGES,
    TALLIES,
    RatingChange,
    Tally,
    board_index,
    history_index,
    tally_id,
)
from service.api.games import known_game
from service.http.calls import Call
from service.http.inputs import PageQuery
from service.http.routing import Routes
from stores.read_model import Generation, Page
from stores.writes import public

routes = Routes("Scoreboards")


class ScoreboardRow(Struct):
    """A shared first place is a win. A game is rated only if no house bot had a seat.

    A game that ended before each seat had had a turn is not rated, and is nobody's win.
    """

    position: int
    player: str
    name: str
    outside_bot: bool
    games: int
    wins: int
    average_score: float
    rating: int
    rated_games: int


class GameScores(ScoreboardRow):
    """A player's row of one game's scoreboard."""

    game: str


@routes.get("/v1/scoreboards/{game}", refuses=(NotFound,))
def get_scoreboard(call: Call, game: str, query: PageQuery) -> Page[ScoreboardRow]:
    """List a game's players, by rating and then by wins. Those with no rated game come last."""
    model = _read_model(call, game)

    def keep(tally: Tally) -> bool:
        """The projectors take an erased player off the list, but may be behind."""
        return not _is_erased(call, tally.player)

    page = model.page(
        board_index(game), TALLIES, Tally, keep=keep, limit=query.limit, cursor=query.cursor
    )
    first = _position(model, game, page.items[0]) if page.items else 1
    return Page([_row(call, *row) for row in enumerate(page.items, first)], page.next)


@routes.get("/v1/scoreboards/{game}/players/{id}", refuses=(NotFound,))
def get_scoreboard_row(call: Call, game: str, id: str) -> ScoreboardRow:
    """Get one player's row of a scoreboard."""
    model = _read_model(call, game)
    (tally,) = model.documents(TALLIES, [tally_id(game, id)], Tally)
    if _is_erased(call, id):
        raise NotFound(_("that player was erased, and is on no scoreboard"))
    if tally is None:
        raise NotFound(_("that player has finished no game of {game}", game=game))
    return _row(call, _position(model, game, tally), tally)


@routes.get("/v1/players/{id}/scores", refuses=(NotFound,))
def list_player_scores(call: Call, id: str, query: PageQuery) -> Page[GameScores]:
    """List a player's row of each scoreboard that they are on."""
    if call.stores.players.load(id).state.erased:
        return Page([], None)
    wait_for_projections(call.stores)
    model = call.stores.read_model.live()
    games = sorted(game for game in registered_games() if game > (query.cursor or ""))
    tallies = model.documents(TALLIES, [tally_id(game, id) for game in games], Tally)
    rows = [
        GameScores(**asdict(_row(call, _position(model, game, tally), tally)), game=game)
        for game, tally in zip(games, tallies, strict=True)
        if tally
    ]
    page = rows[: query.limit]
    return Page(page, page[-1].game if len(rows) > len(page) else None)


@routes.get("/v1/scoreboards/{game}/players/{id}/history", refuses=(NotFound,))
def list_rating_changes(call: Call, game: str, id: str, query: PageQuery) -> Page[RatingChange]:
    """List a player's rating after each rated game, newest first.

    Games at private tables are listed only for the player themself.
    """
    call.stores.players.load(id)
    model, index = _read_model(call, game), history_index(game, id)
    index = index if call.player == id else public(index)
    return model.page(index, RATING_CHANGES, RatingChange, limit=query.limit, cursor=query.cursor)


def _read_model(call: Call, game: str) -> Generation:
    known_game(game)
    wait_for_projections(call.stores)
    return call.stores.read_model.live()


def _is_erased(call: Call, id: str) -> bool:
    player = call.stores.player(id)
    return bool(player and player.erased)


def _position(model: Generation, game: str, tally: Tally) -> int:
    return 1 + model.count(board_index(game), f"{tally.order} {tally_id(game, tally.player)}")


def _row(call: Call, position: int, tally: Tally) -> ScoreboardRow:
    player = call.stores.player(tally.player)
    return ScoreboardRow(
        position,
        tally.player,
        shown_name(player),
        bool(player and player.outside_bot),
        tally.games,
        tally.wins,
        round(tally.points / tally.games, 2),
        shown(tally.rating),
        tally.rated_games,
    )
