"""Signing up, and a player's profile."""

from flask import Response
from marshmallow import fields, validate
from msgspec import Struct

from events.refusals import NotFound
from events.times import rfc3339
from hosting.names import MAX_NAME, InvalidName, clean_name
from hosting.players.commands import ChangeProfile
from hosting.players.decider import NameLocked, Player
from languages import _
from projections.names import shown_name
from projections.table_views import Time
from service.http.calls import Call
from service.http.forms import Form, default, optional, required
from service.http.inputs import Flag, about
from service.http.routing import JSON, Access, Routes
from usecases.erasure import erase_player
from usecases.export import PlayerExport, export_json
from usecases.players import AlreadySignedUp, SignUpClosed, TokenWasRevoked, sign_in, sign_up

routes = Routes("Players")


class Profile(Struct):
    """`outside_bot` marks a player that is a program."""

    id: str
    name: str
    outside_bot: bool
    erased: bool
    created_at: Time


class SignedUp(Struct):
    """Keep the token: only its digest is stored."""

    id: str
    name: str
    outside_bot: bool
    token: str


_NAME = about(f"Up to {MAX_NAME} characters, in any script.", examples=["Ana"])
_OUTSIDE_BOT = about("Marks a player that is a program.")


class NewPlayer(Form):
    name = required(fields.String(validate=validate.Length(min=1), metadata=_NAME))
    outside_bot = default(Flag(metadata=_OUTSIDE_BOT), False)


class ProfileChange(Form):
    name = optional(fields.String(validate=validate.Length(min=1), metadata=_NAME))
    outside_bot = optional(Flag(metadata=_OUTSIDE_BOT))


class OperatorsPlayer(NewPlayer):
    user_id = required(
        fields.String(validate=validate.Length(1, 255), metadata=about("The app's own id."))
    )


@routes.post(
    "/v1/players",
    status=201,
    idempotent=True,
    refuses=(InvalidName, SignUpClosed, AlreadySignedUp),
)
def create_player(call: Call, body: NewPlayer) -> SignedUp:
    """Sign up.

    A retry gets the same token only from the same address, within a day, and with an
    Idempotency-Key of at least 16 characters. Make the key random, since it stands for the token.
    """
    if not call.policy.open_sign_up:
        raise SignUpClosed(_("open sign-up is closed; sign in through the operator's own app"))
    call.limits.count_sign_up()
    return _signed_up(*sign_up(call, clean_name(body.name), body.outside_bot))


@routes.get("/v1/players/{id}", refuses=(NotFound,))
def get_player(call: Call, id: str) -> Profile:
    """Get a player's profile."""
    return _profile(call.stores.players.load(id).state)


@routes.get("/v1/me", access=Access.PLAYER)
def get_me(call: Call) -> Profile:
    """Get the caller's profile."""
    return get_player(call, call.me)


@routes.patch("/v1/me", access=Access.PLAYER, refuses=(InvalidName, NameLocked))
def change_me(call: Call, body: ProfileChange) -> Profile:
    """Rename the caller, or mark them as an outside bot."""
    name = None if body.name is None else clean_name(body.name)
    call.limits.count_change(call.me)
    change = ChangeProfile(name, body.outside_bot)
    return _profile(call.stores.players.execute(call.me, change, call.me).state)


@routes.get("/v1/me/export", access=Access.PLAYER, reply=PlayerExport)
def export_me(call: Call) -> Response:
    """Get all that is kept about the caller."""
    call.limits.count_export(call.me)
    return export_reply(call, call.me)


@routes.delete("/v1/me", access=Access.PLAYER, status=204)
def erase_me(call: Call) -> None:
    """Erase the caller's names, user id and tokens for good.

    They first drop out of their tournaments, cancel or leave their open tables, and resign their
    games in play. Their games stay, under the id alone, and still verify.
    """
    erase_player(call.stores, call.me)


@routes.post(
    "/v1/operator/players",
    access=Access.OPERATOR,
    status=201,
    idempotent=True,
    refuses=(InvalidName, TokenWasRevoked),
)
def sign_in_user(call: Call, body: OperatorsPlayer) -> SignedUp:
    """Get a new token for one of an app's own users.

    The first call for a `user_id` makes its player; later ones leave the profile as it is.
    The player's oldest token is revoked when they have too many.
    """
    return _signed_up(*sign_in(call, body.user_id, clean_name(body.name), body.outside_bot))


def export_reply(call: Call, id: str) -> Response:
    pieces = export_json(call.stores, id)
    disposition = f'attachment; filename="player-{id}.json"'  # untranslated: a header.
    return Response(pieces, content_type=JSON, headers={"Content-Disposition": disposition})


def _signed_up(player: Player, token: str) -> SignedUp:
    return SignedUp(player.id, player.name, player.outside_bot, token)


def _profile(player: Player) -> Profile:
    created_at = rfc3339(player.created_at)
    return Profile(player.id, shown_name(player), player.outside_bot, player.erased, created_at)
