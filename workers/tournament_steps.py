"""The service's next step in a tournament: pair a round, open its tables, collect the outcomes."""

from bisect import bisect_left

from events.decider import Due
from events.entries import Entry
from events.moments import Moment
from events.times import SECOND, now
from events.uptime import BEAT
from hosting.tables.commands import EndTable, ForfeitSeats, OpenTable
from hosting.tables.ending import seats_to_forfeit
from hosting.tables.events import GameCutShort, GameScored, TableAbandoned
from hosting.tables.state import Table
from hosting.tournaments import commands
from hosting.tournaments.commands import Command
from hosting.tournaments.progress import outcome_of, start_time, waits_for
from hosting.tournaments.state import Outcome, Round, RoundTable, Tournament
from hosting.tournaments.timer import time_limit
from stores.stores import Stores
from usecases.leagues import count_tournament
from usecases.succession import drop_the_gone, replace_host
from usecases.tournaments.commands import has_room
from workers.context import WorkerContext

LOOK_AGAIN = 15 * SECOND
"""A table that ends is collected at once. This often, a sweep finds any that a crash has missed."""
LOOK_FOR_RELEASE = 3600 * SECOND
TABLES_A_JOB = 8
"""How many tables one job opens or collects, before other streams get their turn."""

_ENDINGS = {kind.__struct_config__.tag for kind in (GameScored, TableAbandoned)}
_CUT_SHORT = GameCutShort.__struct_config__.tag


def next_step(worker: WorkerContext, moment: Moment[Tournament]) -> Command | Due:
    tournament, stores = moment.state, worker.stores
    if tournament.league_is_behind:
        return commands.NoteCounted(count_tournament(stores, moment).version)
    if start_time(tournament):
        return commands.StartOnTime(not worker.rate_limits or has_room(stores, tournament))
    in_person = tournament.plan.in_person
    if round := tournament.unopened:
        return (
            commands.OpenRound(round.number) if in_person else _open_some(stores, tournament, round)
        )
    if tournament.in_play and not in_person:
        return _watch_games(worker, tournament)
    if not tournament.in_play and drop_the_gone(stores, tournament):
        return Due(now())
    if tournament.in_play or waits_for(tournament):
        host = stores.player(tournament.host)
        if host is None or host.is_gone:
            replace_host(stores, tournament)
        return Due(now() + LOOK_FOR_RELEASE)
    return commands.MoveOn()


def collect(stores: Stores, table: Moment[Table]) -> None:
    """Tell a table's tournament, if it has one, how the table ended."""
    if table.state.is_over and (tournament := table.state.setup.tournament):
        stores.tournaments.execute(tournament, commands.CollectOutcomes((outcome_of(table),)))


def _open_some(stores: Stores, tournament: Tournament, round: Round) -> Command | Due:
    """Tables are opened in order, so those that exist come first."""

    def is_missing(table: RoundTable) -> bool:
        return not stores.log.ends(stores.tables.stream(table.id))

    first = bisect_left(round.tables, True, key=is_missing)
    for table in round.tables[first : first + TABLES_A_JOB]:
        _open(stores, tournament, table)
    is_done = first + TABLES_A_JOB >= len(round.tables)
    return commands.OpenRound(round.number) if is_done else Due(now())


def _open(stores: Stores, tournament: Tournament, table: RoundTable) -> Moment[Table]:
    """The ids are in the log, and opening a table that exists does nothing."""
    return stores.tables.execute(table.id, OpenTable(tournament.setup_of(table)))


def _watch_games(worker: WorkerContext, tournament: Tournament) -> Command | Due:
    limit, uptime = time_limit(tournament), worker.stores.uptime
    if limit and tournament.timer and limit <= now():
        lost = uptime.lost(tournament.timer.set_at, limit)
        if lost is not None:
            return commands.CallTime(limit, lost)
        limit = now() + BEAT // 2  # Whether an outage touched the round is not yet known.
    step = _collect_some(worker, tournament)
    return Due(min(step.at, limit)) if limit and isinstance(step, Due) else step


def _collect_some(worker: WorkerContext, tournament: Tournament) -> Command | Due:
    """Between two sweeps it looks only at the tables that a ruling has touched."""
    stores, swept_at = worker.stores, worker.swept_at.get(tournament.id, 0)
    sweeps = not 0 <= now() - swept_at < LOOK_AGAIN
    tables = [table for table in tournament.in_play if sweeps or _is_ruled_on(table)]
    # The last entry tells whether a table is over, which spares replaying every game in play.
    entries = stores.log.last_entries([stores.tables.stream(table.id) for table in tables])
    pending = [one for one, last in zip(tables, entries, strict=True) if _needs_a_look(one, last)]
    pending += [one for one in _owing_forfeits(stores, tables) if one not in pending]
    found = (_outcome(stores, tournament, table) for table in pending[:TABLES_A_JOB])
    outcomes = tuple(filter(None, found))
    is_done = len(pending) <= TABLES_A_JOB
    if sweeps and is_done:
        swept_at = worker.swept_at[tournament.id] = now()
    if outcomes:
        return commands.CollectOutcomes(outcomes)
    return Due(swept_at + LOOK_AGAIN if is_done else now())


def _is_ruled_on(table: RoundTable) -> bool:
    return bool(table.ended or table.forfeits or table.replay_version)


def _owing_forfeits(stores: Stores, tables: list[RoundTable]) -> list[RoundTable]:
    ruled = [table for table in tables if table.forfeits and not table.voided]
    games = stores.tables.find_all([table.id for table in ruled], 0)
    pairs = zip(ruled, games, strict=True)
    return [one for one, game in pairs if game and seats_to_forfeit(game.state, one.forfeits)]


def _needs_a_look(table: RoundTable, last: Entry | None) -> bool:
    if last is None:
        return True
    kinds = {event["type"] for event in last.events}
    return bool(kinds & _ENDINGS) or (table.ended and _CUT_SHORT not in kinds)


def _outcome(stores: Stores, tournament: Tournament, table: RoundTable) -> Outcome | None:
    moment = _open(stores, tournament, table)  # Opens the table again if a failover lost it.
    if table.forfeits and not table.voided:
        moment = stores.tables.execute(table.id, ForfeitSeats(table.forfeits))
    if table.ended:
        forfeit_idle = not table.voided and tournament.plan.rules_version >= 2
        moment = stores.tables.execute(table.id, EndTable(table.voided, forfeit_idle))
    return outcome_of(moment) if moment.state.is_over else None
