"""Sign-in codes: for another device, or for when every device is lost."""

from marshmallow import fields, validate
from msgspec import Struct

from events.refusals import NotFound
from events.times import now, rfc3339
from hosting.names import InvalidName
from hosting.players.codes import HeldCode, SignInCodeKind
from hosting.players.commands import RevokeCode
from hosting.players.decider import BadSignInCode
from hosting.players.tokens import id_of
from languages import _
from projections.table_views import Time
from service.api.tokens import NewToken, oldest_first
from service.http.calls import Call
from service.http.forms import Query, default, required
from service.http.inputs import PageQuery, about
from service.http.routing import Access, Routes
from stores.read_model import Page
from usecases.players import SignUpClosed, TokenWasRevoked
from usecases.sign_in_codes import SignInCodeSpent, issue_code, use_code

LONGEST_CODE = 200

routes = Routes("Players")


class SignInCode(Struct):
    """`made_with` is the id of the token that made it. A recovery code has no `expires_at`."""

    id: str
    kind: SignInCodeKind
    label: str
    made_with: str
    created_at: Time
    expires_at: Time | None


class IssuedSignInCode(SignInCode):
    """Show the code now: only its digest is stored."""

    code: str


class SignedIn(Struct):
    """`token` is null in a dry run."""

    id: str
    name: str
    outside_bot: bool
    token: str | None


class NewSignInCode(NewToken):
    kind = required(fields.Enum(SignInCodeKind, by_value=True))


class SignIn(NewToken):
    code = required(
        fields.String(
            validate=validate.Length(1, LONGEST_CODE),
            metadata=about("Case, spaces and hyphens do not matter."),
        )
    )


class SignInQuery(Query):
    dry_run = default(fields.Boolean(metadata=about("Only say whose code it is.")), False)


@routes.get("/v1/me/sign-in-codes", access=Access.PLAYER)
def list_sign_in_codes(call: Call, query: PageQuery) -> Page[SignInCode]:
    """List the caller's sign-in codes that still work, oldest first."""
    codes = _working(call)
    return oldest_first(query, [(one.issued_at, SignInCode(*_facts(one))) for one in codes])


@routes.post(
    "/v1/me/sign-in-codes",
    access=Access.PLAYER,
    status=201,
    idempotent=True,
    refuses=(InvalidName, SignUpClosed, SignInCodeSpent),
)
def create_sign_in_code(call: Call, body: NewSignInCode) -> IssuedSignInCode:
    """Make a code that another device can trade for a token.

    A `link` works once, within an hour, and only while the token that made it does. A `recovery`
    code works until it is revoked, or the next one replaces it.
    """
    assert call.caller, "the route takes a token"
    label = body.clean_label()
    call.limits.count_change(call.me)
    text, held = issue_code(call, body.kind, label, id_of(call.caller.digest))
    return IssuedSignInCode(*_facts(held), text)


@routes.delete("/v1/me/sign-in-codes/{id}", access=Access.PLAYER, status=204, refuses=(NotFound,))
def revoke_sign_in_code(call: Call, id: str) -> None:
    """Revoke one of the caller's sign-in codes. Tokens that it has given stay."""
    if all(held.code.id != id for held in _working(call)):
        raise NotFound(_("you have no sign-in code with that id"))
    call.stores.players.execute(call.me, RevokeCode(id), call.me)


@routes.post(
    "/v1/sign-ins",
    status=201,
    idempotent=True,
    refuses=(InvalidName, BadSignInCode, TokenWasRevoked),
)
def sign_in_with_code(call: Call, query: SignInQuery, body: SignIn) -> SignedIn:
    """Trade a sign-in code for a new token.

    To be able to ask again after a lost reply, send a random Idempotency-Key of at least 16
    characters. The token has the code's label, or if that is empty, this one. The player's oldest
    token is revoked when they have too many.
    """
    label = body.clean_label()
    call.limits.count_sign_in()
    player, token = use_code(
        call, body.code, label, dry_run=query.dry_run, count=call.limits.count_change
    )
    return SignedIn(player.id, player.name, player.outside_bot, token)


def _working(call: Call) -> list[HeldCode]:
    return list(call.stores.players.load(call.me).state.codes_at(now()).values())


def _facts(held: HeldCode) -> tuple[str, SignInCodeKind, str, str, str, str | None]:
    code, expires_at = held.code, rfc3339(held.expires_at) if held.expires_at else None
    return code.id, code.kind, code.label, code.made_with, rfc3339(held.issued_at), expires_at
