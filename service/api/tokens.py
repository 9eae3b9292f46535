"""A player's tokens, and tickets for streams."""

from typing import Protocol, TypeVar

from marshmallow import fields
from msgspec import Struct

from events.refusals import NotFound
from events.times import now, rfc3339
from hosting.names import InvalidName, clean_name
from hosting.players.commands import RevokeToken
from hosting.players.decider import HeldToken, TooManyTokens
from hosting.players.tokens import TICKET_LIFE, Ticket
from languages import N_, _
from projections.table_views import Time
from service.http.calls import Call
from service.http.forms import Empty, Form, default
from service.http.inputs import PageQuery, about
from service.http.problems import Unauthorized
from service.http.routing import Access, Routes
from stores.read_model import Page
from usecases.players import TokenWasRevoked, issue_token

routes = Routes("Players")


class TokenInfo(Struct):
    """`current` marks the token that the request came with."""

    id: str
    label: str
    created_at: Time
    current: bool


class IssuedToken(TokenInfo):
    token: str


class IssuedTicket(Struct):
    ticket: str
    expires_at: Time


class NewToken(Form):
    label = default(fields.String(metadata=about("Such as the device's name.")), "")

    def clean_label(self) -> str:
        return self.label and clean_name(self.label, N_("a label"))


class _HasId(Protocol):
    id: str


Row = TypeVar("Row", bound=_HasId)


def oldest_first(query: PageQuery, dated: list[tuple[int, Row]]) -> Page[Row]:
    places = {f"{at:015}~{row.id}": row for at, row in dated}
    later = sorted(place for place in places if place > (query.cursor or ""))
    shown = later[: query.limit]
    return Page([places[place] for place in shown], shown[-1] if later != shown else None)


@routes.get("/v1/me/tokens", access=Access.PLAYER)
def list_tokens(call: Call, query: PageQuery) -> Page[TokenInfo]:
    """List the caller's tokens, oldest first."""
    tokens = call.stores.players.load(call.me).state.tokens.values()
    return oldest_first(query, [(one.issued_at, TokenInfo(*_facts(call, one))) for one in tokens])


@routes.post(
    "/v1/me/tokens",
    access=Access.PLAYER,
    status=201,
    idempotent=True,
    refuses=(InvalidName, TooManyTokens, TokenWasRevoked),
)
def create_token(call: Call, body: NewToken) -> IssuedToken:
    """Make another token for the caller, such as for a second device."""
    label = body.clean_label()
    call.limits.count_change(call.me)
    text, held = issue_token(call, call.me, label)
    return IssuedToken(*_facts(call, held), text)


@routes.delete("/v1/me/tokens/{id}", access=Access.PLAYER, status=204, refuses=(NotFound,))
def revoke_token(call: Call, id: str) -> None:
    """Revoke one of the caller's tokens. Its open streams end."""
    tokens = call.stores.players.load(call.me).state.tokens.values()
    if all(held.token.id != id for held in tokens):
        raise NotFound(_("you hold no token with that id"))
    call.stores.players.execute(call.me, RevokeToken(id), call.me)


@routes.post("/v1/me/tickets", access=Access.PLAYER, body=Empty)
def create_ticket(call: Call) -> IssuedTicket:
    """Get a ticket for a browser's EventSource.

    For two minutes it opens streams as `?ticket=`, and it does nothing else. A stream that is
    open outlasts its ticket.
    """
    moment = call.stores.players.load(call.me)
    held = moment.state.tokens.get(call.caller.digest) if call.caller else None
    if held is None:
        raise Unauthorized(_("the token is unknown or revoked"))
    ticket = Ticket(call.me, held.token.id, now() + TICKET_LIFE)
    return IssuedTicket(ticket.signed(moment.secret), rfc3339(ticket.expires))


def _facts(call: Call, held: HeldToken) -> tuple[str, str, str, bool]:
    current = call.caller is not None and call.caller.digest == held.token.digest
    return held.token.id, held.token.label, rfc3339(held.issued_at), current
