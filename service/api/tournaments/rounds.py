"""The host's hand on the rounds: start, preview, rearrange, release, withdraw, stop."""

from marshmallow import fields, validate
from msgspec import Struct

from events.refusals import NotFound
from hosting.tournaments import commands, refusals
from hosting.tournaments.permissions import require_official
from hosting.tournaments.plan import Format
from hosting.tournaments.seating import arranged
from hosting.tournaments.state import Attendance, Tournament, TournamentStatus
from languages import _
from projections.tournament_views import TournamentView
from service.api.tournaments.reasons import MayHaveReason, Reasoned
from service.api.tournaments.replies import awaited, shown
from service.api.tournaments.rulings import RULING_REFUSALS
from service.http.calls import Call
from service.http.forms import Empty, Form, Input, default, listed, required
from service.http.inputs import Flag, about, whole_number
from service.http.problems import Unavailable
from service.http.routing import Access, Routes
from service.previews import PreviewsBusy
from usecases.tables import TooManyTables
from usecases.tournaments import hosting
from usecases.tournaments.commands import release, run

routes = Routes("Tournaments")

PAIRING_SECONDS = 2.0
"""How long a release waits for its round, so that the reply nearly always shows it."""

_NOT_READY = (
    *(NotFound, refusals.TooFewEntrants, refusals.TableInPlay),
    *(refusals.NoSuchRound, refusals.NoWinner, refusals.TournamentOver),
)
_BY_HOST = (*RULING_REFUSALS, refusals.NotHost, refusals.TournamentLimit)


class RoundRelease(Form):
    number = required(whole_number(1, 1000, "The next round's number."))


def _two_entrants() -> Input[list[str]]:
    described = about("Two entrants' ids.", examples=[["e1", "e2"]])
    return required(listed(fields.String(), validate=validate.Length(2, 2), metadata=described))


class Swap(MayHaveReason):
    number = required(whole_number(1, 1000, "The next round's number."))
    entrants = _two_entrants()


class Separation(MayHaveReason):
    entrants = _two_entrants()
    apart = default(Flag(metadata=about("If false, they may meet again.")), True)


class Withdrawal(Reasoned):
    number = required(whole_number(1, 1000, "The newest round's number."))


class PreviewedTable(Struct):
    """`entrants` are in seat order."""

    entrants: tuple[str, ...]


class RoundPreview(Struct):
    """The next round, as it will be paired if nothing changes first.

    `swaps` are the host's, and are in `tables` already. Those `not_checked_in` will miss the round.
    """

    number: int
    stage: Format
    tables: list[PreviewedTable]
    byes: tuple[str, ...]
    swaps: tuple[tuple[str, ...], ...]
    not_checked_in: list[str]


@routes.post(
    "/v1/tournaments/{id}/start",
    access=Access.PLAYER,
    body=Empty,
    refuses=(refusals.NotHost, TooManyTables, *_NOT_READY),
)
def start_tournament(call: Call, id: str) -> TournamentView:
    """Start a tournament. Starting it again changes nothing."""
    return _release(call, id, 1)


@routes.get(
    "/v1/tournaments/{id}/preview",
    access=Access.PLAYER,
    refuses=(refusals.NotOfficial, *_NOT_READY),
)
def preview_round(call: Call, id: str) -> RoundPreview:
    """Preview the next round's pairings, before the start or between rounds."""
    moment = call.stores.tournaments.load(id)
    require_official(moment.state, call.me)
    tournament = moment.state
    try:
        round = arranged(tournament, call.services.previews.of(moment))
    except PreviewsBusy as error:
        raise Unavailable(_("other previews are being paired; try again"), 5) from error
    tables = [PreviewedTable(table.entrants) for table in round.tables]
    late = [one.id for one in tournament.entrants.values() if one.status is Attendance.REGISTERED]
    return RoundPreview(round.number, round.stage, tables, round.byes, tournament.swaps, late)


