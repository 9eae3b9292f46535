"""Making a player, and giving them a token."""

import os

from events.entries import SECRET_BYTES
from events.ids import new_id
from events.refusals import Conflict, Forbidden
from events.times import SECOND, now
from hosting.players.accounts import LinkPlayer, account_id
from hosting.players.commands import IssueToken, SetUserId, SignUp
from hosting.players.decider import Banned, HeldToken, Player
from hosting.players.tokens import mint
from languages import _
from usecases.context import Context

SHORTEST_SECRET_KEY = 16
RETRY_WINDOW = 24 * 3600 * SECOND


class SignUpClosed(Forbidden):
    """This service's players are made by its operator."""


class AlreadySignedUp(Conflict):
    """The key has made a player, whose token cannot be given again."""


class TokenWasRevoked(Conflict):
    """The token that this key made has since been revoked."""


def sign_up(context: Context, name: str, outside_bot: bool) -> tuple[Player, str]:
    """A new player and their token. A retry gets both again, if its key is hard to guess."""
    id, secret = context.new_id("player"), os.urandom(SECRET_BYTES)
    nonce = context.retry.key if context.retry else new_id()
    command = SignUp(name, outside_bot, mint(id, secret, nonce)[1])
    moment = context.stores.players.execute(id, command, id, request=context.request, secret=secret)
    player = moment.state
    token, kept = mint(id, moment.secret, nonce)
    is_guessable = len(nonce) < SHORTEST_SECRET_KEY or now() > player.created_at + RETRY_WINDOW
    if moment.secret != secret and (is_guessable or kept.digest not in player.tokens):
        raise AlreadySignedUp(_("this Idempotency-Key has been used; send a new, random one"))
    return player, token


def sign_in(context: Context, user_id: str, name: str, outside_bot: bool) -> tuple[Player, str]:
    """The player of one of the operator's users, and a new token. An erased one is replaced."""
    stores, account = context.stores, account_id(user_id)
    if context.retry:
        context.retry.claim(stores.redis)
    erased = None
    while True:
        id = stores.accounts.execute(account, LinkPlayer(new_id(), replaces=erased)).state
        player = stores.players.execute(id, SignUp(name, outside_bot)).state
        if player.banned:
            raise Banned(_("this user's player, {id}, is banned", id=id))
        if not player.erased:
            if player.user_id is None:
                stores.players.execute(id, SetUserId(user_id))
            return player, issue_token(context, id, make_room=True)[0]
        erased = id


def issue_token(
    context: Context, player: str, label: str = "", make_room: bool = False
) -> tuple[str, HeldToken]:
    """A new token for a player, or for a retry, the same one."""
    players, retry = context.stores.players, context.retry
    nonce = " ".join((*retry.scope, retry.key)) if retry else new_id()
    text, token = mint(player, players.load(player).secret, nonce, label)
    moment = players.execute(
        player, IssueToken(token, make_room), context.player, request=context.request
    )
    if token.digest not in moment.state.tokens:
        raise TokenWasRevoked(
            _("the token that this Idempotency-Key made is revoked; use a new key")
        )
    return text, moment.state.tokens[token.digest]
