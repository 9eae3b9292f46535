"""Entering a tournament, checking in, dropping and rejoining."""

from marshmallow import fields, validate

from events.refusals import NotFound
from hosting.names import InvalidName
from hosting.tables.refusals import InvalidSetup, PledgeReused
from hosting.tournaments import commands, refusals
from hosting.tournaments.sign_up import require_rejoins_left
from projections.tournament_views import EntrantView, entrant_view
from service.api.table_forms import pledge_field
from service.api.tournaments.replies import page_of
from service.http.calls import Call
from service.http.forms import Empty, Form, optional, required
from service.http.inputs import NumberedPageQuery, about
from service.http.problems import InvalidRequest
from service.http.routing import Access, Routes
from stores.read_model import Page
from usecases.tables import TooManyTables
from usecases.tournaments.commands import EntrantBanned, require_room_to_return, run
from usecases.tournaments.entering import enter_bot, enter_self, entrant_of
from usecases.tournaments.pledging import pledge_next_table, pledge_on_arrival

routes = Routes("Tournament entrants")

ENTRY_REFUSALS = (
    NotFound,
    refusals.EntriesClosed,
    refusals.TournamentFull,
    refusals.TournamentOver,
    refusals.TournamentLimit,
)

_FOR_NEXT_TABLE = "It is for the caller's own next table."
_ATTENDING = {
    "access": Access.PLAYER,
    "refuses": (
        *ENTRY_REFUSALS,
        refusals.NotOfficial,
        refusals.NotEntrant,
        refusals.Disqualified,
        TooManyTables,
        EntrantBanned,
    ),
}


class NewEntrant(Form):
    invite = optional(fields.String(metadata=about("The invite code, where `invite_only` is on.")))
    bot = optional(fields.String(metadata=about("From the host: enter a house bot of this kind.")))
    name = optional(
        fields.String(
            validate=validate.Length(min=1), metadata=about("The house bot's name.", needs=["bot"])
        )
    )
    pledge = pledge_field(_FOR_NEXT_TABLE)


class Arrival(Form):
    pledge = pledge_field(_FOR_NEXT_TABLE)


class NewPledge(Form):
    pledge = required(pledge_field(_FOR_NEXT_TABLE).field)


@routes.post(
    "/v1/tournaments/{id}/entrants",
    access=Access.PLAYER,
    status=201,
    idempotent=True,
    refuses=(
        *(*ENTRY_REFUSALS, refusals.NotInvited, refusals.Disqualified),
        *(refusals.NotHost, InvalidName, InvalidSetup, TooManyTables),
    ),
)
def enter_tournament(call: Call, id: str, body: NewEntrant) -> EntrantView:
    """Enter a tournament, or as its host, enter a house bot.

    A player who enters twice is one entrant. An outside bot enters as any player does.
    """
    if body.bot is not None and body.pledge:
        raise InvalidRequest("a house bot has no entropy of its own, so it takes no pledge")
    if body.bot is not None:
        entrant = enter_bot(call, id, body.bot, body.name, call.limits.count_entered)
    elif body.name is not None:
        raise InvalidRequest("name is for a house bot; to enter a person by name, post a roster")
    else:
        entrant = pledge_on_arrival(call, id, enter_self(call, id, body.invite or ""), body.pledge)
    return entrant_view(entrant, call.stores.player)


@routes.get("/v1/tournaments/{id}/entrants", refuses=(NotFound,))
def list_entrants(call: Call, id: str, query: NumberedPageQuery) -> Page[EntrantView]:
    """List a tournament's entrants, in order of entry."""
    entrants = list(call.stores.tournaments.load(id).state.entrants.values())
    return page_of(query, entrants, lambda one: entrant_view(one, call.stores.player))


@routes.post("/v1/tournaments/{id}/entrants/{entrant}/check-in", **_ATTENDING)
def check_in(call: Call, id: str, entrant: str, body: Arrival) -> EntrantView:
    """Check in, to be paired from the next round on.

    `entrant` is an id, or `me`. The host and the judges may check anyone in.
    """
    return _change(call, id, entrant, commands.Attend, body.pledge)


@routes.post(
    "/v1/tournaments/{id}/entrants/{entrant}/drop",
    access=Access.PLAYER,
    body=Empty,
    refuses=(NotFound, refusals.NotOfficial, refusals.TournamentOver),
)
def drop_entrant(call: Call, id: str, entrant: str) -> EntrantView:
    """Drop out of the rounds to come. A game in play goes on: resign there to leave it too.

    `entrant` is an id, or `me`. The host and the judges may drop anyone.
    """
    return _change(call, id, entrant, commands.Drop)


@routes.post("/v1/tournaments/{id}/entrants/{entrant}/rejoin", **_ATTENDING)
def rejoin(call: Call, id: str, entrant: str, body: Arrival) -> EntrantView:
    """Rejoin after dropping, with no points for the rounds missed. `entrant` is an id, or `me`."""
    return _change(call, id, entrant, commands.Attend, body.pledge)


@routes.post(
    "/v1/tournaments/{id}/pledge",
    access=Access.PLAYER,
    refuses=(
        *(NotFound, refusals.NotEntrant, PledgeReused),
        *(refusals.TournamentOver, refusals.TournamentLimit),
    ),
)
def pledge_for_next_table(call: Call, id: str, body: NewPledge) -> EntrantView:
    """Pledge entropy for the caller's next table, in place of any earlier pledge.

    A pledge serves for one table. Send the next one as `next_pledge` beside the reveal, or here if
    there was no reveal.
    """
    return entrant_view(pledge_next_table(call, id, body.pledge), call.stores.player)


def _change(
    call: Call,
    id: str,
    entrant: str,
    command: type[commands.Attend | commands.Drop],
    pledge: str | None = None,
) -> EntrantView:
    tournament = call.stores.tournaments.load(id).state
    if entrant == "me":
        entrant = entrant_of(tournament, call.me).id
    if pledge and tournament.entrant(entrant).player != call.me:
        raise refusals.NotEntrant("only an entrant can pledge, and only for their own seat")
    if command is commands.Attend:
        require_rejoins_left(tournament.entrants.get(entrant))
        require_room_to_return(call, tournament, entrant)
    changed = run(call, id, command(entrant)).state.entrant(entrant)
    return entrant_view(pledge_on_arrival(call, id, changed, pledge), call.stores.player)
