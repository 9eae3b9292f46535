"""Running the room: results in person, and the round's timer."""

from marshmallow import validate

from events.refusals import NotFound
from hosting.tournaments import commands, refusals
from hosting.tournaments.plan import MAX_ROUND_SECONDS, MAX_SEATS
from projections.tournament_views import TournamentView
from service.api.tournaments.reasons import MayHaveReason
from service.api.tournaments.replies import shown
from service.api.tournaments.rulings import MAX_SCORE, RULING_REFUSALS
from service.http.calls import Call
from service.http.forms import Empty, Form, listed, optional, required
from service.http.inputs import about, whole_number
from service.http.routing import Access, Routes
from usecases.tournaments.commands import run

routes = Routes("Tournaments")

_TIMING = {"access": Access.PLAYER, "refuses": (NotFound, refusals.NotOfficial, refusals.NoTimer)}


class ResultReport(MayHaveReason):
    """`reason` is logged if an official overrules a report or a result."""

    scores = required(
        listed(
            whole_number(-MAX_SCORE, MAX_SCORE, "A seat's game score."),
            validate=validate.Length(2, MAX_SEATS),
            metadata=about("In seat order. A seat that has forfeited may be left out."),
        )
    )
    ranks = optional(
        listed(
            whole_number(1, MAX_SEATS, "1 is first. Tied seats have the same rank."),
            validate=validate.Length(2, MAX_SEATS),
            metadata=about("In seat order. By the scores if left out."),
        )
    )


class MoreTime(Form):
    seconds = required(whole_number(1, MAX_ROUND_SECONDS, "How much to add."))


@routes.post(
    "/v1/tournaments/{id}/tables/{table}/report",
    access=Access.PLAYER,
    idempotent=True,
    refuses=(
        *(*RULING_REFUSALS, refusals.NotAtTable, refusals.WrongPlay),
        *(refusals.InvalidResult, refusals.ResultSettled, refusals.TournamentLimit),
    ),
)
def report_result(call: Call, id: str, table: str, body: ResultReport) -> TournamentView:
    """Report the result of a table in person. An official's report counts at once.

    An entrant's counts when another at the table reports the same. One who reports something else
    disputes it.
    """
    ranks = tuple(body.ranks or ()) or None
    command = commands.ReportResult(table, tuple(body.scores), ranks, body.clean_reason)
    return shown(call, run(call, id, command))


@routes.post("/v1/tournaments/{id}/timer/pause", body=Empty, **_TIMING)
def pause_timer(call: Call, id: str) -> TournamentView:
    """Pause the round's timer. The clocks of online tables run on."""
    return _set_timer(call, id, commands.PauseTimer(True))


@routes.post("/v1/tournaments/{id}/timer/resume", body=Empty, **_TIMING)
def resume_timer(call: Call, id: str) -> TournamentView:
    """Let the round's timer run again."""
    return _set_timer(call, id, commands.PauseTimer(False))


@routes.post("/v1/tournaments/{id}/timer/extend", idempotent=True, **_TIMING)
def extend_timer(call: Call, id: str, body: MoreTime) -> TournamentView:
    """Add to the round's time. A timer that has run out, or that it lacks, starts from now."""
    return _set_timer(call, id, commands.ExtendTimer(body.seconds))


def _set_timer(call: Call, id: str, command: commands.Command) -> TournamentView:
    call.limits.count_change(call.me)
    return shown(call, run(call, id, command))
