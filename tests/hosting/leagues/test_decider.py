"""A league knows its members again, and adds up their places."""

import pytest

from hosting.leagues import commands
from hosting.tournaments.commands import Disqualify, Forfeit, Reopen
from tests.hosting.leagues.season import Season


def test_points_go_by_place_and_equal_totals_share_a_rank():
    season = Season(points=(5, 3))
    season.night("Ana", "Bo", "Cy")
    season.night("BO", "ana", "Di")
    assert season.table() == [(1, "Ana", 8), (1, "Bo", 8), (3, "Cy", 0), (3, "Di", 0)]


def test_only_the_best_events_count():
    season = Season(best_events=2)
    for order in ("Ana", "Bo", "Cy"), ("Cy", "Bo", "Ana"), ("Ana", "Bo", "Cy"):
        season.night(*order)
    assert season.table() == [(1, "Ana", 20), (2, "Bo", 16), (2, "Cy", 16)]


@pytest.mark.parametrize(
    "weeks",
    [
        ("Ana", "@a Ana", "Ana"),
        ("@a Ana", "Ana", "@a Renamed"),
        ("Ana @a", "@a nv88", "Ana"),
        ("@a nv88", "Ana @a", "Ana"),
    ],
)
def test_one_person_is_one_member_by_roster_or_by_account(weeks):
    season = Season()
    for person in weeks:
        season.night(person, "Bo")
    assert [points for *_, points in season.table()] == [30, 24]


def test_two_accounts_of_one_name_are_two_members_and_a_row_is_then_neither():
    season = Season()
    for person in "@a Ana", "@b Ana", "Ana":
        season.night(person, "Bo")
    assert [points for *_, points in season.table()] == [24, 10, 10, 10]


def test_the_host_merges_a_misspelling_and_splits_it_again():
    season = Season()
    season.night("Ana", "Bo")
    second = season.night("Anna", "Bo").state.id
    with pytest.raises(commands.NotLeagueHost):
        season.do(commands.MergeMembers("m3", "m1"), "someone")
    assert season.do(commands.MergeMembers("m3", "m1"))
    assert not season.do(commands.MergeMembers("m3", "m1"))
    assert season.table() == [(1, "Ana", 20), (2, "Bo", 16)]
    season.do(commands.SplitMember("m1", second))
    assert season.table() == [(1, "Bo", 16), (2, "Ana", 10), (2, "Anna", 10)]


def test_later_rulings_count_and_no_shows_and_the_disqualified_get_no_place():
    season = Season()
    night = season.night("Ana", "Bo", "Cy", "Di")
    assert not season.count(night)
    night.do(Disqualify("e1", "peeking"))
    night.do(Forfeit(night.round.tables[0].id, "e2", "never came"))
    assert night.decider.due(night.state) and season.count(night)
    assert night.decider.due(night.state) is None
    assert season.table() == [(1, "Cy", 10), (2, "Di", 8)]
    night.do(Reopen("one more round"))
    assert season.count(night) and season.table() == []
