"""The `Tactics` that the bots use to play Bambam."""

from collections.abc import Callable, Sequence
from random import Random

from bots.bambam.candidates import candidates
from bots.bambam.greedy import greedy_action
from bots.bambam.outline import outline_of
from bots.bambam.prospects import prospects
from bots.bambam.sampler import Sampler
from bots.situation import Situation
from bots.tactics import Tactics
from games.bambam import Bambam
from games.bambam.state import State
from games.shapes import Action


class BambamTactics(Tactics):
    horizon = 400
    budget = 12_000
    brief_prompts = frozenset(
        ("challenge", "cloche", "condiment", "cctv", "end_turn", "discard", "collect", "dish")
    )

    def __init__(self, game: Bambam) -> None:
        super().__init__(game)
        self._boxed = game.new_state()

    def greedy(self, situation: Situation) -> Action:
        return greedy_action(self._seen(situation))

    def sampler(self, situation: Situation) -> Callable[[Random], State]:
        return Sampler(self._boxed, self._seen(situation), situation.history())

    def candidates(self, situation: Situation) -> Sequence[Action]:
        return candidates(self._seen(situation), situation.actions)

    def rollout_action(self, world: State, rng: Random) -> Action:
        return greedy_action(world)

    def far_enough(self, start: State, world: State, moves: int) -> bool:
        """Stop after the active seat's next turn, or play to the end if the end is near."""
        next_round_played = world.turn > start.turn + len(world.hands)
        return (next_round_played and not world.ending) or moves >= self.horizon

    def prospects(self, world: State, seat: int) -> float:
        return prospects(world, seat)

    def _seen(self, situation: Situation) -> State:
        return outline_of(situation.view, self._boxed.recipes)
