"""Make a sign-in code on one device, and trade it for a token on another."""

from collections.abc import Callable

from msgspec.structs import replace

from events.ids import new_id
from events.refusals import Conflict
from events.times import now
from hosting.players.codes import HeldCode, SignInCodeKind, mint_code, read_code
from hosting.players.commands import IssueCode, UseCode
from hosting.players.decider import BadSignInCode, Banned, Player
from hosting.players.tokens import digest_of, mint
from languages import _
from usecases.context import Context
from usecases.players import SHORTEST_SECRET_KEY, SignUpClosed, TokenWasRevoked


class SignInCodeSpent(Conflict):
    """The code that this key made no longer works."""


def issue_code(
    context: Context, kind: SignInCodeKind, label: str, made_with: str
) -> tuple[str, HeldCode]:
    """A new code for the caller, or for a retry, the same one."""
    if kind is SignInCodeKind.RECOVERY and not context.policy.open_sign_up:
        raise SignUpClosed(_("this service has no recovery codes; sign in through its own app"))
    players, me, retry = context.stores.players, context.me, context.retry
    nonce = retry.key if retry else new_id()
    text, code = mint_code(me, players.load(me).secret, nonce, kind, label, made_with)
    player = players.execute(me, IssueCode(code), me, request=context.request).state
    if (held := player.codes_at(now()).get(code.digest)) is None:
        raise SignInCodeSpent(_("the code that this Idempotency-Key made is spent; use a new key"))
    return text, held


def use_code(
    context: Context, typed: str, label: str, *, dry_run: bool, count: Callable[[str], None]
) -> tuple[Player, str | None]:
    """The code's player, and a token for them. `count` is told of the player before they change.

    A retry gets the same token from any address, since a phone may change network meanwhile.
    """
    players, retry = context.stores.players, context.retry
    read = read_code(typed)
    moment = players.find(read[0]) if read else None
    if read is None or moment is None:
        raise BadSignInCode
    player, digest = moment.state, digest_of(read[1])
    key = retry.key if retry and len(retry.key) >= SHORTEST_SECRET_KEY else new_id()
    text, token = mint(player.id, moment.secret, f"{read[1]} {key}", label)
    if digest not in player.codes_at(now()) and token.digest not in player.tokens:
        raise BadSignInCode
    if player.banned:
        raise Banned
    if dry_run:
        return player, None
    count(player.id)
    # The log remembers the request, so that a late retry cannot bring a revoked token back.
    request = context.request and replace(context.request, key=token.id)
    player = players.execute(player.id, UseCode(digest, token), player.id, request=request).state
    if token.digest not in player.tokens:
        raise TokenWasRevoked(
            _("the token that this Idempotency-Key made is revoked; use a new key")
        )
    return player, text
