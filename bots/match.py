"""A match between bots: many games with the seats rotated, each repeatable from its number."""

import time
from hashlib import sha256
from random import Random

from msgspec import Struct

from bots.local_table import LocalTable
from bots.roster import choose
from games.codec import rules_for
from games.protocol import AnyGame, ranks
from games.registry import find_game
from games.shapes import CardSet, Options

MOST_MOVES = 200_000


class EndlessGame(Exception):
    """The rules let a game run on far beyond any real one."""


class Showing(Struct, frozen=True):
    """How one bot did in one game. Those who tie for first share the win."""

    seat: int
    role: str | None
    win: float
    points: int
    decisions: int
    cpu_seconds: float


class Outcome(Struct, frozen=True):
    """One game of a match. `showings` follow the order of the match's bots."""

    actions: int
    stalled: bool
    showings: tuple[Showing, ...]


class Match(Struct, frozen=True):
    """It is plain data, so that other processes can play some of its games."""

    game_id: str
    bots: tuple[str, ...]
    options: Options
    cards: CardSet
    seed: int
    budget: int | None = None

    def rules(self) -> AnyGame:
        return rules_for(find_game(self.game_id), len(self.bots), self.options, self.cards)

    def play(self, number: int) -> Outcome:
        """Play that game of the match, in which each bot sits `number` seats further on."""
        game = self.rules()
        table = LocalTable(game, sha256(f"{self.seed}:{number}".encode()).digest())
        rngs = [Random(f"{self.seed}:{number}:{seat}") for seat in range(game.seats)]
        decisions = [0] * game.seats
        cpu_seconds = [0.0] * game.seats
        while situation := table.situation():
            if table.moves == MOST_MOVES:
                raise EndlessGame(f"game {number} had not ended after {MOST_MOVES:,} moves")
            seat = situation.seat
            bot = self.bots[(seat - number) % game.seats]
            start = time.process_time()
            action = choose(bot, situation, rngs[seat], budget=self.budget)
            cpu_seconds[seat] += time.process_time() - start
            decisions[seat] += 1
            table.play(action)

        scores, roles = game.scores(table.state), game.roles(table.state)
        places = ranks([(score.points, *score.tie_break) for score in scores])
        showings = tuple(
            Showing(
                seat=seat,
                role=roles[seat],
                win=(places[seat] == 1) / places.count(1),
                points=scores[seat].points,
                decisions=decisions[seat],
                cpu_seconds=cpu_seconds[seat],
            )
            for seat in ((index + number) % game.seats for index in range(game.seats))
        )
        return Outcome(table.moves, game.stalled(table.state), showings)
