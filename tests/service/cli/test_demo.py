"""The demo, as a newcomer runs it."""

import pytest

from games.registry import registered_games
from service.cli.demo_game import script
from tests.rig.commands import run


@pytest.mark.parametrize("game", registered_games().values(), ids=registered_games())
def test_the_demo_tells_a_game_to_its_score_and_leaves_the_users_data_alone(game, tmp_path):
    own = tmp_path / "own"
    done = run("demo", "--game", game.id, data_dir=own, redis_url=f"unix://{own}/redis.sock")
    assert done.returncode == 0, done.stderr
    assert game.title in done.stdout and len(done.stdout.splitlines()) > 40
    assert " wins with " in done.stdout or " share the win." in done.stdout
    assert not own.exists()


def test_the_demo_names_each_actor_once_and_parts_the_scenes():
    moves = [
        ["Ana draws an item.", "Ana draws an item."],
        ["Ana reveals meat 1. Bo reveals meat 2.", "The deck is shuffled.", "Bo wins."],
        ["Bo discards meat 3."],
        ["Ana and Bo share the win."],
    ]
    messages = [{"events": [{"text": text, "minor": False} for text in move]} for move in moves]
    assert list(script(messages, ["Ana", "Bo"])) == [
        ("Ana", "draws an item. (2 times)"),
        ("", "reveals meat 1."),
        ("Bo", "reveals meat 2."),
        (None, "The deck is shuffled."),
        ("Bo", "wins."),
        (None, ""),
        ("Bo", "discards meat 3."),
        (None, "Ana and Bo share the win."),
        (None, ""),
    ]


def test_the_demo_names_the_games_when_asked_for_another():
    done = run("demo", "--game", "chess")
    assert done.returncode == 2 and "bambam, tapas" in done.stderr
