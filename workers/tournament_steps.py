"""The service's next step in a tournament: pair a round, open its tables, collect the outcomes."""

from events.decider import Due
from events.moments import Moment
from events.times import SECOND, now
from hosting.tables.commands import EndTable, OpenTable
from hosting.tables.events import GameScored, TableAbandoned
from hosting.tournaments import commands
from hosting.tournaments.commands import Command
from hosting.tournaments.progress import awaits_release, outcome_of
from hosting.tournaments.schedule import next_call
from hosting.tournaments.state import Outcome, RoundTable, Tournament
from projections.stores import Stores
from workers.bench import Bench

LOOK_AGAIN = 15 * SECOND
"""A table that ends calls for a look at once. This is for when a crash has lost that call."""
LOOK_FOR_RELEASE = 3600 * SECOND

_ENDINGS = {kind.__struct_config__.tag for kind in (GameScored, TableAbandoned)}


def next_step(bench: Bench, moment: Moment[Tournament]) -> Command | Due:
    tournament, stores = moment.state, bench.stores
    if round := tournament.unopened:
        # The ids are in the log, and opening a table that exists does nothing.
        for table in round.tables:
            stores.tables.execute(table.id, OpenTable(tournament.setup_of(table)))
        return commands.OpenRound(round.number)
    if tables := tournament.in_play:
        outcomes = tuple(filter(None, (_outcome(stores, table) for table in tables)))
        return commands.CollectOutcomes(outcomes) if outcomes else Due(now() + LOOK_AGAIN)
    if awaits_release(tournament) and next_call(tournament):
        return Due(now() + LOOK_FOR_RELEASE)
    return commands.MoveOn()


def _outcome(stores: Stores, table: RoundTable) -> Outcome | None:
    if table.ended:
        stores.tables.execute(table.id, EndTable(void=table.voided))
    # The last entry tells whether a table is over, which spares replaying every game in play.
    last = stores.log.ends(stores.tables.stream(table.id))[-1].entry
    is_over = any(event["type"] in _ENDINGS for event in last.events)
    return outcome_of(stores.tables.load(table.id)) if is_over else None
