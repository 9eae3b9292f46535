"""A round's timer. Online it ends the games in play; in person it only tells the room."""

from events.times import SECOND
from hosting.tournaments import commands
from hosting.tournaments.events import Event, TimeCalled, TimerSet
from hosting.tournaments.permissions import require_official
from hosting.tournaments.plan import MAX_ROUND_SECONDS
from hosting.tournaments.refusals import NoTimer
from hosting.tournaments.state import Timer, Tournament
from languages import _


def is_timed(state: Tournament) -> bool:
    """Whether some game is still being played, for a timer to apply to."""
    return not state.unopened and any(not table.ended for table in state.in_play)


def time_limit(state: Tournament) -> int | None:
    """When the service is to end the games in play."""
    is_enforced = not state.plan.in_person and is_timed(state)
    return state.timer.ends_at if state.timer and is_enforced else None


def pause(state: Tournament, paused: bool, by: str | None, at: int) -> list[Event]:
    _require_round(state, by)
    if state.timer is None:
        raise NoTimer(_("this round has no timer; extend it to start one"))
    return [] if state.timer.paused == paused else [TimerSet(state.timer.left_at(at), paused)]


def extend(state: Tournament, seconds: int, by: str | None, at: int) -> list[Event]:
    """A timer that has run out, or that the round lacks, starts from now."""
    _require_round(state, by)
    timer = state.timer or Timer(at, 0)
    left = min(timer.left_at(at) + seconds * SECOND, MAX_ROUND_SECONDS * SECOND)
    return [TimerSet(left, timer.paused)]


def call_time(state: Tournament, command: commands.CallTime, at: int) -> list[Event]:
    if time_limit(state) != command.ends_at or at < command.ends_at:
        return []
    left = command.ends_at + command.lost_ms - at
    return [TimerSet(left, False) if left > 0 else TimeCalled()]


def _require_round(state: Tournament, by: str | None) -> None:
    require_official(state, by)
    if not is_timed(state):
        raise NoTimer(_("no round is in play"))
