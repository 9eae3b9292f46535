"""From round to round: starting, releasing, collecting the tables' outcomes, finishing."""

from collections.abc import Callable

from events.moments import Moment
from games.protocol import ranks
from hosting.tables.state import Presence, Table
from hosting.tournaments import commands, events
from hosting.tournaments.events import Event
from hosting.tournaments.permissions import require_host, require_unfinished
from hosting.tournaments.pledges import carried_pledges
from hosting.tournaments.refusals import NoSuchRound, TableInPlay, TooFewEntrants
from hosting.tournaments.schedule import ComingRound, next_round, paired
from hosting.tournaments.state import Attendance, Finish, Outcome, Tournament, TournamentStatus


def release(state: Tournament, number: int, by: str | None) -> list[Event]:
    require_host(state, by)
    if number <= max(state.released, len(state.rounds)):
        return []
    if (coming := ready_round(state).number) != number:
        raise NoSuchRound(f"the next round is {coming}, not {number}")
    return [events.RoundReleased(number)]


def open_round(state: Tournament, number: int) -> list[Event]:
    return [events.RoundOpened()] if state.unopened and state.unopened.number == number else []


def collect(state: Tournament, command: commands.CollectOutcomes) -> list[Event]:
    waiting = {table.id: table for table in state.in_play}
    collected: list[Event] = []
    for outcome in command.outcomes:
        if table := waiting.pop(outcome.table, None):
            collected.append(events.OutcomeCollected(outcome))
            collected += carried_pledges(state, table, outcome)
            collected += [
                events.AttendanceChanged(id, Attendance.DROPPED)
                for id, finish in zip(table.entrants, outcome.finishes or (), strict=False)
                if finish.absent and state.plan.drop_absent
                if state.entrants[id].status is Attendance.ACTIVE
            ]
    return collected


def move_on(
    state: Tournament, pair: Callable[[Tournament, ComingRound], Event] = paired
) -> list[Event]:
    if state.status is not TournamentStatus.PLAYING or state.unopened or state.in_play:
        return []
    coming = next_round(state)
    if coming is None:
        return [events.TournamentFinished()]
    return [] if awaits_release(state) else [pair(state, coming)]


def awaits_release(state: Tournament) -> bool:
    between_rounds = state.status is TournamentStatus.PLAYING and not state.in_play
    return between_rounds and state.plan.manual_rounds and state.released <= len(state.rounds)


def outcome_of(moment: Moment[Table]) -> Outcome:
    """A table that is over. Whoever left a bot playing at the end has no score."""
    pledges = tuple(seat.next_pledge for seat in moment.state.seats)
    pledges = pledges if any(pledges) else ()
    if moment.state.result is None:
        return Outcome(moment.id, moment.entry.hash, None, pledges)
    seats = moment.state.result.seats
    absent = [seat.presence is Presence.AWAY for seat in seats]
    places = [seat.rank for seat in seats]
    if "placing" not in moment.entry.action:
        # Version 1 of the rule let an absent player win, and tournaments then moved them last.
        places = ranks([(0,) if absent[seat.seat] else (1, -seat.rank) for seat in seats])
    scores = [0 if absent[seat.seat] else seat.score for seat in seats]
    return Outcome(
        moment.id, moment.entry.hash, tuple(map(Finish, places, scores, absent)), pledges
    )


def ready_round(state: Tournament) -> ComingRound:
    """The round that could be released now, or a refusal that says why there is none."""
    require_unfinished(state)
    if waiting := len(state.in_play):
        raise TableInPlay(f"round {len(state.rounds)} has not ended; tables in play: {waiting}")
    least, active = state.plan.table_size.min, len(state.active)
    if not state.rounds and active < least:
        raise TooFewEntrants(
            f"a table needs {least} entrants; {active} have entered and checked in"
        )
    coming = next_round(state)
    if coming is None:
        raise NoSuchRound("no round is left to play")
    return coming
