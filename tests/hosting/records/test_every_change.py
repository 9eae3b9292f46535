"""Any one change to a record is caught, and the first bad version is named."""

import pytest

from games.registry import registered_games
from hosting.records.faults import Unsound
from hosting.records.tables import check_table
from tests.hosting.records.scribe import ANA, Scribe, short_game
from tests.hosting.records.tampering import GONE, changed, changes, examined
from tests.kept.shelf import kept_record


def first_bad_version(record, path, value):
    last = len(record["entries"])
    match path:
        case ("entries", index, *_):
            return index + 1
        case ("entries",):
            return 1 if value is GONE else last + 1
        case ("id" | "seed",):
            return 1
    return last


def is_a_name(path, value):
    return path[0] == "unchecked_names" and isinstance(value, str)


def assert_every_change_is_caught(record):
    tried = 0
    for path, value in list(changes(record)):
        if is_a_name(path, value):
            continue
        version = first_bad_version(record, path, value)
        with changed(record, path, value), pytest.raises(Unsound) as caught:
            check_table(record)
        assert caught.value.version == version, (path, value, caught.value)
        tried += 1
    assert tried > 500
    check_table(record)


@pytest.mark.parametrize("game", registered_games())
def test_every_change_to_a_short_game_is_caught(game):
    assert_every_change_is_caught(short_game(game).record())


@pytest.mark.long
@pytest.mark.timeout(1200)
@pytest.mark.parametrize("game", registered_games())
def test_every_change_to_a_whole_game_is_caught(game):
    assert_every_change_is_caught(Scribe(game).sit().play().record())


@pytest.mark.parametrize("step", [47, pytest.param(1, marks=pytest.mark.long)])
@pytest.mark.timeout(1200)
def test_changes_to_a_tournament_are_caught(step):
    record = kept_record("tournament")
    for number, (path, value) in enumerate(list(changes(record))):
        in_bulk = len(path) > 3 and path[0] in ("tables", "entries")
        if ("unchecked_names" in path and isinstance(value, str)) or (in_bulk and number % step):
            continue
        log, inner = record, path
        if path[0] == "tables" and len(path) > 3:
            log, inner = record["tables"][path[1]], path[2:]
        with changed(record, path, value):
            finding = examined(record)
        assert finding.verdict != "sound", (path, value)
        if inner[0] == "entries" and len(inner) > 1:
            assert finding.stream == f"{log['record']}:{log['id']}", (path, finding)
            assert finding.version == inner[1] + 1, (path, finding)


def test_a_display_name_may_change():
    record = short_game().record()
    record["unchecked_names"][ANA] = "Someone else"
    assert examined(record).verdict == "sound"


@pytest.mark.parametrize("key", ["opening", "request"])
def test_a_null_where_the_log_has_no_key_is_caught(key):
    record = short_game().record()
    record["entries"][3][key] = None
    finding = examined(record)
    assert (finding.version, finding.reason) == (
        4,
        f'the entry does not match its hash; "{key}" should not be there',
    )


def test_two_entries_in_each_others_place_are_caught():
    record = short_game().record()
    record["entries"][5:7] = record["entries"][6:4:-1]
    finding = examined(record)
    assert finding.version == 6
    assert finding.reason == "the entry in its place says that it is version 7"


def test_a_changed_score_is_named():
    record = short_game().record()
    record["result"]["seats"][1]["score"] = 9
    reason = "by the log, the record's result.seats[1].score is 9, and should be 0"
    assert examined(record).reason == reason
