"""The judges, and what they and the host decide."""

from marshmallow import fields, validate
from msgspec import Struct

from events.refusals import NotFound
from events.times import rfc3339
from hosting.names import InvalidName, clean_name
from hosting.tournaments import commands, refusals
from hosting.tournaments.events import AnyRuling
from hosting.tournaments.permissions import require_host
from hosting.tournaments.plan import MAX_POINTS, MAX_SEATS
from hosting.tournaments.state import Penalty, Ruling
from projections.table_views import Time
from projections.tournament_views import EntrantView, TournamentView, entrant_view
from service.api.tournaments.replies import page_of, shown
from service.http.calls import Call
from service.http.forms import Form, listed, optional, required
from service.http.inputs import NumberedPageQuery, about, whole_number
from service.http.routing import Access, Routes
from stores.read_model import Page
from usecases.tables import TooManyTables
from usecases.tournaments.commands import EntrantBanned, require_room_to_return, run

routes = Routes("Tournament rulings")

LONGEST_REASON = 500
MAX_SCORE = 10**6
RULING_REFUSALS = (NotFound, InvalidName)

_REFUSALS = (*RULING_REFUSALS, refusals.NotOfficial, refusals.TournamentLimit)


class Reasoned(Form):
    reason = required(
        fields.String(
            validate=validate.Length(1, LONGEST_REASON),
            metadata=about("It is public, and stays in the record.", examples=["Slow play"]),
        )
    )

    @property
    def clean_reason(self) -> str:
        return clean_name(" ".join(self.reason.split()), "a reason", LONGEST_REASON)


class Correction(Reasoned):
    ranks = required(
        listed(
            whole_number(1, MAX_SEATS, "1 is first. Tied seats have the same rank."),
            validate=validate.Length(2, MAX_SEATS),
            metadata=about("In seat order."),
        )
    )
    scores = optional(
        listed(
            whole_number(-MAX_SCORE, MAX_SCORE, "A seat's game score."),
            validate=validate.Length(2, MAX_SEATS),
            metadata=about("In seat order. They stay as they are if left out."),
        )
    )


class NewPenalty(Reasoned):
    entrant = required(fields.String(metadata=about("An entrant's id.", examples=["e1"])))
    points = required(whole_number(0, MAX_POINTS, "How many to take away. 0 is a warning."))


class RulingView(Struct):
    """A decision of the host or a judge. `by` is its author's player id."""

    version: int
    at: Time
    by: str
    by_name: str
    event: AnyRuling


_RULING = {"access": Access.PLAYER, "refuses": _REFUSALS}


@routes.put(
    "/v1/tournaments/{id}/judges/{player}",
    access=Access.PLAYER,
    refuses=(NotFound, refusals.NotHost, refusals.TournamentLimit),
)
def name_judge(call: Call, id: str, player: str) -> TournamentView:
    """Name a player as a judge. Like the host, a judge sees no hidden card during play."""
    require_host(call.stores.tournaments.load(id).state, call.me)
    call.stores.players.load(player)
    call.limits.count_change(call.me)
    return shown(call, run(call, id, commands.SetJudge(player, True)))


@routes.delete(
    "/v1/tournaments/{id}/judges/{player}",
    access=Access.PLAYER,
    refuses=(NotFound, refusals.NotHost),
)
def remove_judge(call: Call, id: str, player: str) -> TournamentView:
    """Remove a judge. Their rulings stand."""
    return shown(call, run(call, id, commands.SetJudge(player, False)))


@routes.get("/v1/tournaments/{id}/rulings", refuses=(NotFound,))
def list_rulings(call: Call, id: str, query: NumberedPageQuery) -> Page[RulingView]:
    """List a tournament's rulings, oldest first, each with its author and reason."""

    def view(one: Ruling) -> RulingView:
        return RulingView(
            one.version, rfc3339(one.at), one.by, call.stores.name_of(one.by), one.event
        )

    return page_of(query, call.stores.tournaments.load(id).state.rulings, view)


@routes.post(
    "/v1/tournaments/{id}/tables/{table}/result",
    access=Access.PLAYER,
    refuses=(*_REFUSALS, refusals.TableInPlay, refusals.InvalidResult),
)
def correct_result(call: Call, id: str, table: str, body: Correction) -> TournamentView:
    """Correct a table's result.

    The standings and later pairings follow. Played rounds, the game's record and ratings stay.
    """
    ranks, scores = tuple(body.ranks), tuple(body.scores or ()) or None
    return shown(
        call, run(call, id, commands.CorrectResult(table, body.clean_reason, ranks, scores))
    )


@routes.post("/v1/tournaments/{id}/tables/{table}/end", **_RULING)
def end_table(call: Call, id: str, table: str, body: Reasoned) -> TournamentView:
    """End a table that is in play. The game is scored as it stands."""
    return shown(call, run(call, id, commands.StopTable(table, body.clean_reason)))


@routes.post("/v1/tournaments/{id}/tables/{table}/void", **_RULING)
def void_table(call: Call, id: str, table: str, body: Reasoned) -> TournamentView:
    """Void a table, in play or not. It counts for nobody, unless its result is then corrected."""
    return shown(call, run(call, id, commands.VoidTable(table, body.clean_reason)))


@routes.post(
    "/v1/tournaments/{id}/penalties",
    access=Access.PLAYER,
    status=201,
    idempotent=True,
    refuses=_REFUSALS,
)
def give_penalty(call: Call, id: str, body: NewPenalty) -> Penalty:
    """Take points from an entrant."""
    penalty = call.new_id("penalty")
    command = commands.GivePenalty(penalty, body.entrant, body.points, body.clean_reason)
    return run(call, id, command).state.penalties[penalty]


@routes.post("/v1/tournaments/{id}/penalties/{penalty}/revoke", **_RULING)
def revoke_penalty(call: Call, id: str, penalty: str, body: Reasoned) -> Penalty:
    """Revoke a penalty."""
    return run(call, id, commands.RevokePenalty(penalty, body.clean_reason)).state.penalties[
        penalty
    ]


@routes.post("/v1/tournaments/{id}/entrants/{entrant}/disqualify", **_RULING)
def disqualify_entrant(call: Call, id: str, entrant: str, body: Reasoned) -> EntrantView:
    """Disqualify an entrant. They are paired no more, rank last, and cannot rejoin."""
    moment = run(call, id, commands.Disqualify(entrant, body.clean_reason))
    return entrant_view(moment.state.entrant(entrant), call.stores.player)


@routes.post(
    "/v1/tournaments/{id}/entrants/{entrant}/reinstate",
    access=Access.PLAYER,
    refuses=(*_REFUSALS, refusals.TournamentFull, TooManyTables, EntrantBanned),
)
def reinstate_entrant(call: Call, id: str, entrant: str, body: Reasoned) -> EntrantView:
    """Undo a disqualification."""
    require_room_to_return(call, call.stores.tournaments.load(id).state, entrant)
    moment = run(call, id, commands.Reinstate(entrant, body.clean_reason))
    return entrant_view(moment.state.entrant(entrant), call.stores.player)
