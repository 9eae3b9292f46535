"""Random play of each game beside RLCard's Uno: steps a CPU second, and their ratio.

Run, with the `bench` extra installed: python -m benchmarks.engine
"""

import time
from collections.abc import Callable
from random import Random
from statistics import median

import click
import rlcard

from games.cards.library import stand_in
from games.chance import Chance
from games.codec import rules_for
from games.protocol import AnyGame, Play
from games.registry import registered_games

Playout = Callable[[Random], int]
"""Deals and plays one whole game at random, and returns its number of steps."""

PEER = "uno, rules alone"
PEER_WITH_OBSERVATIONS = "uno, environment"


def ours(game: AnyGame) -> Playout:
    """A step lists the actions, decides and applies, with the hashed chance of a real table."""

    def playout(rng: Random) -> int:
        key, state, steps = rng.randbytes(32), game.new_state(), 0
        game.set_up(Play(state, Chance(key)))
        while game.asked(state) is not None:
            steps += 1
            game.decide(Play(state, Chance(key, steps)), rng.choice(game.legal_actions(state)))
        return steps

    return playout


def uno(observations: bool) -> Playout:
    """RLCard's environment also encodes an observation at each step. Its bare game does not."""
    env = rlcard.make("uno", config={"seed": 0})
    deal, step = (env.reset, env.step) if observations else (env.game.init_game, env.game.step)

    def playout(rng: Random) -> int:
        (state, _), steps = deal(), 0
        while not env.game.is_over():
            steps += 1
            state, _ = step(rng.choice(list(state["legal_actions"])))
        return steps

    return playout


def steps_a_second(playout: Playout, rng: Random, seconds: float) -> float:
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        steps += playout(rng)
    return steps / spent


@click.command()
@click.option("--rounds", type=click.IntRange(min=1), default=9, show_default=True)
@click.option("--seconds", default=0.3, show_default=True, help="CPU time for a game in a round.")
def main(rounds: int, seconds: float) -> None:
    playouts = {PEER: uno(observations=False), PEER_WITH_OBSERVATIONS: uno(observations=True)}
    for kind in registered_games().values():
        for seats in (kind.min_seats, kind.max_seats):
            playouts[f"{kind.id}, {seats} seats"] = ours(rules_for(kind, seats, {}, stand_in(kind)))

    # Rounds are interleaved, so that a slow spell of the machine falls on all alike.
    rng = Random(0)
    measured = [
        {name: steps_a_second(playout, rng, seconds) for name, playout in playouts.items()}
        for _ in range(rounds)
    ]
    click.echo(f"{'':20}{'steps/s':>10}{'to environment':>22}{'to rules alone':>22}")
    for name in playouts:
        ratios = (
            _spread([rates[name] / rates[peer] for rates in measured])
            for peer in (PEER_WITH_OBSERVATIONS, PEER)
        )
        speed = median(rates[name] for rates in measured)
        click.echo(f"{name:20}{speed:>10,.0f}" + "".join(f"{ratio:>22}" for ratio in ratios))


def _spread(ratios: list[float]) -> str:
    return f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"


if __name__ == "__main__":
    main()
