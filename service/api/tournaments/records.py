"""A tournament's record."""

from flask import Response

from events.refusals import NotFound
from hosting.tables.setup import GameNotInstalled
from hosting.tournaments.record import TournamentRecord
from hosting.tournaments.refusals import TournamentNotOver
from service.http.calls import Call
from service.http.routing import JSON, Routes
from usecases.records import tournament_record_json

routes = Routes("Tournaments")


@routes.get(
    "/v1/tournaments/{id}/record",
    reply=TournamentRecord,
    refuses=(NotFound, TournamentNotOver, GameNotInstalled),
)
def get_tournament_record(call: Call, id: str) -> Response:
    """Get the record of a finished tournament.

    It holds every game's record. `sobremesa verify` checks the games, the pairings and the
    standings offline.
    """
    return Response(tournament_record_json(call.stores, id), content_type=JSON)
