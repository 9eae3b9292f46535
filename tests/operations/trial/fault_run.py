"""Play games while things break, and then check that nothing was lost. See scripts/faults."""

import random
import time
from collections import Counter
from contextlib import ExitStack
from itertools import accumulate, pairwise

import click

from tests.operations.trial.checks import findings
from tests.operations.trial.faults import PLANTS, of_clock
from tests.operations.trial.stages import STAGES
from tests.operations.trial.traffic import Traffic
from tests.rig.clock import Clock
from tests.rig.small_disk import can_mount

# Either side of the 2 s for which a client waits on Redis, and the 3 s that a lease lasts.
FAULT_SECONDS = (0.1, 0.3, 1.0, 2.5, 4.0)
MOVES_BETWEEN = 100
"""Play must get this far between two bouts of faults, so that each strikes games in motion."""


def fault_run(seed, faults, games, plant=None, say=print, stage="machines", clock_jumps=True):
    """Returns what was found wrong. With None for `faults`, it strikes one of each kind."""
    with (
        Clock() as clock,
        STAGES[stage][0]() as scene,
        Traffic(scene.deployment.urls, seed) as traffic,
    ):
        kinds = scene.faults + (of_clock(clock) if clock_jumps else [])
        faults = len(kinds) if faults is None else faults
        struck = Counter()
        for bout, seconds in _bouts(random.Random(seed), kinds, faults):
            if not traffic.play_on(MOVES_BETWEEN, games * struck.total() / faults):
                break
            say(
                f"{struck.total():4} faults, {len(traffic.tables):4} games; for {seconds} s: "
                + ", ".join(fault.name for fault, _ in bout)
            )
            if any(fault.stops_starts for fault, _ in bout):
                scene.deployment.wait_until_started()
            with ExitStack() as harms:
                # What is struck last is healed first.
                for fault, target in sorted(bout, key=lambda blow: blow[0].stops_starts):
                    harms.enter_context(fault.harm(target))
                    struck[fault.name] += 1
                time.sleep(seconds)
        if plant:
            traffic.play_on(MOVES_BETWEEN)
            PLANTS[plant](traffic, scene.log.primary)
        traffic.play_on(MOVES_BETWEEN, games)
        traffic.finish(look_again=scene.failovers)
        found = [*findings(traffic, scene.deployment, failovers=scene.failovers), *scene.findings()]
        say(
            f"{stage}: {struck.total()} faults of {len(struck)} kinds, "
            f"{len(traffic.tables)} games, {traffic.moves} acknowledged moves, "
            f"{traffic.http.retries} requests sent again."
        )
        return found


def _bouts(rng, kinds, count):
    """Up to three faults at once, on different things. Each kind comes once before any twice."""
    deck = []
    while count:
        bout = []
        for _ in range(min(count, rng.choice([1, 2, 2, 3]))):
            deck = deck or rng.sample(kinds, len(kinds))
            target = rng.choice(deck[-1].targets)
            if all(target is not taken for _, taken in bout):
                bout.append((deck.pop(), target))
        count -= len(bout)
        yield bout, rng.choice(FAULT_SECONDS)


def _shares(total, stages):
    """The total, divided among the stages by their shares, with none left over."""
    weights = list(accumulate(STAGES[stage][1] for stage in stages))
    cuts = [0, *(total * weight // weights[-1] for weight in weights)]
    return [after - before for before, after in pairwise(cuts)]


@click.command()
@click.option("--seed", default=1, show_default=True, help="Picks the faults and the moves.")
@click.option("--faults", default=200, show_default=True, help="How many faults.")
@click.option("--games", default=200, show_default=True, help="Play at least this many games.")
@click.option(
    "--stage",
    "stages",
    type=click.Choice(list(STAGES)),
    multiple=True,
    help="Play only on these set-ups.  [default: all]",
)
@click.option("--clock-jumps/--no-clock-jumps", default=True, help="Set the clock wrong too.")
@click.option("--plant", type=click.Choice(list(PLANTS)), help="Add a fault that must be found.")
def main(seed, faults, games, stages, clock_jumps, plant):
    """Play games while processes, disks and networks fail. Exits 1 if anything was lost."""
    stages, found = ["machines"] if plant else stages or list(STAGES), []
    if not can_mount():
        click.echo("Full disks are left out, since this user may not mount a small file system.")
    for stage, *shares in zip(stages, _shares(faults, stages), _shares(games, stages), strict=True):
        if shares[0] or plant:
            news = fault_run(seed, *shares, plant, click.echo, stage, clock_jumps)
            click.echo("".join(f"{finding}\n" for finding in news), nl=False)
            found += news
    click.echo(f"{len(found)} findings.")
    raise SystemExit(1 if found else 0)


if __name__ == "__main__":
    main(prog_name="scripts/faults")
