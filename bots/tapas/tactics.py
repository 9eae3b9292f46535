"""The tapas game's know-how, as the bots ask for it."""

import math
from collections.abc import Callable, Sequence
from random import Random

from bots.situation import Situation
from bots.tactics import Tactics
from bots.tapas import haggling
from bots.tapas.cook import Cook
from bots.tapas.worlds import Worlds, seen_state
from games.shapes import Action
from games.tapas import Tapas
from games.tapas.actions import Approach, Discard
from games.tapas.state import State


class TapasTactics(Tactics):
    horizon = 3

    def __init__(self, game: Tapas) -> None:
        super().__init__(game)
        self._cook = Cook(game)

    def greedy(self, situation: Situation) -> Action:
        state = seen_state(situation.view)
        action = self._cook.choose(state)
        if isinstance(action, Discard):
            market = self._cook.markets.at(state)
            return haggling.approach(self.game.menu, market, state, ()) or action
        return action

    def sampler(self, situation: Situation) -> Callable[[Random], State]:
        return Worlds(self.game, situation.seat, situation.view, situation.history()).sample

    def candidates(self, situation: Situation) -> Sequence[Action]:
        if situation.kind == "offer":
            return [self.greedy(situation)]
        return [action for action in situation.actions if not isinstance(action, Approach)]

    def rollout_action(self, world: State, rng: Random) -> Action:
        return self._cook.choose(world)

    def far_enough(self, start: State, world: State, moves: int) -> bool:
        return world.turns - start.turns >= self.horizon * len(world.hands)

    def prospects(self, world: State, seat: int) -> float:
        market = self._cook.markets.at(world)
        totals = [
            len(served) + 0.6 * sum(map(market.worth, tapas))
            for served, tapas in zip(world.served, world.tapas, strict=True)
        ]
        return math.exp(totals[seat]) / sum(map(math.exp, totals))
