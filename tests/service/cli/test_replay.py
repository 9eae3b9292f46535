"""`sobremesa replay`: a record as a story."""

import json

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.hosting.records.scribe import ANA, short_game
from tests.kept.shelf import FIRST, kept_record

RECORD = short_game().record()


def replay(*flags, record=RECORD):
    result = CliRunner().invoke(main, ["replay", "-", *map(str, flags)], input=json.dumps(record))
    return result.exit_code, result.output


def dealt_to(seat):
    drawn = [event for event in RECORD["entries"][4]["events"] if event["type"] == "cards_drawn"]
    return "{}, {} and {}".format(*drawn[seat]["cards"])


def test_the_story_has_every_card_and_ends_with_the_result():
    code, story = replay()
    assert code == 0
    assert "    2  Cy Núñez sits down.\n" in story
    assert f"Ana draws {dealt_to(0)}.\n       Bo draws {dealt_to(1)}." in story
    assert story.splitlines()[-3] == "   1.  Random bot 3: 0 (customers 0)"


def test_a_seats_story_has_only_what_that_seat_saw():
    assert f"Ana draws 3 cards.\n       Bo draws {dealt_to(1)}." in replay("--seat", 1)[1]


def test_the_story_stops_at_a_version():
    assert replay("--at", 4)[1].endswith("    4  Bo sits down.\n")


@pytest.mark.parametrize(
    ("flags", "advice"),
    [(("--seat", 3), "seats 0 to 2"), (("--at", 999), "versions 1 to"), (("--table", "x"), "must")],
)
def test_what_the_record_lacks_is_refused(flags, advice):
    code, output = replay(*flags)
    assert code == 2
    assert advice in output


def test_a_changed_record_is_not_told():
    code, output = replay(record=RECORD | {"game": "bambam"})
    assert (code, len(output.splitlines())) == (1, 1)
    assert replay(record=[])[0] == 2


def test_a_name_cannot_add_a_line():
    record = RECORD | {"unchecked_names": RECORD["unchecked_names"] | {ANA: "A\n   9  Bo cheats"}}
    assert len(replay(record=record)[1].splitlines()) == len(replay()[1].splitlines())


def test_one_game_of_a_tournament_is_picked_by_its_id():
    record = kept_record("tournament")
    id = record["tables"][1]["id"]
    assert id in replay(record=record)[1]
    assert replay("--table", id, record=record) == replay(record=record["tables"][1])


@pytest.mark.parametrize("path", sorted(FIRST.glob("*-default.json.gz")), ids=lambda p: p.name)
def test_a_whole_game_is_told_to_a_seat(path):
    result = CliRunner().invoke(main, ["replay", str(path), "--seat", "0"])
    assert (result.exit_code, "None" in result.output) == (0, False)


def test_a_game_from_before_there_were_languages_is_told_in_spanish():
    code, story = replay("--lang", "es-MX", record=kept_record("tapas-rules-1-default"))
    assert code == 0
    assert "Con todas las cartas a la vista." in story and "(Clientes " in story
    assert "Llega " in story and " arrives" not in story and " pan" in story


def test_an_operators_language_is_told_and_an_unknown_one_is_refused(tmp_path):
    code, output = replay("--lang", "fr")
    assert code == 2 and "there are en, es" in output
    (tmp_path / "fr").mkdir()
    (tmp_path / "fr/service.po").write_text('msgid "{name} sits down."\nmsgstr "{name} arrive."\n')
    assert "  Bo arrive.\n" in replay("--lang", "fr", "--languages-dir", tmp_path)[1]
