"""Entering a tournament, checking in, dropping and rejoining."""

import hmac

from marshmallow import Schema, fields, validate

from events.refusals import NotFound
from hosting.names import InvalidName, clean_name
from hosting.tables.refusals import InvalidSetup
from hosting.tournaments import commands, refusals
from hosting.tournaments.permissions import invite_code, require_host
from hosting.tournaments.sign_up import require_rejoins_left
from hosting.tournaments.state import Entrant, Tournament
from projections.tournament_views import EntrantView, entrant_view
from service.api.games import known_bot
from service.api.table_forms import TooManyTables
from service.api.tournaments.replies import enter_new_players, page_of, require_room_to_return, run
from service.http.calls import Call
from service.http.inputs import Empty, NumberedPageQuery, about
from service.http.problems import InvalidRequest
from service.http.routing import Access, Routes
from stores.read_model import Page

routes = Routes("Tournament entrants")

ENTRY_REFUSALS = (
    NotFound,
    refusals.EntriesClosed,
    refusals.TournamentFull,
    refusals.TournamentOver,
    refusals.TournamentLimit,
)

_ATTENDING = {
    "access": Access.PLAYER,
    "body": Empty(),
    "refuses": (*ENTRY_REFUSALS, refusals.NotOfficial, refusals.Disqualified, TooManyTables),
}


class NewEntrant(Schema):
    invite = fields.String(metadata=about("The invite code, where `invite_only` is on."))
    bot = fields.String(metadata=about("From the host: enter a house bot of this kind."))
    name = fields.String(
        validate=validate.Length(min=1), metadata=about("The house bot's name.", needs=["bot"])
    )


@routes.post(
    "/v1/tournaments/{id}/entrants",
    access=Access.PLAYER,
    body=NewEntrant(),
    status=201,
    idempotent=True,
    refuses=(
        *(*ENTRY_REFUSALS, refusals.NotInvited, refusals.Disqualified),
        *(refusals.NotHost, InvalidName, InvalidSetup, TooManyTables),
    ),
)
def enter_tournament(call: Call, id: str) -> EntrantView:
    """Enter a tournament, or as its host, enter a house bot.

    A player who enters twice is one entrant. An outside bot enters as any player does.
    """
    moment, body = call.stores.tournaments.load(id), call.body
    if "bot" in body:
        require_host(moment.state, call.me)
        bot, player = known_bot(moment.state.plan.setup.game, body["bot"]), call.new_id("bot")
        usual = f"{bot.capitalize()} bot {len(moment.state.entrants) + 1}"
        names = {player: clean_name(body.get("name", usual))}
        moment = enter_new_players(call, moment, commands.EnterBot(player, bot), names)
    elif "name" in body:
        raise InvalidRequest("name is for a house bot; to enter a person by name, post a roster")
    else:
        require_rejoins_left(moment.state.entrant_of(call.me))
        given, code = body.get("invite", "").encode(), invite_code(moment.secret).encode()
        player, moment = call.me, run(call, id, commands.Enter(hmac.compare_digest(given, code)))
    return entrant_view(_entrant_of(moment.state, player), call.stores.player)


@routes.get("/v1/tournaments/{id}/entrants", query=NumberedPageQuery(), refuses=(NotFound,))
def list_entrants(call: Call, id: str) -> Page[EntrantView]:
    """List a tournament's entrants, in order of entry."""
    entrants = list(call.stores.tournaments.load(id).state.entrants.values())
    return page_of(call, entrants, lambda one: entrant_view(one, call.stores.player))


@routes.post("/v1/tournaments/{id}/entrants/{entrant}/check-in", **_ATTENDING)
def check_in(call: Call, id: str, entrant: str) -> EntrantView:
    """Check in, to be paired from the next round on.

    `entrant` is an id, or `me`. The host and the judges may check anyone in.
    """
    return _change(call, id, entrant, commands.Attend)


@routes.post(
    "/v1/tournaments/{id}/entrants/{entrant}/drop",
    access=Access.PLAYER,
    body=Empty(),
    refuses=(NotFound, refusals.NotOfficial, refusals.TournamentOver),
)
def drop_entrant(call: Call, id: str, entrant: str) -> EntrantView:
    """Drop out of the rounds to come. A game in play goes on: resign there to leave it too.

    `entrant` is an id, or `me`. The host and the judges may drop anyone.
    """
    return _change(call, id, entrant, commands.Drop)


@routes.post("/v1/tournaments/{id}/entrants/{entrant}/rejoin", **_ATTENDING)
def rejoin(call: Call, id: str, entrant: str) -> EntrantView:
    """Rejoin after dropping, with no points for the rounds missed. `entrant` is an id, or `me`."""
    return _change(call, id, entrant, commands.Attend)


def _change(
    call: Call, id: str, entrant: str, command: type[commands.Attend | commands.Drop]
) -> EntrantView:
    tournament = call.stores.tournaments.load(id).state
    if entrant == "me":
        entrant = _entrant_of(tournament, call.me).id
    if command is commands.Attend:
        require_rejoins_left(tournament.entrants.get(entrant))
        require_room_to_return(call, tournament, entrant)
    return entrant_view(run(call, id, command(entrant)).state.entrant(entrant), call.stores.player)


def _entrant_of(tournament: Tournament, player: str) -> Entrant:
    if entrant := tournament.entrant_of(player):
        return entrant
    raise NotFound("you have not entered this tournament")
