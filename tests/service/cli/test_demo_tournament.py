"""The demo's tournament, as a newcomer runs it."""

import pytest

from service.cli.demo_tournament import NAMES
from tests.rig.commands import run


@pytest.mark.long
def test_the_demo_prints_each_round_and_the_standings():
    done = run("demo", "--tournament", "--game", "tapas")
    assert done.returncode == 0, done.stderr
    _, *rounds, standings = done.stdout.split("\n\n")
    titles = [f"Round {number} (swiss)" for number in (1, 2, 3)] + ["Round 4 (knockout)"]
    assert [round.splitlines()[0] for round in rounds] == titles
    podium = [row.split()[1] for row in standings.splitlines()[1:]]
    assert sorted(podium) == sorted(NAMES)
    assert all(name in rounds[-1] for name in podium[:4])
