"""The operator voids games, stops tournaments and reads records."""

from events.refusals import NotFound
from hosting.names import InvalidName
from hosting.records.format import TableRecord
from hosting.tables.refusals import NotOver
from hosting.tables.setup import GameNotInstalled
from hosting.tournaments.refusals import TournamentOver
from projections.operator_lists import OperatorAction, action_of
from service.api.operator.reasons import ReasonQuery, WithReason
from service.http.calls import Call
from service.http.routing import Access, Routes
from usecases.operator import games

routes = Routes("The operator")


@routes.post(
    "/v1/operator/tables/{id}/void",
    access=Access.OPERATOR,
    refuses=(NotFound, InvalidName, GameNotInstalled),
)
def void_game(call: Call, id: str, body: WithReason) -> OperatorAction:
    """Void a game for good, so that it counts for nobody.

    A table that is open or in play is abandoned. A finished one keeps its result and its record,
    and the scoreboards and ratings become what they would have been without it. It is voided in its
    tournament too.
    """
    return action_of(games.void_table(call.stores, id, body.reason))


@routes.get(
    "/v1/operator/tables/{id}/record",
    access=Access.OPERATOR,
    refuses=(NotFound, InvalidName, NotOver, GameNotInstalled),
)
def read_record(call: Call, id: str, query: ReasonQuery) -> TableRecord:
    """Get the record of any table that is over, private or not."""
    return games.read_record(call, id, query.reason)


@routes.post(
    "/v1/operator/tournaments/{id}/stop",
    access=Access.OPERATOR,
    refuses=(NotFound, InvalidName, TournamentOver),
)
def stop_any_tournament(call: Call, id: str, body: WithReason) -> OperatorAction:
    """Stop a tournament, and void its tables in play. Its finished games still count."""
    return action_of(games.stop_tournament(call.stores, id, body.reason))
