"""Pair a round for a preview in a process of its own. A large field takes seconds of a core."""

import os
import pickle
import subprocess
import sys

from hosting.tournaments.events import RoundPaired
from hosting.tournaments.schedule import ComingRound, paired
from hosting.tournaments.state import Tournament

_COMMAND = (sys.executable, "-P", "-m", __name__)
_NICENESS = 10


def paired_apart(tournament: Tournament, coming: ComingRound, seconds: float) -> RoundPaired:
    """Raises `subprocess.TimeoutExpired`."""
    question = pickle.dumps((tournament, coming))
    done = subprocess.run(
        _COMMAND, input=question, stdout=subprocess.PIPE, timeout=seconds, check=True
    )
    round: RoundPaired = pickle.loads(done.stdout)
    return round


if __name__ == "__main__":
    os.nice(_NICENESS)
    pickle.dump(paired(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
