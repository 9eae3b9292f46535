"""Where Python has none of Unix, as on Windows, the offline commands still work."""

import pytest

from service.cli import COMMANDS
from tests.kept.shelf import FIRST
from tests.rig.commands import run

OFFLINE = ("verify", "replay", "review", "arena", "cards", "check-game")
RECORD = FIRST / "tapas-rules-1-cut-short.json.gz"

# Python runs this as it starts, so the arena's own processes lack the same things.
WITHOUT_UNIX = """
import os, select, signal, socket, sys

sys.modules.update(dict.fromkeys(["fcntl", "resource", "termios", "pwd", "grp", "syslog"]))
for module, names in {
    os: "fork getuid killpg setsid pread sched_getaffinity register_at_fork",
    signal: "SIGHUP SIGALRM SIGKILL SIGQUIT SIGUSR1 SIGCHLD setitimer alarm pthread_sigmask",
    socket: "AF_UNIX",
    select: "epoll",
}.items():
    for name in names.split():
        vars(module).pop(name, None)
"""


@pytest.fixture(autouse=True)
def without_unix(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(WITHOUT_UNIX)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")


def test_the_help_lists_every_command_and_says_which_cannot_run():
    done = run("--help")
    assert (done.returncode, done.stderr) == (0, "")
    lines = dict(
        line.split(maxsplit=1) for line in done.stdout.split("Commands:\n")[1].splitlines()
    )
    assert {name: "Needs Linux" in line for name, line in lines.items()} == {
        name: name not in OFFLINE for name in COMMANDS
    }


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (["verify", RECORD], "sound"),
        (["replay", RECORD], "The game starts."),
        (["review", RECORD], "not a verdict"),
        (["cards", "list"], "tapas\tstand-in"),
        (["arena", "--game=tapas", "--seats=greedy,random", "--games=2", "--jobs=2"], "greedy"),
        (["check-game", "tapas", "-k", "seats_that_do_not_exist"], "1 passed"),
    ],
    ids=OFFLINE,
)
def test_an_offline_command_works(arguments, shown):
    done = run(*arguments)
    assert (done.returncode, done.stderr) == (0, "")
    assert shown in done.stdout


@pytest.mark.parametrize("name", [name for name in COMMANDS if name not in OFFLINE])
def test_another_command_says_in_one_line_what_it_needs(name, tmp_path):
    done = run(name, "--data-dir", tmp_path)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert f"`sobremesa {name}` needs Linux, macOS or WSL" in line
