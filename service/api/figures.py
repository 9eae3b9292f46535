"""A player's figures in each game: places, and head to head."""

from marshmallow import fields
from msgspec import Struct

from events.refusals import NotFound
from games.registry import registered_games
from projections.figures import PLACES, Counts, meetings_of, opponents_indexes, places_id
from projections.names import shown_name_of
from projections.projector import wait_for_projections
from service.api.games import known_game
from service.http.calls import Call
from service.http.forms import optional
from service.http.inputs import PageQuery, about
from service.http.routing import Routes
from stores.read_model import Generation, Page

routes = Routes("Scoreboards")


class GameFigures(Struct):
    """`places` counts the first places, then the second, and so on to the lowest that they had."""

    game: str
    games: int
    places: tuple[int, ...]


class HeadToHead(Struct):
    """In how many of their games together the player was placed ahead of, level with or behind."""

    opponent: str
    name: str
    games: int
    ahead: int
    level: int
    behind: int


class HeadToHeadQuery(PageQuery):
    opponent = optional(fields.String(metadata=about("Only this player's row.")))


@routes.get("/v1/players/{id}/figures", refuses=(NotFound,))
def list_figures(call: Call, id: str, query: PageQuery) -> Page[GameFigures]:
    """List a player's places in each game that they have played.

    Games at private tables count only when the player themself asks. A game that ended before
    each seat had had a turn does not count.
    """
    games = [game for game in registered_games() if game > (query.cursor or "")]
    found = _read_model(call, id).documents(PLACES, [places_id(game, id) for game in games], Counts)
    places = {game: _shown(call, id, one) for game, one in zip(games, found, strict=True) if one}
    rows = [GameFigures(game, sum(each), each) for game, each in places.items() if each]
    shown = rows[: query.limit]
    return Page(shown, shown[-1].game if len(rows) > len(shown) else None)


@routes.get("/v1/players/{id}/head-to-head/{game}", refuses=(NotFound,))
def list_head_to_head(call: Call, id: str, game: str, query: HeadToHeadQuery) -> Page[HeadToHead]:
    """List how a player has done against each opponent in a game, the most met first.

    The same games count as in their figures. House bots are not listed.
    """
    known_game(game)
    model, meetings = _read_model(call, id), meetings_of(game, id)
    if query.opponent is None:
        indexes = opponents_indexes(game, id, own=call.player == id)
        page = model.page_with_ids(
            indexes, meetings, Counts, limit=query.limit, cursor=query.cursor
        )
    else:
        (met,) = model.documents(meetings, [query.opponent], Counts)
        page = Page([(query.opponent, met)] if met and _shown(call, id, met) else [], None)
    return Page([_head_to_head(call, id, *row) for row in page.items], page.next)


def _read_model(call: Call, player: str) -> Generation:
    call.stores.players.load(player)
    wait_for_projections(call.stores)
    return call.stores.read_model.live()


def _shown(call: Call, player: str, counts: Counts) -> tuple[int, ...]:
    return counts.every if call.player == player else counts.public


def _head_to_head(call: Call, player: str, opponent: str, counts: Counts) -> HeadToHead:
    ahead, level, behind = (*_shown(call, player, counts), 0, 0, 0)[:3]
    name = shown_name_of(call.stores, opponent)
    return HeadToHead(opponent, name, ahead + level + behind, ahead, level, behind)
