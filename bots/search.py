"""The search bot, for any game: it compares actions by playing them out in sampled states."""

import math
import time
from random import Random

from bots.rollout import roll_out
from bots.situation import Situation
from bots.tactics import Tactics
from games.shapes import Action

# Sampling, copying and judging a world cost about as much as this many moves.
_ROLLOUT_OVERHEAD = 3
# With fewer samples than this, the variance is too uncertain to drop an action early.
_MIN_WORLDS = 24
_CLEAR_STANDARD_ERRORS = 3.5
# An action may matter in few worlds, so one that has made no difference gets a longer trial.
_MIN_WORLDS_IF_EQUAL = 250


def search(
    tactics: Tactics,
    situation: Situation,
    rng: Random,
    budget: int | None = None,
    seconds: float | None = None,
) -> Action:
    """The action that fares best, if it beats greedy's choice by more than luck would explain.

    This is successive halving: each heat gets an equal part of the budget and the time, and the
    worse half of the challengers drop out after it. Greedy's choice runs in every heat.
    """
    deadline = math.inf if seconds is None else time.monotonic() + seconds
    if len(situation.actions) == 1:
        return situation.actions[0]
    candidates = tactics.candidates(situation)
    if len(candidates) == 1:
        return candidates[0]
    favourite = tactics.greedy(situation)
    challengers = [action for action in dict.fromkeys(candidates) if action != favourite]
    race = _Race(tactics, situation, rng, deadline, favourite, challengers)
    budget = tactics.budget if budget is None else budget
    for heats_left in range(len(challengers).bit_length(), 0, -1):
        race.run_heat(budget, heats_left)
        race.drop_worse_half()
    return race.winner()


class _Gain:
    """How much better one action did than greedy's choice, over the sampled worlds."""

    __slots__ = ("squares", "total", "worlds")

    def __init__(self) -> None:
        self.worlds = 0
        self.total = 0.0
        self.squares = 0.0

    def add(self, gain: float) -> None:
        self.worlds += 1
        self.total += gain
        self.squares += gain * gain

    def mean(self) -> float:
        return self.total / self.worlds if self.worlds else 0.0

    def error(self) -> float:
        """The standard error of the mean."""
        if self.worlds < 2:
            return math.inf
        spread = max(self.squares - self.total * self.mean(), 0.0) / (self.worlds - 1)
        return math.sqrt(spread / self.worlds)

    def clearly_none(self) -> bool:
        if not self.squares:
            return self.worlds >= _MIN_WORLDS_IF_EQUAL
        return self.worlds >= _MIN_WORLDS and self.mean() < -_CLEAR_STANDARD_ERRORS * self.error()

    def clearly_some(self) -> bool:
        return self.worlds >= _MIN_WORLDS and self.mean() > _CLEAR_STANDARD_ERRORS * self.error()


class _Race:
    """Tries every action on the same worlds and random numbers, so that most noise cancels."""

    def __init__(
        self,
        tactics: Tactics,
        situation: Situation,
        rng: Random,
        deadline: float,
        favourite: Action,
        challengers: list[Action],
    ) -> None:
        self._tactics = tactics
        self._seat = situation.seat
        self._sample = tactics.sampler(situation)
        self._rng = rng
        self._luck = Random(0)
        self._deadline = deadline
        self._favourite = favourite
        self._gains = {action: _Gain() for action in challengers}
        self._moves = 0

    def run_heat(self, budget: int, heats_left: int) -> None:
        """Try new worlds until this heat's moves or time are spent, or the winner is plain."""
        now = time.monotonic()
        last_move = self._moves + (budget - self._moves) // heats_left
        end = now + (self._deadline - now) / heats_left
        while self._moves < last_move and time.monotonic() < end and not self._decided():
            self._try_a_world()
            self._gains = {
                action: gain for action, gain in self._gains.items() if not gain.clearly_none()
            }

    def drop_worse_half(self) -> None:
        ranked = sorted(self._gains.items(), key=lambda entry: -entry[1].mean())
        self._gains = dict(ranked[: (len(ranked) + 1) // 2])

    def winner(self) -> Action:
        for action, gain in self._gains.items():
            if gain.mean() > self._tactics.caution * gain.error():
                return action
        return self._favourite

    def _decided(self) -> bool:
        return len(self._gains) <= 1 and all(gain.clearly_some() for gain in self._gains.values())

    def _try_a_world(self) -> None:
        """Try every action on one new world. If time runs out partway, the world is not counted."""
        world = self._sample(self._rng)
        luck = self._rng.getrandbits(32)
        outcomes = []
        for action in (self._favourite, *self._gains):
            if time.monotonic() >= self._deadline:
                return
            self._luck.seed(luck)
            prospects, moves = roll_out(self._tactics, world, self._seat, action, self._luck)
            outcomes.append(prospects)
            self._moves += moves + _ROLLOUT_OVERHEAD
        for gain, prospects in zip(self._gains.values(), outcomes[1:], strict=True):
            gain.add(prospects - outcomes[0])
