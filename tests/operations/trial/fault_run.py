"""Play games while things break, and then check that nothing was lost. See scripts/faults."""

import random
import time
from collections import Counter
from contextlib import ExitStack

import click

from tests.operations.trial.checks import findings
from tests.operations.trial.deployment import Deployment
from tests.operations.trial.faults import PLANTS, faults_of
from tests.operations.trial.traffic import Traffic
from tests.rig.redis_server import DURABLE, RedisServer
from tests.rig.relay import Relay

# Either side of the 2 s for which a client waits on Redis, and the 3 s that a lease lasts.
FAULT_SECONDS = (0.1, 0.3, 1.0, 2.5, 4.0)
MOVES_BETWEEN = 100
"""Play must get this far between two bouts of faults, so that each strikes games in motion."""


def fault_run(seed, faults, games, plant=None, say=print):
    """Returns what was found wrong."""
    with (
        RedisServer(*DURABLE, tcp=True) as log,
        RedisServer() as queue,
        Relay(log.port) as relay,
        Deployment(redis_url=f"redis://127.0.0.1:{relay.port}", queue_url=queue.url) as deployment,
        Traffic(deployment.urls, seed) as traffic,
    ):
        struck = Counter()
        for bout, seconds in _bouts(
            random.Random(seed), faults_of(deployment, log, queue, relay), faults
        ):
            if not traffic.play_on(MOVES_BETWEEN, games * struck.total() / faults):
                break
            say(
                f"{struck.total():4} faults, {len(traffic.tables):4} games; for {seconds} s: "
                + ", ".join(name for name, _, _ in bout)
            )
            with ExitStack() as harms:
                for name, target, harm in bout:
                    harms.enter_context(harm(target))
                    struck[name] += 1
                time.sleep(seconds)
        if plant:
            traffic.play_on(MOVES_BETWEEN)
            PLANTS[plant](traffic, log)
        traffic.play_on(MOVES_BETWEEN, games)
        traffic.finish()
        found = list(findings(traffic, deployment))
        say(
            f"{struck.total()} faults of {len(struck)} kinds, {len(traffic.tables)} games, "
            f"{traffic.moves} acknowledged moves, {traffic.http.retries} requests sent again."
        )
        return found


def _bouts(rng, kinds, count):
    """Up to three faults at once, on different things. Each kind comes once before any twice."""
    deck = []
    while count:
        bout = []
        for _ in range(min(count, rng.choice([1, 2, 2, 3]))):
            deck = deck or rng.sample(kinds, len(kinds))
            name, targets, harm = deck[-1]
            target = rng.choice(targets)
            if all(target is not taken for _, taken, _ in bout):
                bout.append((name, target, harm))
                deck.pop()
        count -= len(bout)
        yield bout, rng.choice(FAULT_SECONDS)


@click.command()
@click.option("--seed", default=1, show_default=True, help="Picks the faults and the moves.")
@click.option("--faults", default=200, show_default=True, help="How many faults.")
@click.option("--games", default=200, show_default=True, help="Play at least this many games.")
@click.option("--plant", type=click.Choice(list(PLANTS)), help="Add a fault that must be found.")
def main(seed, faults, games, plant):
    """Play games while processes die and stall. Exits 1 if anything was lost."""
    found = fault_run(seed, faults, games, plant)
    click.echo("\n".join([*found, f"{len(found)} findings."]))
    raise SystemExit(1 if found else 0)


if __name__ == "__main__":
    main(prog_name="scripts/faults")
