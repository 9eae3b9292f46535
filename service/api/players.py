"""Signing up, and a player's profile."""

import os

from marshmallow import Schema, fields, validate
from msgspec import Struct

from events.entries import SECRET_BYTES
from events.ids import new_id
from events.refusals import Conflict, Forbidden, NotFound
from events.times import SECOND, now, rfc3339
from hosting.names import MAX_NAME, InvalidName, clean_name
from hosting.players.accounts import LinkPlayer, account_id
from hosting.players.decider import ChangeProfile, Erase, Player, SignUp
from hosting.players.tokens import mint
from projections.table_views import Time
from service.api.departure import depart
from service.api.tokens import TokenWasRevoked, issue_token
from service.http.calls import Call
from service.http.inputs import Flag, about
from service.http.routing import Access, Routes

routes = Routes("Players")

SHORTEST_SECRET_KEY = 16
RETRY_WINDOW = 24 * 3600 * SECOND


class SignUpClosed(Forbidden):
    """This service's players are made by its operator."""


class AlreadySignedUp(Conflict):
    """The key has made a player, whose token cannot be given again."""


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


class NewPlayer(Schema):
    name = fields.String(required=True, validate=validate.Length(min=1), metadata=_NAME)
    outside_bot = Flag(load_default=False, metadata=_OUTSIDE_BOT)


class ProfileChange(Schema):
    name = fields.String(validate=validate.Length(min=1), metadata=_NAME)
    outside_bot = Flag(metadata=_OUTSIDE_BOT)


class OperatorsPlayer(NewPlayer):
    user_id = fields.String(
        required=True, validate=validate.Length(1, 255), metadata=about("The app's own id.")
    )


@routes.post(
    "/v1/players",
    body=NewPlayer(),
    status=201,
    idempotent=True,
    refuses=(InvalidName, SignUpClosed, AlreadySignedUp),
)
def create_player(call: Call) -> SignedUp:
    """Sign up.

    A retry gets the same token only from the same address, within a day, and with an
    Idempotency-Key of at least 16 characters. Make the key random, since it stands for the token.
    """
    if not call.services.settings.open_sign_up:
        raise SignUpClosed("open sign-up is closed; sign in through the operator's own app")
    call.limits.count_sign_up()
    name, id = clean_name(call.body["name"]), call.new_id("player")
    secret, nonce = os.urandom(SECRET_BYTES), call.key or new_id()
    command = SignUp(name, call.body["outside_bot"], mint(id, secret, nonce)[1])
    moment = call.stores.players.execute(id, command, id, request=call.request, secret=secret)
    player = moment.state
    token, kept = mint(id, moment.secret, nonce)
    is_guessable = len(nonce) < SHORTEST_SECRET_KEY or now() > player.created_at + RETRY_WINDOW
    if moment.secret != secret and (is_guessable or kept.digest not in player.tokens):
        raise AlreadySignedUp("this Idempotency-Key has been used; send a new, random one")
    return SignedUp(id, player.name, player.outside_bot, token)


@routes.get("/v1/players/{id}", refuses=(NotFound,))
def get_player(call: Call, id: str) -> Profile:
    """Get a player's profile."""
    return _profile(call.stores.players.load(id).state)


@routes.get("/v1/me", access=Access.PLAYER)
def get_me(call: Call) -> Profile:
    """Get the caller's profile."""
    return get_player(call, call.me)


@routes.patch("/v1/me", access=Access.PLAYER, body=ProfileChange(), refuses=(InvalidName,))
def change_me(call: Call) -> Profile:
    """Rename the caller, or mark them as an outside bot."""
    name = clean_name(call.body["name"]) if "name" in call.body else None
    call.limits.count_change(call.me)
    change = ChangeProfile(name, call.body.get("outside_bot"))
    return _profile(call.stores.players.execute(call.me, change, call.me).state)


@routes.delete("/v1/me", access=Access.PLAYER, status=204)
def erase_me(call: Call) -> None:
    """Erase the caller's names and tokens for good.

    They first drop out of their tournaments, cancel or leave their open tables, and resign their
    games in play. Their games stay, under the id alone, and still verify.
    """
    depart(call.stores, call.me)
    call.stores.players.execute(call.me, Erase(), call.me)


@routes.post(
    "/v1/operator/players",
    access=Access.OPERATOR,
    body=OperatorsPlayer(),
    status=201,
    idempotent=True,
    refuses=(InvalidName, TokenWasRevoked),
)
def sign_in_user(call: Call) -> SignedUp:
    """Get a new token for one of an app's own users.

    The first call for a `user_id` makes its player; later ones leave the profile as it is.
    The player's oldest token is revoked when they have too many.
    """
    stores, account = call.stores, account_id(call.body["user_id"])
    sign_up = SignUp(clean_name(call.body["name"]), call.body["outside_bot"])
    call.claim_key()
    erased = None
    while True:
        id = stores.accounts.execute(account, LinkPlayer(new_id(), replaces=erased)).state
        player = stores.players.execute(id, sign_up).state
        if not player.erased:
            token, _ = issue_token(call, id, make_room=True)
            return SignedUp(id, player.name, player.outside_bot, token)
        erased = id


def _profile(player: Player) -> Profile:
    created_at = rfc3339(player.created_at)
    return Profile(player.id, player.name, player.outside_bot, player.erased, created_at)
