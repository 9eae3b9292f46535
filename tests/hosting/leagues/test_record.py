"""A league's record holds its table to its tournaments."""

import io
import json

import pytest

from hosting.leagues.commands import CountTournament
from hosting.leagues.state import Placing
from hosting.records.verdicts import examine
from tests.hosting.leagues.season import Season


def finding(record):
    return examine(io.BytesIO(json.dumps(record).encode()))


@pytest.fixture
def season():
    season = Season()
    season.night("Ana", "Bo")
    season.night("Bo", "Cy")
    return season


def test_a_sound_record_says_that_results_in_person_are_unchecked(season):
    found = finding(season.record())
    assert (found.verdict, found.unchecked) == ("sound", ("names", "results"))


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (lambda record: record["standings"][0].update(points=99), "standings[0].points"),
        (lambda record: record["tournaments"].pop(), "should hold 2 tournaments"),
        (lambda record: record["tournaments"].reverse(), "is in its place"),
        (lambda record: record["tournaments"][0]["standings"].reverse(), "standings[0]"),
        (lambda record: record.update(tournaments=[1, None]), "is not an id"),
    ],
)
def test_a_forged_record_is_unsound(season, forge, words):
    forge(record := season.record())
    assert words in finding(record).reason


def test_places_that_the_tournament_did_not_give_are_unsound(season):
    swapped = (Placing(1, ("a2",)), Placing(2, ("a1",)))
    season.do(CountTournament("a" * 16, "Night", swapped, {}), None)
    assert "did not end as the league has it" in finding(season.record()).reason
