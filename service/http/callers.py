"""Who is calling: a token, a ticket in its place, or the operator's key."""

import hmac

from msgspec import Struct

from events.refusals import Forbidden
from events.times import now
from hosting.operator.keys import KEYS_ID, OperatorKeys, key_digest
from hosting.players.decider import Banned, Player
from hosting.players.tokens import digest_of, owner_of, read_ticket
from languages import _
from service.http.problems import Unauthorized
from stores.stores import Stores


class NotOperator(Forbidden):
    """Only the operator's key may do this."""


class Caller(Struct, frozen=True):
    player: str
    digest: str
    """Of the token that they called with."""

    def is_still_valid(self, stores: Stores) -> bool:
        player = stores.player(self.player)
        return player is not None and self.digest in player.tokens and not player.banned

    def require_valid(self, stores: Stores) -> None:
        """Raises what a new request with the same token would get."""
        if not self.is_still_valid(stores):
            player = stores.player(self.player)
            if player and self.digest in player.tokens:
                raise Banned
            raise Unauthorized(_("the token is unknown or revoked"))


def bearer(header: str | None) -> str | None:
    if header is None:
        return None
    scheme, _space, token = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Unauthorized(_("the Authorization header must read: Bearer TOKEN"))
    return token.strip()


def token_caller(stores: Stores, token: str) -> Caller:
    if player := owner_of(token):
        digest = digest_of(token)
        # A token that another process has just issued is not in this one's memory yet, and
        # nor is the lifting of a ban.
        for max_age in (stores.player_max_age, 0):
            moment = stores.players.find(player, max_age)
            if moment and digest in moment.state.tokens and not (max_age and moment.state.banned):
                return _unless_banned(moment.state, digest)
    raise Unauthorized(_("the token is unknown or revoked"))


def ticket_caller(stores: Stores, text: str) -> Caller:
    ticket = read_ticket(text)
    moment = stores.players.find(ticket.player) if ticket else None
    if ticket and moment and ticket.is_signed(text, moment.secret):
        if ticket.expires < now():
            raise Unauthorized(_("the ticket has expired; get another from POST /v1/me/tickets"))
        for digest, held in moment.state.tokens.items():
            if held.token.id == ticket.token_id:
                return _unless_banned(moment.state, digest)
    raise Unauthorized(_("the ticket is unknown, or its token was revoked"))


def working_keys(stores: Stores, key: str | None) -> list[str]:
    """The digests of the operator's keys. `key` is the one in the settings."""
    if not key:
        return []
    moment = stores.operator_keys.find(KEYS_ID)
    return (moment.state if moment else OperatorKeys()).working(key_digest(key))


def require_operator(stores: Stores, key: str | None, token: str | None) -> None:
    if token is None:
        raise Unauthorized(_("send the operator's key as: Authorization: Bearer KEY"))
    if any(hmac.compare_digest(key_digest(token), one) for one in working_keys(stores, key)):
        return
    token_caller(stores, token)
    raise NotOperator(_("this route takes the operator's key, not a player's token"))


def _unless_banned(player: Player, digest: str) -> Caller:
    if player.banned:
        raise Banned
    return Caller(player.id, digest)
