"""The host mends the list of entrants: a wrong name, a duplicate, a lost claim."""

from marshmallow import fields, validate

from hosting.names import clean_name
from hosting.tournaments import commands, refusals
from projections.tournament_views import EntrantView
from service.api.tournaments.entrants import listed_entrant
from service.api.tournaments.reasons import MayHaveReason, Reasoned
from service.api.tournaments.rosters import RosterEntrant, with_code
from service.api.tournaments.rulings import RULING_REFUSALS
from service.http.calls import Call
from service.http.forms import Form, required
from service.http.inputs import about
from service.http.routing import Access, Routes
from usecases.tournaments import hosting
from usecases.tournaments.commands import EntrantBanned

routes = Routes("Tournament entrants")

_REFUSALS = (
    *(*RULING_REFUSALS, refusals.NotHost, refusals.TournamentLimit),
    *(refusals.NotAccepted, refusals.AlreadyEntered),
)
_MOVING_A_PLACE = (
    refusals.InvalidEntrants,
    refusals.TableInPlay,
    refusals.TournamentOver,
    EntrantBanned,
)


class RowName(Form):
    name = required(
        fields.String(validate=validate.Length(min=1), metadata=about("As a player's name."))
    )


class Duplicate(MayHaveReason):
    into = required(fields.String(metadata=about("The entrant to keep.", examples=["e2"])))


@routes.patch(
    "/v1/tournaments/{id}/entrants/{entrant}",
    access=Access.PLAYER,
    refuses=(*_REFUSALS, refusals.NotYourName),
)
def rename_entrant(call: Call, id: str, entrant: str, body: RowName) -> EntrantView:
    """Rename a roster's row or a house bot. A player's own name is theirs to change."""
    tournament = hosting.rename(call, id, entrant, clean_name(body.name)).state
    return listed_entrant(call, tournament, tournament.entrant(entrant))


@routes.post(
    "/v1/tournaments/{id}/entrants/{entrant}/merge",
    access=Access.PLAYER,
    refuses=(*_REFUSALS, *_MOVING_A_PLACE),
)
def merge_entrants(call: Call, id: str, entrant: str, body: Duplicate) -> EntrantView:
    """Merge a duplicate that has not played into the entrant to keep, which is the reply.

    If nobody has claimed the one that is kept, it goes to the duplicate's player.
    """
    command = commands.Merge(entrant, body.into, body.clean_reason)
    tournament = hosting.merge(call, id, command).state
    return listed_entrant(call, tournament, tournament.entrant(body.into))


@routes.post(
    "/v1/tournaments/{id}/entrants/{entrant}/claim-code",
    access=Access.PLAYER,
    status=201,
    idempotent=True,
    refuses=(*_REFUSALS, *_MOVING_A_PLACE),
)
def issue_claim_code(call: Call, id: str, entrant: str, body: Reasoned) -> RosterEntrant:
    """Issue a new claim code, between games. Whoever held the place loses it."""
    call.limits.count_change(call.me)
    moment = hosting.issue_claim_code(call, id, entrant, body.clean_reason)
    return with_code(call, moment.state.entrant(entrant))
