"""`sobremesa cards`, from starting a set to seeing it offered."""

import pytest
from click.testing import CliRunner

from games.registry import registered_games
from service.cli.cards import command


def cards(*arguments, **env):
    return CliRunner().invoke(command, [*map(str, arguments)], env=env, catch_exceptions=False)


@pytest.fixture
def good(tmp_path):
    (file := tmp_path / "good.toml").write_bytes(cards("stand-in", "tapas").stdout_bytes)
    return file


@pytest.fixture
def bad(tmp_path, good):
    (file := tmp_path / "bad.toml").write_bytes(b"\ncolour = 1\n" + good.read_bytes())
    return file


@pytest.mark.parametrize("game", registered_games())
def test_each_stand_in_says_that_it_is_one_and_passes_the_check(game, tmp_path):
    (file := tmp_path / "mine.toml").write_bytes(cards("stand-in", game).stdout_bytes)
    result = cards("check", file)
    assert result.exit_code == 0
    assert result.stdout.endswith(f"is a playable set for {game}\n")
    assert "stand-in" in result.stdout.split('"')[1].lower()


def test_a_fault_exits_1_and_the_other_files_are_still_checked(good, bad):
    result = cards("check", bad, good)
    assert result.exit_code == 1
    assert result.stdout.startswith(f"{bad}:2: colour: there is no such key")
    assert "playable" in result.stdout.splitlines()[1]


def test_a_file_that_cannot_be_opened_exits_2(tmp_path, bad):
    assert cards("check", tmp_path / "gone.toml", bad).exit_code == 2
    assert cards("check", tmp_path).exit_code == 2


def test_the_list_shows_what_the_operators_folder_offers_and_what_it_leaves_out(good, bad):
    result = cards("list", SOBREMESA_CARDS_DIR=str(good.parent))
    assert "tapas\tgood\t" in result.stdout
    assert (result.exit_code, result.stderr.split(": ")[0]) == (1, "bad.toml:2")


def test_an_unknown_game_has_no_stand_in():
    assert "there is no game 'chess'" in cards("stand-in", "chess").stderr
