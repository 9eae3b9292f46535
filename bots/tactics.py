"""What a game's own bot code provides, so that the bots themselves name no game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.metadata import entry_points
from random import Random
from typing import Any, ClassVar

from bots.situation import Situation
from games.protocol import AnyGame
from games.shapes import Action

ENTRY_POINT_GROUP = "sobremesa.tactics"


class Tactics(ABC):
    """A game's strategy for one set-up. A `world` is a sampled state, never the real one."""

    horizon: ClassVar[int]
    """How many moves a rollout plays before `prospects` judges it."""
    budget: ClassVar[int] = 10_000
    """How many moves a search may simulate for one decision. Aim for about 0.2 s."""
    caution: ClassVar[float] = 0.5
    """By how many standard errors an action must beat greedy's choice to replace it."""
    brief_prompts: ClassVar[frozenset[str]] = frozenset()
    """The kinds of prompt, such as reactions, on which people should not wait for a long search."""

    def __init__(self, game: Any) -> None:
        self.game = game

    @abstractmethod
    def greedy(self, situation: Situation) -> Action:
        """A sensible casual player's choice."""

    @abstractmethod
    def sampler(self, situation: Situation) -> Callable[[Random], Any]:
        """A function that samples worlds which agree with all that the seat has seen."""

    @abstractmethod
    def candidates(self, situation: Situation) -> Sequence[Action]:
        """The actions worth searching, the likeliest first. A single one is played at once."""

    @abstractmethod
    def rollout_action(self, world: Any, rng: Random) -> Action:
        """A quick, sensible action for whoever is asked in a world."""

    @abstractmethod
    def prospects(self, world: Any, seat: int) -> float:
        """How well the seat stands in a world, finished or not: 0 is lost, 1 is won."""

    def far_enough(self, start: Any, world: Any, moves: int) -> bool:
        """Whether a rollout from `start` should stop here, after this many moves.

        Where some actions take more moves than others, count turns to compare them fairly.
        """
        return moves >= self.horizon


@cache
def tactics_type(game_id: str) -> type[Tactics] | None:
    """The tactics registered under the game's id, if there are any."""
    point = next(iter(entry_points(group=ENTRY_POINT_GROUP, name=game_id)), None)
    return point.load() if point else None


@lru_cache(maxsize=256)
def tactics_for(game: AnyGame) -> Tactics:
    kind = tactics_type(game.id)
    if kind is None:
        raise LookupError(f"{game.id} has no tactics, so only the random bot plays it")
    return kind(game)
