"""Handing each of a roster's rows to its player by a claim code."""

from marshmallow import fields, validate
from msgspec import UNSET, Struct, UnsetType

from events.refusals import NotFound
from hosting.tournaments import refusals
from hosting.tournaments.permissions import claim_code, require_host
from hosting.tournaments.state import Entrant
from projections.names import shown_name
from projections.tournament_views import EntrantView, entrant_view
from service.api.tournaments.entrants import roster_name
from service.api.tournaments.replies import page_of
from service.http.calls import Call
from service.http.forms import Form, Query, default, required
from service.http.inputs import NumberedPageQuery, about
from service.http.routing import Access, Routes
from stores.read_model import Page
from usecases.players import SignUpClosed
from usecases.tournaments.claims import claim, entrant_with_code

routes = Routes("Tournament entrants")


class RosterEntrant(Struct):
    """An entrant's id and name. `claim_code` is null unless it is a row that nobody has claimed."""

    id: str
    name: str
    claim_code: str | None
    roster_name: str | UnsetType = UNSET


class NewClaim(Form):
    code = required(
        fields.String(validate=validate.Length(1, 64), metadata=about("From the host."))
    )


class ClaimQuery(Query):
    dry_run = default(fields.Boolean(metadata=about("Only say whose code it is.")), False)


class Claimed(Struct):
    """`token` is for the entrant's player. It is null if the caller came with their own."""

    entrant: EntrantView
    token: str | None


@routes.get(
    "/v1/tournaments/{id}/claims",
    access=Access.PLAYER,
    refuses=(NotFound, refusals.NotHost),
)
def list_claim_codes(call: Call, id: str, query: NumberedPageQuery) -> Page[RosterEntrant]:
    """List the entrants with their claim codes, for the host to hand out."""
    tournament = call.stores.tournaments.load(id).state
    require_host(tournament, call.me)
    return page_of(query, list(tournament.entrants.values()), lambda one: with_code(call, one))


@routes.post(
    "/v1/tournaments/{id}/claims",
    idempotent=True,
    refuses=(
        *(NotFound, refusals.BadClaimCode, refusals.AlreadyClaimed),
        *(refusals.AlreadyEntered, refusals.TableInPlay, refusals.NotAccepted, SignUpClosed),
    ),
)
def claim_entrant(call: Call, id: str, body: NewClaim, query: ClaimQuery) -> Claimed:
    """Become the entrant that a claim code stands for. A code works once.

    With a token, the caller's own player takes the entrant's place. Without one, the reply holds
    a token for the roster's player; to be able to ask for it again, send a random
    Idempotency-Key of at least 16 characters.
    """
    if query.dry_run:
        entrant = entrant_with_code(call.stores, id, body.code)
        return Claimed(entrant_view(entrant, call.stores.player), None)
    entrant, token = claim(call, id, body.code)
    return Claimed(entrant_view(entrant, call.stores.player), token)


def with_code(call: Call, entrant: Entrant) -> RosterEntrant:
    player = call.stores.players.load(entrant.player)
    code = (
        claim_code(entrant, player.secret)
        if entrant.unclaimed and not entrant.merged_into
        else None
    )
    return RosterEntrant(
        entrant.id, shown_name(player.state), code, roster_name(call, entrant) or UNSET
    )
