"""The standings open rightly in a spreadsheet."""

import csv
import io

import pytest

from hosting.tournaments.roster import read_roster
from hosting.tournaments.standings_csv import standings_csv
from tests.hosting.tournaments.club import Club


@pytest.fixture
def rows():
    return list(Club(3, rounds=1).start().finish().standings().values())


def cells(data, separator=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


def test_it_is_marked_as_utf_8_and_can_be_next_weeks_roster(rows):
    names = {"e1": "García, José", "e2": 'Zoë "Z"', "e3": "李雷"}
    data = standings_csv(rows, names)
    assert data.startswith(b"\xef\xbb\xbfrank,name,entrant,status,points,")
    assert [row[4] for row in cells(data)[1:]] == ["3", "1.5", "0"]
    assert [row.name for row in read_roster(data)] == list(names.values())


def test_with_semicolons_the_decimal_mark_is_a_comma(rows):
    data = standings_csv(rows, {"e1": "A.", "e2": "B.", "e3": "C."}, ";")
    assert cells(data, ";")[2][:5] == ["2", "B.", "e2", "active", "1,5"]


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1+1", "a;=1+1", 'a;"=1"', "a,=1"]
)
@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("opened_with", ",;")
def test_no_name_starts_a_formula(rows, name, separator, opened_with):
    data = standings_csv(rows, dict.fromkeys(["e1", "e2", "e3"], name), separator)
    every = [cell for row in cells(data, opened_with) for cell in row]
    assert not any(cell.startswith(tuple("=+-@\uff1d")) for cell in every)
    assert cells(data, separator)[1][1].replace("'", "") == name
