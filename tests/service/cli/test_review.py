"""`sobremesa review`: the judge's report."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.examples.installed import import_paths
from tests.hosting.records.scribe import ANA, BO, Scribe, short_game
from tests.hosting.tournaments.chronicle import Chronicle
from tests.kept.shelf import FIRST
from tests.review.games import thrown_game
from tests.rig.commands import run

SHORT = short_game().record()


@pytest.fixture
def save(tmp_path):
    def save(record):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        path.write_text(json.dumps(record))
        return path

    return save


def review(*arguments):
    result = CliRunner().invoke(main, ["review", "--jobs=1", *map(str, arguments)])
    return result.exit_code, json.loads(result.output) if "--json" in arguments else result.output


def test_one_game_is_told_in_a_page_with_no_verdict(save):
    game, version = thrown_game()
    code, text = review(save(game.record()), "--top", 1)
    assert code == 0 and "This is evidence, not a verdict." in text
    assert f"Ana, version {version}: " in text and "Gained: Bo 0." in text
    assert f"resigned from {version + 1} to {version + 2}" in text
    assert len(text.splitlines()) < 30


@pytest.mark.slow
def test_many_games_show_who_gives_to_whom_alike_in_any_process(save, monkeypatch):
    files = [save(thrown_game(seed)[0].record()) for seed in (0, 1)]
    _, report = review(*files, "--json")
    assert (report["one_way"][0]["giver"], report["one_way"][0]["receiver"]) == (ANA, BO)
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    assert json.loads(run("review", *files, "--json", "--jobs=2").stdout) == report


def test_a_tournament_is_reviewed_whole_or_by_table_or_player(save):
    record = Chronicle(4, rounds=2).start().stop_all().record()
    path, ids = save(record), [table["id"] for table in record["tables"]]

    def reviewed(*flags):
        return [table["id"] for table in review(path, "--json", *flags)[1]["tables"]]

    assert reviewed() == ids and reviewed("--table", ids[1]) == ids[1:2]
    assert len(reviewed("--player", record["tables"][0]["seats"][0]["player"].upper())) == 2
    assert "run one way" in review(path)[1]
    assert review(path, "--player", "Nobody")[0] == 2


def test_a_game_in_two_files_counts_once_and_two_logs_of_one_table_are_refused(save):
    code, report = review(save(SHORT), save(SHORT), "--json")
    assert (code, len(report["tables"])) == (0, 1)
    code, text = review(save(SHORT), save(Scribe().sit().resign(ANA, BO).record()))
    assert code == 1 and "an earlier file has another log of table" in text


def test_a_faulty_file_is_named_and_left_out(save, tmp_path):
    forged = SHORT | {"status": "abandoned"}
    code, report = review(save(forged), "--json")
    assert (code, report["files"][0]["verdict"], report["tables"]) == (1, "unsound", [])
    code, text = review(tmp_path / "missing.json", save([]), save(SHORT))
    assert code == 2 and text.count("unreadable, so it is left out") == 2
    assert f"Table {SHORT['id']}" in text


@pytest.mark.parametrize("name", ["never-filled", "tournament-in-person"])
def test_a_record_with_no_deal_has_nothing_to_review(name):
    code, text = review(FIRST / f"{name}.json.gz")
    assert (code, text) == (0, "There is no game to review in which cards were dealt.\n")


def test_namesakes_are_told_apart_and_a_name_cannot_forge_a_line(save):
    names = dict.fromkeys(SHORT["unchecked_names"], "Ana\n\x1b[2J")
    _, text = review(save(SHORT | {"unchecked_names": names}))
    assert "\x1b" not in text and f"Ana\\n\\x1b[2J ({BO})" in text


@pytest.mark.slow
def test_a_game_from_another_package_is_reviewed(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(import_paths(tmp_path)), prepend=os.pathsep)
    script = (
        "import json; from tests.hosting.records.scribe import Scribe;"
        "print(json.dumps(Scribe('dessert').sit().play().record()))"
    )
    path = tmp_path / "game.json"
    path.write_bytes(subprocess.check_output([sys.executable, "-c", script]))
    [table] = json.loads(run("review", path, "--json").stdout)["tables"]
    assert table["costly_decisions"] and (table["interactions"], table["unestimated"]) == ([], 0)
