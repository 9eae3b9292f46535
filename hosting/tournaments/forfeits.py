"""Taking an entrant's seat: last place and no points, while the others play on."""

from hosting.tournaments.commands import Forfeit
from hosting.tournaments.events import AttendanceChanged, Event
from hosting.tournaments.permissions import require_official
from hosting.tournaments.refusals import InvalidEntrants
from hosting.tournaments.reports import closed
from hosting.tournaments.ruling_events import EntrantForfeited
from hosting.tournaments.state import (
    Attendance,
    Finish,
    RoundTable,
    Tournament,
    TournamentStatus,
)
from languages import _


def forfeit(state: Tournament, command: Forfeit, by: str | None) -> list[Event]:
    require_official(state, by)
    table, entrant = state.table(command.table), state.entrant(command.entrant)
    if entrant.id not in table.entrants:
        raise InvalidEntrants(
            _(
                "{entrant} is not at this table: {entrants} are",
                entrant=entrant.id,
                entrants=", ".join(table.entrants),
            )
        )
    seat = table.entrants.index(entrant.id)
    if table.correction[seat].absent if table.correction else seat in table.forfeits:
        return []
    events = _forfeited(state, table, entrant.id, command.reason)
    by_plan = state.plan.drop_absent and table.outcome is None
    drops = by_plan if command.drop is None else command.drop
    if drops and not entrant.has_left and state.status is not TournamentStatus.FINISHED:
        events.append(AttendanceChanged(entrant.id, Attendance.DROPPED))
    return events


def unseated(state: Tournament, entrant: str, reason: str) -> list[Event]:
    """For an entrant who is being removed: the forfeit of their game in play, if they have one."""
    table = state.table_of(entrant)
    return _forfeited(state, table, entrant, reason) if table and not table.ended else []


def _forfeited(state: Tournament, table: RoundTable, entrant: str, reason: str) -> list[Event]:
    events: list[Event] = [EntrantForfeited(reason, table.id, entrant)]
    if state.plan.in_person and table.outcome is None and len(table.playing) <= 2:
        events.append(closed(table, (Finish(1, 0),) * len(table.entrants)))
    return events