@routes.post(
    "/v1/tournaments/{id}/swaps",
    access=Access.PLAYER,
    idempotent=True,
    refuses=(*_BY_HOST, *_NOT_READY, refusals.InvalidEntrants),
)
def swap_seats(call: Call, id: str, body: Swap) -> TournamentView:
    """Have two entrants change places in the previewed round. Either may have the bye.

    Swaps lapse if the entrants, a result or the settings change before the round is released.
    """
    one, other = body.entrants
    return shown(
        call, run(call, id, commands.SwapSeats(body.number, (one, other), body.clean_reason))
    )


@routes.post(
    "/v1/tournaments/{id}/apart",
    access=Access.PLAYER,
    refuses=(*_BY_HOST, refusals.InvalidEntrants, refusals.TournamentOver),
)
def keep_apart(call: Call, id: str, body: Separation) -> TournamentView:
    """Keep two entrants at different tables, in the rounds to come where the format allows it."""
    one, other = body.entrants
    return shown(
        call, run(call, id, commands.KeepApart((one, other), body.apart, body.clean_reason))
    )


@routes.post(
    "/v1/tournaments/{id}/withdraw",
    access=Access.PLAYER,
    idempotent=True,
    refuses=(*_BY_HOST, refusals.NoSuchRound, refusals.RoundBegun, refusals.TournamentOver),
)
def withdraw_round(call: Call, id: str, body: Withdrawal) -> TournamentView:
    """Take back the newest round, if nobody has moved in it, to pair it again.

    Its tables are voided. The round can then be previewed, and waits to be released.
    """
    hosting.withdraw_round(call, id, body.number, body.clean_reason)
    return shown(call, awaited(call, id, PAIRING_SECONDS, lambda t: not t.held or not t.in_play))


@routes.post(
    "/v1/tournaments/{id}/rounds",
    access=Access.PLAYER,
    idempotent=True,
    refuses=(refusals.NotHost, TooManyTables, *_NOT_READY),
)
def release_round(call: Call, id: str, body: RoundRelease) -> TournamentView:
    """Release the next round, where it waits for that. Releasing it again changes nothing."""
    return _release(call, id, body.number)


@routes.post(
    "/v1/tournaments/{id}/stop",
    access=Access.PLAYER,
    refuses=(*RULING_REFUSALS, refusals.NotHost, refusals.TournamentOver),
)
def stop_tournament(call: Call, id: str, body: Reasoned) -> TournamentView:
    """Pair no more rounds. The tournament finishes when its tables in play have."""
    return shown(call, run(call, id, commands.Stop(body.clean_reason)))


@routes.post(
    "/v1/tournaments/{id}/call-off",
    access=Access.PLAYER,
    refuses=(*_BY_HOST, refusals.TournamentOver),
)
def call_off_tournament(call: Call, id: str, body: Reasoned) -> TournamentView:
    """End a tournament with no winner. Its games in play are voided."""
    return shown(call, run(call, id, commands.CallOff(body.clean_reason)))


@routes.post(
    "/v1/tournaments/{id}/reopen",
    access=Access.PLAYER,
    idempotent=True,
    refuses=(*_BY_HOST, refusals.TournamentNotOver, refusals.TournamentOver, TooManyTables),
)
def reopen_tournament(call: Call, id: str, body: Reasoned) -> TournamentView:
    """Undo a finish, a stop or a calling off. It then waits for a release or a stop."""
    return shown(call, hosting.reopen(call, id, body.clean_reason))


def _release(call: Call, id: str, number: int) -> TournamentView:
    def is_open(tournament: Tournament) -> bool:
        opened = any(round.opened_version for round in tournament.rounds[number - 1 :])
        return opened or tournament.status is TournamentStatus.FINISHED

    release(call, id, number)
    return shown(call, awaited(call, id, PAIRING_SECONDS, is_open))
