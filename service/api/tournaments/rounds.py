"""The host's hand on the rounds: start, preview, release, stop."""

from msgspec import Struct

from events.refusals import NotFound
from hosting.tournaments import commands, refusals
from hosting.tournaments.permissions import require_official
from hosting.tournaments.plan import Format
from hosting.tournaments.state import Tournament, TournamentStatus
from projections.tournament_views import TournamentView
from service.api.tournaments.replies import awaited, shown
from service.api.tournaments.rulings import RULING_REFUSALS, Reasoned
from service.http.calls import Call
from service.http.forms import Empty, Form, required
from service.http.inputs import whole_number
from service.http.problems import Unavailable
from service.http.routing import Access, Routes
from service.previews import PreviewsBusy
from usecases.tables import TooManyTables
from usecases.tournaments.commands import release, run

routes = Routes("Tournaments")

PAIRING_SECONDS = 2.0
"""How long a release waits for its round, so that the reply nearly always shows it."""

_NOT_READY = (
    *(NotFound, refusals.TooFewEntrants, refusals.TableInPlay),
    *(refusals.NoSuchRound, refusals.TournamentOver),
)


class RoundRelease(Form):
    number = required(whole_number(1, 1000, "The next round's number."))


class PreviewedTable(Struct):
    """`entrants` are in seat order."""

    entrants: tuple[str, ...]


class RoundPreview(Struct):
    """The next round, as it will be paired if nothing changes first."""

    number: int
    stage: Format
    tables: list[PreviewedTable]
    byes: tuple[str, ...]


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
    try:
        round = call.services.previews.of(moment)
    except PreviewsBusy as error:
        raise Unavailable("other previews are being paired; try again", 5) from error
    tables = [PreviewedTable(table.entrants) for table in round.tables]
    return RoundPreview(round.number, round.stage, tables, round.byes)


@routes.post(
    "/v1/tournaments/{id}/rounds",
    access=Access.PLAYER,
    idempotent=True,
    refuses=(refusals.NotHost, TooManyTables, *_NOT_READY),
)
def release_round(call: Call, id: str, body: RoundRelease) -> TournamentView:
    """Release the next round, where `manual_rounds` is on. Releasing it again changes nothing."""
    return _release(call, id, body.number)


@routes.post(
    "/v1/tournaments/{id}/stop",
    access=Access.PLAYER,
    refuses=(*RULING_REFUSALS, refusals.NotHost, refusals.TournamentOver),
)
def stop_tournament(call: Call, id: str, body: Reasoned) -> TournamentView:
    """Pair no more rounds. The tournament finishes when its tables in play have."""
    return shown(call, run(call, id, commands.Stop(body.clean_reason)))


def _release(call: Call, id: str, number: int) -> TournamentView:
    def is_open(tournament: Tournament) -> bool:
        opened = any(round.opened_version for round in tournament.rounds[number - 1 :])
        return opened or tournament.status is TournamentStatus.FINISHED

    release(call, id, number)
    return shown(call, awaited(call, id, PAIRING_SECONDS, is_open))
