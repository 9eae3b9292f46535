"""The example game registers from a package of its own, and so gets the suite of every game."""

import os
import re
import subprocess
import sys

from tests.examples.installed import import_paths
from tests.games.hash_seeds import ROOT


def test_the_example_passes_the_suite_of_every_game(tmp_path):
    suite = sorted(ROOT.glob("tests/*/test_every_*.py"))
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-k", "dessert", *suite],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(import_paths(tmp_path))},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) > 30
