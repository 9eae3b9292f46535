"""Entering, claiming, checking in, dropping and rejoining."""

import pytest

from hosting.tournaments import refusals
from hosting.tournaments.commands import Attend, Claim, Drop, Enter, EnterBot, EnterRoster
from tests.hosting.tournaments.club import Club


def test_one_person_who_enters_twice_is_one_entrant():
    club = Club(1)
    assert not club.do(Enter(), "p1")
    assert list(club.state.entrants) == ["e1"]


def test_an_invite_only_tournament_takes_the_invited():
    club = Club(invite_only=True)
    with pytest.raises(refusals.NotInvited):
        club.do(Enter(), "ana")
    assert club.do(Enter(invited=True), "ana")


def test_a_drop_frees_a_place_under_the_cap_which_a_rejoin_needs():
    club = Club(3, cap=3)
    with pytest.raises(refusals.TournamentFull):
        club.enter()
    club.do(Drop("e1"), "p1")
    club.enter()
    with pytest.raises(refusals.TournamentFull):
        club.do(Attend("e1"), "p1")


def test_a_roster_that_does_not_fit_enters_nobody():
    club = Club(1, cap=3)
    with pytest.raises(refusals.TournamentFull, match="room for 2, not 3"):
        club.do(EnterRoster(("a", "b", "c")))
    assert list(club.state.entrants) == ["e1"]


@pytest.mark.parametrize("command", [EnterBot("b", "greedy"), EnterRoster(("a",))])
def test_only_the_host_enters_others(command):
    with pytest.raises(refusals.NotHost):
        Club(1).do(command, "p1")


@pytest.mark.parametrize("command", [Drop("e1"), Attend("e1")])
def test_an_entrant_cannot_answer_for_another(command):
    with pytest.raises(refusals.NotOfficial):
        Club(2).do(command, "p2")


def test_with_check_in_only_those_who_came_are_paired_and_house_bots_always_come():
    club = Club(3, check_in=True)
    club.do(EnterBot("b", "greedy"))
    club.do(Attend("e1"), "p1")
    with pytest.raises(refusals.TooFewEntrants):
        club.start()
    club.do(Attend("e2"))
    assert sorted(club.start().round.entrants) == ["e1", "e2", "e4"]
    assert "e3" not in club.standings()
    club.do(Attend("e3"), "p3")
    assert "e3" in club.play().move_on().round.entrants


def test_a_late_entrant_has_no_points_for_the_rounds_missed():
    club = Club(7).start().play()
    club.enter()
    assert club.points()["e8"] == 0
    assert club.finish().standings()["e8"].games == 2


def test_one_who_drops_and_rejoins_keeps_their_points_and_gains_none():
    club = Club(8).start().play()
    club.do(Drop("e1"), "p1")
    assert "e1" not in club.move_on().round.entrants
    club.do(Attend("e1"), "p1")
    assert club.play().points()["e1"] == 3
    assert "e1" in club.move_on().round.entrants


def test_where_late_entry_is_off_the_host_may_still_add_someone():
    club = Club(4, late_entry=False).start()
    with pytest.raises(refusals.EntriesClosed):
        club.enter()
    assert club.do(EnterRoster(("late",)))


@pytest.mark.parametrize(
    "terms", [{"format": "knockout"}, {"format": "round_robin"}, {"rounds": 1}]
)
def test_nobody_enters_when_no_swiss_round_is_left(terms):
    with pytest.raises(refusals.EntriesClosed):
        Club(8, **terms).start().enter()


def test_a_claim_works_once_and_its_retry_changes_nothing():
    club = Club()
    club.do(EnterRoster(("row",)))
    assert club.do(Claim("e1", "token"), "row")
    assert not club.do(Claim("e1", "token"), "row")
    for claim, by in [(Claim("e1", "another token"), "row"), (Claim("e1"), "host")]:
        with pytest.raises(refusals.AlreadyClaimed):
            club.do(claim, by)


def test_a_player_who_claims_a_row_plays_its_later_rounds():
    club = Club(3)
    club.do(EnterRoster(("row",)))
    with pytest.raises(refusals.AlreadyEntered):
        club.do(Claim("e4"), "p1")
    with pytest.raises(refusals.TableInPlay):
        club.start().do(Claim("e4"), "ana")
    club.play().do(Claim("e4"), "ana")
    assert "ana" in [place.player for place in club.move_on().table_of("e4").places]
    assert not club.do(EnterRoster(("row",)))
