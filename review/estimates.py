"""The search bot's estimate of each decision in a game, which is the same on every run."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from msgspec import Struct

from bots.regret import regret
from bots.situation import situation_of
from bots.tactics import tactics_for, tactics_type
from events.decider import plain
from events.moments import Moment
from games.secrecy import redact
from games.shapes import Event
from hosting.reviews import CostlyDecision
from hosting.tables.state import Table
from review.answers import Answered, answers_in, game_events

METHOD = 1
"""Raise it when the same record would give other estimates, so that the service makes them anew."""
WIN = 1000
"""A whole win, in the units of a `CostlyDecision`."""


class Estimate(Struct, frozen=True):
    """Of the decision in the entry `version`. Most decisions are not costly."""

    version: int
    costly: CostlyDecision | None = None
    failed: bool = False
    """The game has no tactics, or they raised an error."""


def estimates(moments: Sequence[Moment[Table]], after: int = 0) -> Iterator[Estimate]:
    """One for each decision later than the entry `after`. None depends on those before it."""
    history = _History(moments)
    for answer in answers_in(moments[max(after - 1, 0) :]):
        if answer.is_decision:
            yield _estimate(answer, history)


def costly_among(found: Iterable[Estimate]) -> tuple[CostlyDecision, ...]:
    return tuple(estimate.costly for estimate in found if estimate.costly)


class _History:
    """The game's events as each seat saw them. It is asked about ever later versions."""

    def __init__(self, moments: Sequence[Moment[Table]]) -> None:
        self._moments = moments
        self._seen: dict[int, tuple[int, list[Event]]] = {}

    def seen_by(self, seat: int, version: int) -> list[Event]:
        known, seen = self._seen.get(seat, (0, []))
        for moment in self._moments[known:version]:
            seen += (redact(event, seat) for event in game_events(moment.state, moment.entry))
        self._seen[seat] = version, seen
        return seen.copy()


def _estimate(answer: Answered, history: _History) -> Estimate:
    table, seat, version = answer.before, answer.seat, answer.entry.version
    if tactics_type(table.game.id) is None:
        return Estimate(version, failed=True)
    situation = situation_of(table.game, table.state, lambda: history.seen_by(seat, table.version))
    rng = Random(f"{table.id}:{table.prompt_id}")
    try:
        found = regret(tactics_for(table.game), situation, answer.action, rng)
    except Exception:
        # People reach positions that a game's tactics never met. The rest still has its worth.
        return Estimate(version, failed=True)
    if found is None:
        return Estimate(version)
    changes = tuple(round(change * WIN) for change in found.changes)
    error = round(found.error * WIN)
    return Estimate(version, CostlyDecision(version, seat, plain(found.better), changes, error))
