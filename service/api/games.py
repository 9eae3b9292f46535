"""The games on offer, with what a client needs to show them."""

from typing import Annotated, Any

import msgspec
from marshmallow import fields
from msgspec import Struct

from bots.roster import BOT_NAMES, bots_for
from events.refusals import NotFound
from games.cards.naming import named
from games.protocol import AnyGame
from games.registry import UnknownGame, find_game, registered_games
from games.shapes import STAND_IN, BadSetup
from languages import _
from projections.table_views import per_game
from service.api.game_options import option_schemas
from service.http.calls import Call
from service.http.forms import (
    Query,
    default,
)
from service.http.inputs import PageQuery, about
from service.http.routing import Routes
from stores.read_model import Page

routes = Routes("Games")


class CardSetName(Struct):
    """A card set. A table picks it by giving `id` as its `card_set` option."""

    id: str
    name: str
    note: str


class OrderName(Struct):
    """A standing order that a seat may set. It answers prompts of one `kind`."""

    id: str
    kind: str
    text: str


class GameSummary(Struct):
    """`options` gives each option's JSON Schema, with its default and a `title`. One that is a
    choice also has `value_names`, a name for each value.

    `bot_names` has a name for each of `bots`, and `score_parts` one for each key of a result's
    `breakdown`, as far as the game gives them.
    """

    id: str
    title: str
    min_seats: int
    max_seats: int
    bots: tuple[str, ...]
    options: dict[str, Any]
    card_sets: list[CardSetName]
    standing_orders: list[OrderName]
    bot_names: dict[str, str]
    score_parts: dict[str, str]


class GameDetail(GameSummary):
    """`summary` is the rules in a few paragraphs."""

    rules_version: int
    summary: tuple[str, ...]
    cards: Annotated[Any, per_game("cards")]


class GameQuery(Query):
    card_set = default(fields.String(metadata=about("Whose cards to give.")), STAND_IN)


@routes.get("/v1/games")
def list_games(call: Call, query: PageQuery) -> Page[GameSummary]:
    """List the games, with their seat ranges, options and bots."""
    later = [game for id, game in registered_games().items() if id > (query.cursor or "")]
    shown = later[: query.limit]
    items = [_summary(call, game) for game in shown]
    return Page(items, shown[-1].id if len(later) > len(shown) else None)


@routes.get("/v1/games/{game}", refuses=(NotFound,))
def get_game(call: Call, game: str, query: GameQuery) -> GameDetail:
    """Get a game's rules summary, options and cards."""
    found = known_game(game)
    try:
        cards = call.cards.find(game, query.card_set)
    except BadSetup as error:
        raise NotFound(str(error)) from error
    summary = msgspec.structs.asdict(_summary(call, found))
    return GameDetail(
        **summary,
        rules_version=found.rules_version,
        summary=tuple(map(found.translate, found.summary)),
        cards=named(found, cards),
    )


def known_game(game_id: str) -> type[AnyGame]:
    try:
        return find_game(game_id)
    except UnknownGame as error:
        raise NotFound(str(error)) from error


def _summary(call: Call, game: type[AnyGame]) -> GameSummary:
    sets = {id: named(game, cards) for id, cards in call.cards.sets(game.id).items()}
    bots = bots_for(game.id)
    return GameSummary(
        id=game.id,
        title=game.translate(game.title),
        min_seats=game.min_seats,
        max_seats=game.max_seats,
        bots=bots,
        options=option_schemas(game),
        card_sets=[CardSetName(id, cards.name, cards.note) for id, cards in sets.items()],
        standing_orders=[
            OrderName(order.id, order.kind, game.translate(order.text))
            for order in game.standing_orders
        ],
        bot_names={bot: _(BOT_NAMES[bot]) for bot in bots},
        score_parts={part: game.translate(name) for part, name in game.score_parts.items()},
    )
