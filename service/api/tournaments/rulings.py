"""The judges, and what they and the host decide."""

from typing import Any

from marshmallow import ValidationError, fields, validate
from msgspec import Struct
from msgspec.structs import replace

from events.refusals import NotFound
from events.times import rfc3339
from hosting.names import InvalidName
from hosting.tournaments import commands, refusals
from hosting.tournaments.permissions import require_host
from hosting.tournaments.plan import MAX_POINTS, MAX_SEATS
from hosting.tournaments.ruling_events import AnyRuling
from hosting.tournaments.sign_up import DROPPED_IN_PLAY
from hosting.tournaments.state import Penalty, Ruling
from languages import _
from projections.names import shown_name_of
from projections.table_views import Time
from projections.tournament_views import EntrantView, TournamentView, entrant_view
from service.api.tournaments.reasons import Reasoned
from service.api.tournaments.replies import page_of, shown
from service.http.calls import Call
from service.http.forms import listed, optional, required
from service.http.inputs import Flag, NumberedPageQuery, about, whole_number
from service.http.routing import Access, Routes
from stores.read_model import Page
from usecases.operator.games import PUBLIC_REASON
from usecases.succession import NO_HOST
from usecases.tables import TooManyTables
from usecases.tournaments.commands import EntrantBanned, require_room_to_return, run

routes = Routes("Tournament rulings")

_OWN_REASONS = (DROPPED_IN_PLAY, NO_HOST, PUBLIC_REASON)
"""The reasons that the service itself gives. They are logged in English."""
MAX_SCORE = 10**6
RULING_REFUSALS = (NotFound, InvalidName)

_REFUSALS = (*RULING_REFUSALS, refusals.NotOfficial, refusals.TournamentLimit)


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


class Points(fields.Field[int | float]):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> int | float:
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise ValidationError(_("Not a number."))
        return value


class Forfeiture(Reasoned):
    entrant = required(fields.String(metadata=about("An entrant's id.", examples=["e1"])))
    drop = optional(
        Flag(
            metadata=about("Also drop them. If left out, `drop_absent` decides for a game in play.")
        )
    )


class NewPenalty(Reasoned):
    entrant = required(fields.String(metadata=about("An entrant's id.", examples=["e1"])))
    points = required(
        Points(
            validate=validate.Range(0, MAX_POINTS),
            metadata=about(
                "How many to take away, to the nearest hundredth. 0 is a warning.",
                type=["integer", "number"],
                minimum=0,
                maximum=MAX_POINTS,
            ),
        )
    )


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
        event, author = one.event, shown_name_of(call.stores, one.by)
        if (reason := getattr(event, "reason", "")) in _OWN_REASONS:
            event = replace(event, reason=_(reason))
        return RulingView(one.version, rfc3339(one.at), one.by, author, event)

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


@routes.post(
    "/v1/tournaments/{id}/tables/{table}/end",
    access=Access.PLAYER,
    refuses=(*_REFUSALS, refusals.WrongPlay),
)
def end_table(call: Call, id: str, table: str, body: Reasoned) -> TournamentView:
    """End a table that is in play. The game is scored as it stands.

    Whoever has made no move is last, with no points.
    """
    return shown(call, run(call, id, commands.StopTable(table, body.clean_reason)))


@routes.post("/v1/tournaments/{id}/tables/{table}/void", **_RULING)
def void_table(call: Call, id: str, table: str, body: Reasoned) -> TournamentView:
    """Void a table, in play or not. It counts for nobody, unless its result is then corrected.

    A knockout then waits for a replay or a result, even if this was its final.
    """
    return shown(call, run(call, id, commands.VoidTable(table, body.clean_reason)))


@routes.post(
    "/v1/tournaments/{id}/tables/{table}/forfeit",
    access=Access.PLAYER,
    refuses=(*_REFUSALS, refusals.InvalidEntrants),
)
def forfeit_entrant(call: Call, id: str, table: str, body: Forfeiture) -> TournamentView:
    """Give an entrant last place and no points at a table. The others play on.

    Online, a bot plays the seat out.
    """
    command = commands.Forfeit(table, body.entrant, body.clean_reason, body.drop)
    return shown(call, run(call, id, command))


@routes.post(
    "/v1/tournaments/{id}/tables/{table}/replay",
    access=Access.PLAYER,
    refuses=(*_REFUSALS, refusals.NoReplay, refusals.TournamentOver),
)
def replay_table(call: Call, id: str, table: str, body: Reasoned) -> TournamentView:
    """Seat a void table's entrants at a new one, in the same round."""
    return shown(call, run(call, id, commands.ReplayTable(table, body.clean_reason)))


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
    points, hundredths = divmod(round(body.points * 100), 100)
    command = commands.GivePenalty(penalty, body.entrant, points, body.clean_reason, hundredths)
    return run(call, id, command).state.penalties[penalty]


@routes.post("/v1/tournaments/{id}/penalties/{penalty}/revoke", **_RULING)
def revoke_penalty(call: Call, id: str, penalty: str, body: Reasoned) -> Penalty:
    """Revoke a penalty."""
    return run(call, id, commands.RevokePenalty(penalty, body.clean_reason)).state.penalties[
        penalty
    ]


@routes.post(
    "/v1/tournaments/{id}/entrants/{entrant}/disqualify",
    access=Access.PLAYER,
    refuses=(*_REFUSALS, refusals.NotAccepted, refusals.AlreadyEntered),
)
def disqualify_entrant(call: Call, id: str, entrant: str, body: Reasoned) -> EntrantView:
    """Disqualify an entrant. They forfeit a game in play, rank last, and cannot rejoin."""
    moment = run(call, id, commands.Disqualify(entrant, body.clean_reason, forfeit=True))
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
