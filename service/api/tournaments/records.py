"""A tournament's record."""

from collections.abc import Iterator
from itertools import islice

import msgspec
from flask import Response

from events.refusals import NotFound
from hosting.tables.setup import GameNotInstalled
from hosting.tournaments.record import TournamentRecord, tournament_record
from hosting.tournaments.refusals import TournamentNotOver
from hosting.tournaments.state import TournamentStatus
from service.api.records import record_of
from service.http.calls import Call
from service.http.routing import JSON, Routes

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
    stores, moment = call.stores, call.stores.tournaments.load(id)
    if moment.state.status is not TournamentStatus.FINISHED:
        raise TournamentNotOver(f"the record comes at the end; this one is {moment.state.status}")
    for table in islice(moment.state.tables(), 1):
        stores.tables.load(table.id)  # Once the reply has begun, it cannot say that a game is gone.
    log = islice(stores.log.read(stores.tournaments.stream(id)), moment.version)
    record = tournament_record(moment, (stored.entry for stored in log), stores.name_of)

    def pieces() -> Iterator[bytes]:
        # `tables` is the last field, so the games can follow one at a time.
        yield msgspec.json.encode(record).removesuffix(b"]}")
        for index, table in enumerate(moment.state.tables()):
            game = record_of(stores, stores.tables.load(table.id).state)
            yield b"," * bool(index) + msgspec.json.encode(game)
        yield b"]}"

    return Response(pieces(), content_type=JSON)
