"""Costly decisions as a judge reads them, in the report and on the replay page alike."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from events.moments import Moment
from games.codec import read_action
from hosting.reviews import CostlyDecision
from hosting.tables.state import Table
from review.answers import Answered
from review.estimates import WIN

TURNING_POINTS = 10
"""How many of a game's costliest decisions are shown."""


class Gain(Struct, frozen=True):
    """What another seat gained by a decision, as a share of a win."""

    seat: int
    gain: float


class TurningPoint(Struct, frozen=True):
    """A decision that the search bot, knowing only what the seat knew, rates below its own.

    `version` is the entry of the move. `cost` is a share of a win, from 0 to 1, and `error` is its
    standard error. `played` and `better` are texts for people. `gains` has the largest first.
    """

    version: int
    seat: int
    played: str
    better: str
    cost: float
    error: float
    gains: list[Gain]


def turning_points(
    costly: Iterable[CostlyDecision], moments: Sequence[Moment[Table]], names: Sequence[str]
) -> list[TurningPoint]:
    """The costliest first."""
    ranked = sorted(costly, key=lambda decision: -decision.cost)
    return [_described(decision, moments, names) for decision in ranked]


def _described(
    decision: CostlyDecision, moments: Sequence[Moment[Table]], names: Sequence[str]
) -> TurningPoint:
    before, after = moments[decision.version - 2 : decision.version]
    game, played = before.state.game, Answered(before.state, after.state, after.entry).action
    view = game.view(before.state.state, decision.seat)
    gains = [Gain(seat, change / WIN) for seat, change in enumerate(decision.changes) if change > 0]
    return TurningPoint(
        version=decision.version,
        seat=decision.seat,
        played=game.describe_action(played, view, names),
        better=game.describe_action(read_action(game, decision.better), view, names),
        cost=decision.cost / WIN,
        error=decision.error / WIN,
        gains=sorted(gains, key=lambda gain: -gain.gain),
    )
