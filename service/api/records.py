"""A table's record."""

from events.refusals import NotFound
from hosting.records.format import TableRecord
from hosting.tables.access import require_open_cards
from hosting.tables.refusals import NotOver, PrivateTable
from service.http.calls import Call
from service.http.routing import Routes
from usecases.records import record_of

routes = Routes("Play")


@routes.get("/v1/tables/{id}/record", refuses=(NotFound, PrivateTable, NotOver))
def get_record(call: Call, id: str) -> TableRecord:
    """Get the record of a table that is finished or abandoned.

    It shows every card, and `sobremesa verify` checks it offline. A private table's record is for
    its players.
    """
    table = call.stores.tables.load(id).state
    require_open_cards(table, call.player)
    return record_of(call.stores, table)
