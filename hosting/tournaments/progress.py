"""From round to round: starting, releasing, collecting the tables' outcomes, finishing."""

from collections.abc import Callable
from enum import StrEnum

from msgspec.structs import replace

from events.moments import Moment
from events.times import millis
from games.protocol import ranks
from hosting.tables.state import Presence, Table
from hosting.tournaments import commands, events
from hosting.tournaments.events import Event, RoundPaired
from hosting.tournaments.permissions import require_host, require_unfinished
from hosting.tournaments.plan import Format
from hosting.tournaments.pledges import carried_pledges
from hosting.tournaments.refusals import NoSuchRound, NoWinner, TableInPlay, TooFewEntrants
from hosting.tournaments.schedule import ComingRound, next_round, paired
from hosting.tournaments.seating import arranged
from hosting.tournaments.state import (
    Attendance,
    Finish,
    Outcome,
    RoundTable,
    Tournament,
    TournamentStatus,
    with_forfeits,
)
from languages import _, ngettext


class Awaited(StrEnum):
    """What a tournament between rounds needs from its host.

    `release`: the next round is ready. `result`: a knockout table has no winner. `entrants`: too
    few are left for a table. `decision`: no round is left, so add one or stop.
    """

    RELEASE = "release"
    RESULT = "result"
    ENTRANTS = "entrants"
    DECISION = "decision"


def release(state: Tournament, number: int, by: str | None) -> list[Event]:
    require_host(state, by)
    if number <= max(state.released, len(state.rounds)):
        return []
    if (coming := ready_round(state).number) != number:
        raise NoSuchRound(
            _("the next round is {coming}, not {number}", coming=coming, number=number)
        )
    return [events.RoundReleased(number)]


def start_time(state: Tournament) -> int | None:
    """When it is to start by itself."""
    waits = state.status is TournamentStatus.OPEN and not state.start_missed
    return millis(state.plan.starts_at) if waits and state.plan.starts_at else None


def start_on_time(state: Tournament, command: commands.StartOnTime, at: int) -> list[Event]:
    if (time := start_time(state)) is None or at < time:
        return []
    can_start = command.has_room and len(state.active) >= state.plan.table_size.min
    return [events.RoundReleased(1) if can_start else events.StartMissed()]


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
                if not finish.forfeited and not state.is_withdrawn(table.id)
                if state.entrants[id].status is Attendance.ACTIVE
            ]
    return collected


def move_on(
    state: Tournament, pair: Callable[[Tournament, ComingRound], RoundPaired] = paired
) -> list[Event]:
    if state.status is not TournamentStatus.PLAYING or state.unopened or state.in_play:
        return []
    if waits_for(state):
        return []
    coming = next_round(state)
    if coming is None:
        return [events.TournamentFinished()]
    round = pair(state, coming)
    seated = arranged(state, round)
    return (
        [round] if seated == round else [round, events.RoundRearranged(seated.tables, seated.byes)]
    )


def awaits_release(state: Tournament) -> bool:
    between_rounds = state.status is TournamentStatus.PLAYING and not state.in_play
    is_manual = state.plan.manual_rounds or state.held
    return between_rounds and is_manual and state.released <= len(state.rounds)


def waits_for(state: Tournament) -> Awaited | None:
    """What it waits for, where it would otherwise pair a round or finish by itself."""
    if state.status is not TournamentStatus.PLAYING or state.in_play or state.stopped:
        return None
    if undecided(state):
        return Awaited.RESULT
    if _is_short_of_entrants(state):
        return Awaited.ENTRANTS
    if awaits_release(state) and next_round(state):
        return Awaited.RELEASE
    return Awaited.DECISION if state.held else None


def undecided(state: Tournament) -> list[RoundTable]:
    """The newest round's knockout tables that ended with no winner, and have an entrant left."""
    if state.plan.rules_version < 2 or not state.rounds:
        return []
    newest, active = state.rounds[-1], set(state.active)
    ended = (one for one in newest.tables if one.outcome and newest.stage is Format.KNOCKOUT)
    return [one for one in ended if not one.has_winner and active.intersection(one.entrants)]


def _is_short_of_entrants(state: Tournament) -> bool:
    """Whether only those who have left keep it from another round, and a host is there to ask."""
    plan = state.plan
    has_host = (plan.manual_rounds or plan.in_person or state.held) and plan.rules_version >= 2
    if not has_host or not 0 < len(state.active) < plan.table_size.min or next_round(state):
        return False
    back = {id: replace(one, status=Attendance.ACTIVE) for id, one in state.entrants.items()}
    return next_round(replace(state, entrants=back)) is not None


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
    finishes = with_forfeits(tuple(map(Finish, places, scores, absent)), [*moment.state.forfeited])
    return Outcome(moment.id, moment.entry.hash, finishes, pledges)


def ready_round(state: Tournament) -> ComingRound:
    """The round that could be released now, or a refusal that says why there is none."""
    require_unfinished(state)
    if waiting := len(state.in_play):
        raise TableInPlay(
            _(
                "round {round} has not ended; tables in play: {waiting}",
                round=len(state.rounds),
                waiting=waiting,
            )
        )
    if undecided(state):
        raise NoWinner(_("a knockout table has no winner; replay it, or set its result"))
    least, active = state.plan.table_size.min, len(state.active)
    if (not state.rounds and active < least) or _is_short_of_entrants(state):
        raise TooFewEntrants(
            ngettext(
                "a table needs {count} entrant; {active} have entered and checked in",
                "a table needs {count} entrants; {active} have entered and checked in",
                least,
                active=active,
            )
        )
    coming = next_round(state)
    if coming is None:
        raise NoSuchRound(_("no round is left to play"))
    return coming
