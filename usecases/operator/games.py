"""Void a game, stop a tournament, and read a private table's record."""

from hosting.operator import OPERATOR
from hosting.operator.acts import Act, ActType, Deed
from hosting.records.format import TableRecord
from hosting.results import RESULTS_ID, ResultVoided, posting_of
from hosting.tables.access import require_over
from hosting.tables.commands import EndTable
from hosting.tournaments.commands import Stop, VoidTable
from hosting.tournaments.permissions import require_unfinished
from languages import N_
from stores.stores import Stores
from usecases.context import Context
from usecases.operator.acts import act_once, note_look, was_begun
from usecases.records import record_of

PUBLIC_REASON = N_("A decision of the service's operator")
"""A tournament's rulings are public, and the operator's own reason is not."""


def void_table(stores: Stores, id: str, reason: str) -> Act:
    stores.tables.load(id)
    return act_once(stores, Deed(ActType.VOID_TABLE, id), reason, carry_out_void)


def carry_out_void(stores: Stores, id: str) -> None:
    """A table whose play is over is left as it is: only the stream of results hears of the void."""
    if tournament := stores.tables.load(id).state.setup.tournament:
        stores.tournaments.execute(tournament, VoidTable(id, PUBLIC_REASON), OPERATOR)
    table = stores.tables.execute(id, EndTable(void=True), OPERATOR).state
    if posting := posting_of(table):
        if not table.is_over:
            # A worker is about to post it, and the void must come after that.
            stores.results.execute(RESULTS_ID, posting)
        stores.results.execute(RESULTS_ID, ResultVoided(id), OPERATOR)


def stop_tournament(stores: Stores, id: str, reason: str) -> Act:
    tournament, deed = stores.tournaments.load(id).state, Deed(ActType.STOP_TOURNAMENT, id)
    if not was_begun(stores, deed):
        require_unfinished(tournament)
    return act_once(stores, deed, reason, carry_out_stop)


def carry_out_stop(stores: Stores, id: str) -> None:
    """Its workers then end the tables, as they do for a host who voids one."""
    tournament = stores.tournaments.load(id).state
    if not tournament.finished_version:
        tournament = stores.tournaments.execute(id, Stop(PUBLIC_REASON), OPERATOR).state
    for table in tournament.in_play:
        stores.tournaments.execute(id, VoidTable(table.id, PUBLIC_REASON), OPERATOR)


def read_record(context: Context, id: str, reason: str | None) -> TableRecord:
    table = context.stores.tables.load(id).state
    require_over(table)
    note_look(context, Deed(ActType.READ_RECORD, id), reason)
    return record_of(context.stores, table)
