"""`sobremesa arena`."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from games.registry import find_game
from service.cli.arena import command

MATCH = "--game bambam --seats greedy,random --games 6"


def arena(flags, *more):
    return CliRunner().invoke(command, ["--jobs=1", *flags.split(), *more], catch_exceptions=False)


def results(flags, *more):
    run = arena(f"{flags} --json", *more)
    assert run.exit_code == 0, run.output
    return untimed(run.stdout)


def untimed(output):
    report = json.loads(output)
    assert report.pop("seconds") > 0
    for seat in report["seats"]:
        assert seat.pop("ms_per_decision") >= 0
    return report


def test_shares_come_in_the_order_given_with_their_intervals():
    report = results("--game bambam --seats random,greedy,random --games 9")
    assert report["games"] == 9
    assert report["actions"] == round(9 * report["length"]["mean"])
    assert [seat["bot"] for seat in report["seats"]] == ["random", "greedy", "random"]
    assert report["seats"][1]["win_share"] > 0.5
    for shares in (report["seats"], report["by_seat"]):
        assert sum(share["win_share"] for share in shares) == pytest.approx(1)
        assert all(0 <= s["low"] <= s["win_share"] <= s["high"] <= 1 for s in shares)
    assert sum(character["games"] for character in report["by_character"]) == 27


def test_seats_are_rotated():
    report = results("--game tapas --seats greedy,random --games 4")
    assert report["seats"][0]["win_share"] == 1
    assert [seat["win_share"] for seat in report["by_seat"]] == [0.5, 0.5]


def test_a_seed_repeats_a_match_on_any_number_of_processes():
    flags = "--game bambam --seats search,greedy --games 4 --budget 60 --seed 5"
    shared = subprocess.check_output(
        [sys.executable, "-m", "service", "arena", *flags.split(), "--jobs=2", "--json"]
    )
    assert untimed(shared) == results(flags) != results(f"{flags} --seed 6")


def test_without_json_it_prints_tables():
    output = arena(MATCH).stdout
    for words in ("6 games", "Stalled games: 0", "95% interval", "greedy", "seat", "character"):
        assert words in output


def test_a_list_option_is_json_or_words_joined_by_commas():
    report = results(MATCH, "--option", "modules=items,guguk")
    assert report == results(MATCH, "--option", 'modules=["items", "guguk"]')
    assert report["by_character"] == []


def test_a_card_set_comes_from_a_file_or_from_the_operators_folder(tmp_path):
    text = find_game("tapas").stand_in_cards.read_text(encoding="utf-8")
    (file := tmp_path / "mine.toml").write_text(text.replace("= 12", "= 30"), encoding="utf-8")
    match = "--game tapas --seats greedy,greedy --games 2"
    from_file = results(match, "--cards", str(file))
    assert from_file == results(match, "--cards-dir", str(tmp_path), "--option", "card_set=mine")
    assert from_file != results(match)
    assert "is a card set for tapas, not bambam" in arena(MATCH, "--cards", str(file)).stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--game chess", "there is no game 'chess'; the games are bambam"),
        ("--seats greedy,genius", "no bot 'genius'; it has random, greedy, search"),
        ("--seats greedy", "takes 2 to 6 seats, not 1"),
        ("--games 0", "0 is not in the range"),
        ("--option speed=2", "the names are card_set, first_seat"),
        ("--option wrong_dish=mean", "bad options for bambam: wrong_dish: 'mean' is not allowed"),
        ("--option modules=item", "modules: 'item' is not allowed here; did you mean 'items'?"),
        (f"--cards {__file__} --option card_set=mine", "each pick the cards; give one of them"),
        ("--option first_seat=2", "first_seat must be a seat from 0 to 1"),
        ("--option card_set=mine", "no card set 'mine'; it has stand-in"),
    ],
)
def test_a_bad_flag_is_named(flags, cause):
    run = arena(f"{MATCH} {flags}")
    assert run.exit_code == 2
    assert cause in run.stderr
