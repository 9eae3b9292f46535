"""Entering a tournament, checking in, dropping and rejoining."""

from marshmallow import fields, validate

from events.refusals import NotFound
from hosting.names import InvalidName
from hosting.tables.refusals import InvalidSetup, PledgeReused
from hosting.tournaments import commands, refusals
from hosting.tournaments.plan import MAX_ENTRANTS
from hosting.tournaments.sign_up import require_rejoins_left
from hosting.tournaments.state import Entrant, Tournament
from languages import _
from projections.names import shown_name_of
from projections.tournament_views import EntrantView, TournamentView, entrant_view
from service.api.table_forms import pledge_field
from service.api.tournaments.replies import page_of, shown
from service.http.calls import Call
from service.http.forms import Form, listed, optional, required
from service.http.inputs import Flag, NumberedPageQuery, about
from service.http.problems import InvalidRequest
from service.http.routing import Access, Routes
from stores.read_model import Page
from usecases.tables import TooManyTables
from usecases.tournaments import hosting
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
        *(refusals.NotAccepted, refusals.AlreadyEntered),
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
    player = optional(
        fields.String(metadata=about("From the host: invite the player with this id."))
    )
    namesake = optional(Flag(metadata=about("The roster's row of the caller's name is another's.")))
    exclusive = ("bot", "player", "pledge")


class Arrival(Form):
    pledge = pledge_field(_FOR_NEXT_TABLE)


class NewPledge(Form):
    pledge = required(pledge_field(_FOR_NEXT_TABLE).field)


class CheckIns(Form):
    entrants = required(
        listed(
            fields.String(), validate=validate.Length(1, MAX_ENTRANTS), metadata=about("Their ids.")
        )
    )


class Dropping(Form):
    finish_game = optional(
        Flag(metadata=about("From an official: let them finish a game in play."))
    )


@routes.post(
    "/v1/tournaments/{id}/entrants",
    access=Access.PLAYER,
    status=201,
    idempotent=True,
    refuses=(
        *(*ENTRY_REFUSALS, refusals.NotInvited, refusals.Disqualified),
        *(refusals.NotHost, InvalidName, InvalidSetup, TooManyTables),
        *(refusals.OnRoster, refusals.WrongPlay, refusals.AlreadyEntered),
    ),
)
def enter_tournament(call: Call, id: str, body: NewEntrant) -> EntrantView:
    """Enter a tournament, or as its host, enter a house bot or invite a player.

    A player who enters twice is one entrant. An outside bot enters as any player does. An invited
    player accepts by entering, and declines by dropping.
    """
    if body.name is not None and body.bot is None:
        raise InvalidRequest(_("name is for a house bot; to enter a person by name, post a roster"))
    if body.player is not None:
        call.limits.count_change(call.me)
        entrant = entrant_of(hosting.invite(call, id, body.player).state, body.player)
    elif body.bot is not None:
        entrant = enter_bot(call, id, body.bot, body.name, call.limits.count_entered)
    else:
        entrant = enter_self(call, id, body.invite or "", bool(body.namesake))
        entrant = pledge_on_arrival(call, id, entrant, body.pledge)
    return entrant_view(entrant, call.stores.player)


@routes.get("/v1/tournaments/{id}/entrants", refuses=(NotFound,))
def list_entrants(call: Call, id: str, query: NumberedPageQuery) -> Page[EntrantView]:
    """List a tournament's entrants, in order of entry."""
    tournament = call.stores.tournaments.load(id).state
    entrants = list(tournament.entrants.values())
    return page_of(query, entrants, lambda one: listed_entrant(call, tournament, one))


@routes.post(
    "/v1/tournaments/{id}/check-in",
    access=Access.PLAYER,
    refuses=(*ENTRY_REFUSALS, refusals.NotOfficial),
)
def check_in_many(call: Call, id: str, body: CheckIns) -> TournamentView:
    """Check in many entrants at once. Any who have left, or have yet to accept, are passed over."""
    return shown(call, run(call, id, commands.CheckInAll(tuple(body.entrants))))


@routes.post("/v1/tournaments/{id}/entrants/{entrant}/check-in", **_ATTENDING)
def check_in(call: Call, id: str, entrant: str, body: Arrival) -> EntrantView:
    """Check in, to be paired from the next round on.

    `entrant` is an id, or `me`. The host and the judges may check anyone in.
    """
    return _attend(call, id, entrant, body.pledge)


@routes.post(
    "/v1/tournaments/{id}/entrants/{entrant}/drop",
    access=Access.PLAYER,
    refuses=(NotFound, refusals.NotOfficial, refusals.TournamentOver, refusals.TournamentLimit),
)
def drop_entrant(call: Call, id: str, entrant: str, body: Dropping) -> EntrantView:
    """Drop out of the rounds to come. A game in play goes on: resign there to leave it too.

    `entrant` is an id, or `me`. The host and the judges may drop anyone else, who then
    forfeits a game in play.
    """
    tournament = call.stores.tournaments.load(id).state
    leaver = _named(call, tournament, entrant)
    is_seated = tournament.table_of(leaver.id) is not None
    forfeit = is_seated and leaver.player != call.me and not body.finish_game
    moment = run(call, id, commands.Drop(leaver.id, forfeit))
    return entrant_view(moment.state.entrant(leaver.id), call.stores.player)


@routes.post("/v1/tournaments/{id}/entrants/{entrant}/rejoin", **_ATTENDING)
def rejoin(call: Call, id: str, entrant: str, body: Arrival) -> EntrantView:
    """Rejoin after dropping, with no points for the rounds missed. `entrant` is an id, or `me`."""
    return _attend(call, id, entrant, body.pledge)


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


def listed_entrant(call: Call, tournament: Tournament, entrant: Entrant) -> EntrantView:
    view = entrant_view(entrant, call.stores.player)
    if tournament.is_official(call.player):
        view.roster_name = roster_name(call, entrant)
    return view


def roster_name(call: Call, entrant: Entrant) -> str | None:
    """The name on the entrant's row, if its player goes by another."""
    if entrant.row in (None, entrant.player):
        return None
    name = shown_name_of(call.stores, str(entrant.row))
    return None if name == shown_name_of(call.stores, entrant.player) else name


def _named(call: Call, tournament: Tournament, entrant: str) -> Entrant:
    return entrant_of(tournament, call.me) if entrant == "me" else tournament.entrant(entrant)


def _attend(call: Call, id: str, name: str, pledge: str | None) -> EntrantView:
    tournament = call.stores.tournaments.load(id).state
    entrant = _named(call, tournament, name)
    if pledge and entrant.player != call.me:
        raise refusals.NotEntrant(_("only an entrant can pledge, and only for their own seat"))
    require_rejoins_left(entrant)
    require_room_to_return(call, tournament, entrant.id)
    changed = run(call, id, commands.Attend(entrant.id)).state.entrant(entrant.id)
    return entrant_view(pledge_on_arrival(call, id, changed, pledge), call.stores.player)
