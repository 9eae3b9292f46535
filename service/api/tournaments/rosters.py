"""Entering a spreadsheet's rows, and handing each one to its player by a claim code."""

import hmac

from marshmallow import Schema, fields, validate
from msgspec import Struct

from events.entries import derive
from events.ids import new_id, spelled
from events.moments import Moment
from events.refusals import NotFound
from hosting.players.decider import IssueToken, Player
from hosting.players.tokens import mint
from hosting.tournaments import commands, refusals
from hosting.tournaments.permissions import claim_code, require_host
from hosting.tournaments.roster import MAX_ROSTER_BYTES, name_key, read_roster
from hosting.tournaments.state import Entrant, Tournament
from projections.tournament_views import EntrantView, entrant_view
from service.api.players import SHORTEST_SECRET_KEY, SignUpClosed
from service.api.table_forms import TooManyTables
from service.api.tournaments.entrants import ENTRY_REFUSALS
from service.api.tournaments.replies import enter_new_players, page_of, run
from service.http.calls import Call
from service.http.inputs import NumberedPageQuery, about
from service.http.routing import Access, Routes
from stores.read_model import Page

routes = Routes("Tournament entrants")


class RosterEntrant(Struct):
    """An entrant's id and name. `claim_code` is null unless it is a row that nobody has claimed."""

    id: str
    name: str
    claim_code: str | None


class EnteredRoster(Struct):
    """An entrant for each row, in order. `added` counts those that were not there before."""

    items: list[RosterEntrant]
    added: int


class NewClaim(Schema):
    code = fields.String(
        required=True, validate=validate.Length(1, 64), metadata=about("From the host.")
    )


class Claimed(Struct):
    """`token` is for the entrant's player. It is null if the caller came with their own."""

    entrant: EntrantView
    token: str | None


@routes.post(
    "/v1/tournaments/{id}/roster",
    access=Access.PLAYER,
    body="text/csv",
    max_body=MAX_ROSTER_BYTES,
    status=201,
    idempotent=True,
    refuses=(*ENTRY_REFUSALS, refusals.NotHost, refusals.BadRoster, TooManyTables),
)
def enter_roster(call: Call, id: str) -> EnteredRoster:
    """Enter every row of a spreadsheet's `name` column, or none.

    A name that is already an entrant's is not entered again, so a longer roster can be sent later.
    """
    stores, before = call.stores, call.stores.tournaments.load(id)
    require_host(before.state, call.me)
    rows, secret = read_roster(call.data), stores.players.load(call.me).secret
    known = {
        name_key(stores.name_of(one.player)): one.entered_as
        for one in before.state.entrants.values()
    }
    # The same name gives the same player, so two uploads at once enter it once. The host's
    # secret is in it, so that an id does not give away a name that was erased.
    keys = [name_key(row.name) for row in rows]
    players = [known.get(key) or spelled(derive(secret, "roster", id, key)) for key in keys]
    entered = {one.entered_as for one in before.state.entrants.values()}
    new = {p: row.name for p, row in zip(players, rows, strict=True) if p not in entered}
    after = enter_new_players(call, before, commands.EnterRoster(tuple(new)), new)
    entrants = {one.entered_as: one for one in after.state.entrants.values()}
    return EnteredRoster([_with_code(call, entrants[player]) for player in players], len(new))


@routes.get(
    "/v1/tournaments/{id}/claims",
    access=Access.PLAYER,
    query=NumberedPageQuery(),
    refuses=(NotFound, refusals.NotHost),
)
def list_claim_codes(call: Call, id: str) -> Page[RosterEntrant]:
    """List the entrants with their claim codes, for the host to hand out."""
    tournament = call.stores.tournaments.load(id).state
    require_host(tournament, call.me)
    return page_of(call, list(tournament.entrants.values()), lambda one: _with_code(call, one))


@routes.post(
    "/v1/tournaments/{id}/claims",
    body=NewClaim(),
    idempotent=True,
    refuses=(
        *(NotFound, refusals.BadClaimCode, refusals.AlreadyClaimed),
        *(refusals.AlreadyEntered, refusals.TableInPlay, SignUpClosed),
    ),
)
def claim_entrant(call: Call, id: str) -> Claimed:
    """Become the entrant that a claim code stands for. A code works once.

    With a token, the caller's own player takes the entrant's place. Without one, the reply holds
    a token for the roster's player; to be able to ask for it again, send a random
    Idempotency-Key of at least 16 characters.
    """
    stores = call.stores
    entrant, player = _code_holder(call, stores.tournaments.load(id).state)
    if call.player:
        text, moment = None, run(call, id, commands.Claim(entrant.id))
    elif not call.services.settings.open_sign_up:
        raise SignUpClosed("open sign-up is closed; sign in, and claim with your own token")
    else:
        nonce = call.key if call.key and len(call.key) >= SHORTEST_SECRET_KEY else new_id()
        text, token = mint(player.id, player.secret, nonce)
        # The token is issued first, so that a claim that counts has always left one that works.
        # One whose claim is then refused is never shown to anyone.
        if entrant.unclaimed:
            stores.players.execute(player.id, IssueToken(token, make_room=True))
        moment = stores.tournaments.execute(id, commands.Claim(entrant.id, token.id), player.id)
    return Claimed(entrant_view(moment.state.entrant(entrant.id), stores.player), text)


def _code_holder(call: Call, tournament: Tournament) -> tuple[Entrant, Moment[Player]]:
    code = "".join(call.body["code"].lower().split())
    if entrant := tournament.entrants.get(code.partition("-")[0]):
        player = call.stores.players.load(entrant.entered_as)
        if hmac.compare_digest(code.encode(), claim_code(entrant, player.secret).encode()):
            return entrant, player
    raise refusals.BadClaimCode("no entrant here has that claim code; check it with the host")


def _with_code(call: Call, entrant: Entrant) -> RosterEntrant:
    player = call.stores.players.load(entrant.player)
    code = claim_code(entrant, player.secret) if entrant.unclaimed else None
    return RosterEntrant(entrant.id, player.state.name, code)
