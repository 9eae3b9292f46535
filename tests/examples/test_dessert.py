"""A game's author installs the wheel and their own package, and tests the game with one command."""

import os
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.examples.installed import EXAMPLE

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A new environment with both wheels. It borrows our libraries, and cannot see the clone."""
    home = tmp_path_factory.mktemp("author")
    for project in ROOT, EXAMPLE:
        build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", home]
        subprocess.run(build, cwd=project, check=True)
    venv.create(home / "env", symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", home / "env/bin/python"]
    options = ["--no-deps", "--no-index", "--no-compile"]
    subprocess.run([*pip, "install", *options, *home.glob("*.whl")], cwd=home, check=True)
    (site_packages(home) / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    (home / "pytest.ini").write_text("[pytest]\naddopts = --an-option-of-the-authors")
    (home / "conftest.py").write_text("raise ImportError('the author has tests too')")
    return home


def site_packages(home):
    return next(home.glob("env/lib/*/site-packages"))


def check_game(home, *arguments):
    return subprocess.run(
        [home / "env/bin/sobremesa", "check-game", *arguments],
        cwd=home,
        env={name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
        capture_output=True,
        text=True,
    )


def test_the_example_passes_every_part_of_the_suite(home):
    done = check_game(home, "dessert", "-rp")
    assert done.returncode == 0, done.stdout + done.stderr
    passed = re.findall(r"^PASSED \S*test_(\w+)\.py::(.*)", done.stdout, re.MULTILINE)
    assert {part for part, _ in passed} == {"rules", "secrecy", "input", "bots", "languages"}
    assert len(passed) > 30 and all("dessert" in name for _, name in passed)


def test_a_game_that_shows_every_hand_fails(home):
    rules = site_packages(home) / "dessert/rules.py"
    sound = rules.read_text()
    rules.write_text(sound.replace("tuple(h) if sees(viewer, s) else None", "tuple(h)"))
    done = check_game(home, "dessert", "-x", "-k", "secrecy")
    rules.write_text(sound)
    assert done.returncode == 1 and "in the view" in done.stdout


def test_a_game_that_is_not_installed_is_refused_with_those_that_are(home):
    done = check_game(home, "desert")
    assert done.returncode == 2 and "bambam, dessert, tapas" in done.stderr
