"""Settings change freely before the start, and afterwards only where nothing is rewritten."""

import pytest

from events.times import SECOND, rfc3339
from hosting.tournaments import refusals
from hosting.tournaments.commands import ChangeSettings, Drop, EnterBot, StartOnTime
from tests.hosting.tournaments.club import HOST, Club


def change(club, by=HOST, **changes):
    return club.do(ChangeSettings(changes, ""), by)


def test_any_setting_changes_before_the_start_and_only_by_the_host():
    club = Club(4)
    with pytest.raises(refusals.NotHost):
        change(club, "p1", name="Mine")
    assert change(club, format="knockout", rounds=None, points=[9, 1])
    assert not change(club, format="knockout", rounds=None)
    assert club.start().play().points()["e1"] == 9


def test_a_round_that_is_added_is_played():
    club = Club(8, rounds=1).start()
    change(club, rounds=2, top_cut=4)
    assert [one.stage for one in club.finish().state.rounds] == ["swiss", "swiss", "knockout"]


@pytest.mark.parametrize(
    "changes",
    [{"points": [5, 0]}, {"format": "knockout"}, {"seed": "other"}, {"play": "in_person"}],
)
def test_what_would_rewrite_played_rounds_is_fixed_at_the_start(changes):
    with pytest.raises(refusals.SettingFixed, match=next(iter(changes))):
        change(Club(4).start(), **changes)


def test_rounds_and_the_cut_are_fixed_once_the_cut_is_made():
    club = Club(8, rounds=1, top_cut=4).start().play().move_on()
    with pytest.raises(refusals.SettingFixed, match="rounds, top_cut"):
        change(club, rounds=2, top_cut=8)


def test_a_change_must_fit_what_has_happened():
    club = Club(8).start().play().move_on()
    for changes in {"rounds": 1}, {"cap": 7}, {"cap": 8, "top_cut": 16}:
        with pytest.raises(refusals.InvalidPlan):
            change(club, **changes)


def test_a_cut_larger_than_the_cap_is_refused_but_stands_in_an_earlier_log():
    with pytest.raises(refusals.InvalidPlan, match="more than the cap of 8"):
        Club(top_cut=16, cap=8)
    assert Club(top_cut=16, cap=8, rules_version=1).state.plan.top_cut == 16


def test_a_new_clock_is_for_later_rounds_alone():
    club = Club(4).start()
    change(club, seconds_per_prompt=30)
    tables = club.play().move_on().state.tables()
    assert [club.state.setup_of(table).seconds_per_prompt for table in tables] == [None, 30]


def test_check_in_that_is_turned_on_or_off_applies_to_those_who_have_entered():
    club = Club(3)
    club.do(Drop("e3"))
    change(club, check_in=True)
    assert club.state.active == []
    change(club, check_in=False)
    assert club.state.active == ["e1", "e2"]


def test_house_bots_do_not_play_in_person():
    club = Club()
    club.do(EnterBot("bot", "random"))
    with pytest.raises(refusals.InvalidPlan, match="drop the bots"):
        change(club, play="in_person")


@pytest.mark.parametrize(
    ("entrants", "has_room", "status"),
    [(4, True, "playing"), (2, True, "open"), (4, False, "open")],
)
def test_at_its_time_it_starts_or_else_waits_for_the_host(entrants, has_room, status):
    club = Club(entrants, starts_at=rfc3339(60 * SECOND))
    assert club.decider.due(club.state).at == 60 * SECOND
    assert not club.do(StartOnTime(has_room), None)
    club.now = 60 * SECOND
    club.do(StartOnTime(has_room), None)
    assert club.state.status == status
    assert (club.decider.due(club.state) is None) == (status == "open")


def test_a_start_in_the_past_is_refused():
    club = Club()
    club.now = 3600 * SECOND
    with pytest.raises(refusals.InvalidPlan, match="in the past"):
        change(club, starts_at=rfc3339(0))
