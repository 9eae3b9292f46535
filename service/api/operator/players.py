"""The operator finds, changes, exports and erases players."""

from itertools import islice

from flask import Response
from marshmallow import fields, validate

from events.refusals import NotFound
from hosting.names import MAX_NAME, InvalidName, clean_name
from hosting.operator.acts import ActType, Deed
from hosting.players.commands import Moderate
from service.api.operator.reasons import ReasonQuery, WithOptionalReason, WithReason
from service.api.players import export_reply
from service.http.calls import Call
from service.http.forms import optional
from service.http.inputs import Flag, NumberedPageQuery, about
from service.http.routing import Access, Routes
from stores.read_model import Page
from usecases.export import PlayerDetails, PlayerExport, details_of
from usecases.operator import players
from usecases.operator.acts import note_look

routes = Routes("The operator")

_REFUSALS = (NotFound, InvalidName)


class PlayerSearch(NumberedPageQuery):
    user_id = optional(fields.String(metadata=about("The app's own id.", examples=["42"])))
    name = optional(fields.String(metadata=about("The whole name, in any case.")))


class PlayerChange(WithReason):
    name = optional(
        fields.String(
            validate=validate.Length(min=1), metadata=about(f"Up to {MAX_NAME} characters.")
        )
    )
    name_locked = optional(Flag(metadata=about("While true, only the operator can rename them.")))
    banned = optional(Flag(metadata=about("False lifts a ban.")))


@routes.get("/v1/operator/players", access=Access.OPERATOR, refuses=(players.NothingToFind,))
def find_players(call: Call, query: PlayerSearch) -> Page[PlayerDetails]:
    """Find players by `user_id` or by `name`.

    A `user_id` gives the user's player, and then the erased ones that they had before.
    """
    found = players.find_players(call.stores, query.user_id, query.name)
    start = int(query.cursor or 0)
    items = list(map(details_of, islice(found, start, start + query.limit)))
    return Page(items, str(start + query.limit) if next(found, None) else None)


@routes.get("/v1/operator/players/{id}", access=Access.OPERATOR, refuses=(NotFound,))
def get_player_details(call: Call, id: str) -> PlayerDetails:
    """Get a player's user id, and whether they are banned or their name is locked."""
    return details_of(call.stores.players.load(id).state)


@routes.patch(
    "/v1/operator/players/{id}",
    access=Access.OPERATOR,
    idempotent=True,
    refuses=(*_REFUSALS, players.PlayerReplaced),
)
def change_player(call: Call, id: str, body: PlayerChange) -> PlayerDetails:
    """Rename a player, lock their name, ban them, or lift a ban.

    A ban holds on every token and open connection, for a new sign-in under the same `user_id`, and
    after an erasure. The player drops out of their tournaments, leaves their open tables and
    resigns their games. Lifting it makes their tokens work again, and gives no seat back.
    """
    name = None if body.name is None else clean_name(body.name)
    change = Moderate(name, body.name_locked, body.banned)
    return details_of(players.change_player(call, id, change, body.reason))


@routes.delete("/v1/operator/players/{id}", access=Access.OPERATOR, status=204, refuses=_REFUSALS)
def erase_player(call: Call, id: str, query: ReasonQuery, body: WithOptionalReason) -> None:
    """Erase a player's names, user id and tokens for good, as they can themself. A ban stays.

    The reason may be in the query, since not every client can send a body with a DELETE.
    """
    players.erase_player(call.stores, id, body.reason or query.reason)


@routes.get(
    "/v1/operator/players/{id}/export",
    access=Access.OPERATOR,
    reply=PlayerExport,
    refuses=_REFUSALS,
)
def export_player(call: Call, id: str, query: ReasonQuery) -> Response:
    """Get all that is kept about a player. It shows no card of a game in play."""
    call.stores.players.load(id)
    note_look(call, Deed(ActType.EXPORT_PLAYER, id), query.reason)
    return export_reply(call, id)
