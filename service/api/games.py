"""The games on offer, with what a client needs to show them."""

from functools import cache
from typing import Annotated, Any

import msgspec
from marshmallow import fields
from msgspec import Struct

from bots.roster import bots_for
from events.refusals import NotFound
from games.protocol import AnyGame
from games.registry import UnknownGame, find_game, registered_games
from games.shapes import STAND_IN, BadSetup
from projections.table_views import per_game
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
    """`options` gives each option's JSON Schema, with its default."""

    id: str
    title: str
    min_seats: int
    max_seats: int
    bots: tuple[str, ...]
    options: dict[str, Any]
    card_sets: list[CardSetName]
    standing_orders: list[OrderName]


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
        **summary, rules_version=found.rules_version, summary=found.summary, cards=cards
    )


def known_game(game_id: str) -> type[AnyGame]:
    try:
        return find_game(game_id)
    except UnknownGame as error:
        raise NotFound(str(error)) from error


def _summary(call: Call, game: type[AnyGame]) -> GameSummary:
    sets = call.cards.sets(game.id)
    names = [CardSetName(id, cards.name, cards.note) for id, cards in sets.items()]
    seats = (game.min_seats, game.max_seats)
    orders = [OrderName(order.id, order.kind, order.text) for order in game.standing_orders]
    bots = bots_for(game.id)
    return GameSummary(game.id, game.title, *seats, bots, _options(game), names, orders)


@cache
def _options(game: type[AnyGame]) -> dict[str, Any]:
    (root,), parts = msgspec.json.schema_components([game.options_type], ref_template="{name}")

    def whole(schema: Any) -> Any:
        if isinstance(schema, list):
            return [whole(item) for item in schema]
        if not isinstance(schema, dict):
            return schema
        merged = parts[schema["$ref"]] | schema if "$ref" in schema else schema
        return {key: whole(value) for key, value in merged.items() if key != "$ref"}

    defaults = msgspec.to_builtins(game.options_type())
    return {name: s | {"default": defaults[name]} for name, s in whole(root)["properties"].items()}
