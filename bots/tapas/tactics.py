"""The `Tactics` that the bots use to play the tapas game."""

from collections.abc import Callable, Sequence
from random import Random

from bots.situation import Situation
from bots.tactics import Tactics
from bots.tapas import haggling
from bots.tapas.cook import Cook
from bots.tapas.forecast import Forecast
from bots.tapas.shortlist import shortlist
from bots.tapas.worlds import Worlds, seen_state
from games.shapes import Action
from games.tapas import Tapas
from games.tapas.actions import Approach, Discard
from games.tapas.state import State

AIMS = 8
"""How many targets of a lucky card are searched."""


class TapasTactics(Tactics):
    horizon = 1
    """In rounds. The seat's own turn after them is played too."""
    budget = 6000
    caution = 0.0
    brief_prompts = frozenset(("offer", "answer", "accept", "serve", "draw_lucky"))

    def __init__(self, game: Tapas) -> None:
        super().__init__(game)
        self._cook = Cook(game)
        self._forecast = Forecast(game, self._cook.markets)

    def greedy(self, situation: Situation) -> Action:
        state = seen_state(situation.view)
        action = self._cook.choose(state)
        if isinstance(action, Discard):
            market = self._cook.markets.at(state)
            return haggling.approach(market, state, situation.history) or action
        return action

    def sampler(self, situation: Situation) -> Callable[[Random], State]:
        return Worlds(self.game, situation.seat, situation.view, situation.history()).sample

    def candidates(self, situation: Situation) -> Sequence[Action]:
        state = seen_state(situation.view)
        match state.step:
            case "turn":
                # A trade that falls through costs nothing, so it is tried before any search.
                if isinstance(favourite := self.greedy(situation), Approach):
                    return [favourite]
                return shortlist(self._cook.markets.at(state), state, situation.actions)
            case "offer" | "draw_lucky":
                return [self._cook.choose(state)]
            case "rot" | "swap" | "steal":
                return self._cook.aims(state)[:AIMS]
            case _:
                return situation.actions

    def rollout_action(self, world: State, rng: Random) -> Action:
        return self._cook.choose(world)

    def far_enough(self, start: State, world: State, moves: int) -> bool:
        return world.step == "turn" and world.turns > start.turns + self.horizon * len(world.hands)

    def prospects(self, world: State, seat: int) -> float:
        return self._forecast.win_chance(world, seat)
