"""Invitations, duplicates and new claim codes."""

import pytest

from hosting.tournaments import commands, refusals
from tests.hosting.tournaments.club import Club


def test_only_the_invited_player_can_accept():
    club = Club(invite_only=True)
    club.do(commands.InvitePlayer("ana"))
    assert not club.do(commands.CheckInAll(("e1",)))
    for command in commands.Attend("e1"), commands.Disqualify("e1", "why"):
        with pytest.raises(refusals.NotAccepted):
            club.do(command)
    club.do(commands.Drop("e1"), "ana")
    with pytest.raises(refusals.NotAccepted):
        club.do(commands.Attend("e1"))
    club.do(commands.Enter(), "ana")
    assert club.state.active == ["e1"]


def test_accepting_is_not_checking_in():
    club = Club(2, check_in=True)
    club.do(commands.InvitePlayer("ana"))
    club.do(commands.Enter(), "ana")
    assert club.state.active == []
    club.do(commands.CheckInAll(("e1", "e3", "e1")))
    assert club.state.active == ["e1", "e3"]


@pytest.mark.parametrize(("spare", "kept"), [("e1", "e2"), ("e2", "e1")])
def test_a_merge_leaves_one_entrant_with_the_player_and_the_rosters_name(spare, kept):
    club = Club(1)
    club.do(commands.EnterRoster(("row",)))
    assert club.do(commands.Merge(spare, kept, ""))
    assert not club.do(commands.Merge(spare, kept, ""))
    entrant = club.state.entrant_of("p1")
    assert (entrant.id, entrant.row, club.state.active) == (kept, "row", [kept])
    for command, by in (commands.Attend(spare), "host"), (commands.Claim(spare), "someone"):
        with pytest.raises(refusals.AlreadyEntered):
            club.do(command, by)


def test_a_ghost_in_play_forfeits_as_it_is_merged_and_one_who_has_played_is_kept():
    club = Club(7)
    club.do(commands.EnterRoster(("row",)))
    club.start().do(commands.Merge("e8", "e1", ""))
    assert "e8" not in club.table_of("e8").playing
    with pytest.raises(refusals.InvalidEntrants, match="e2 has played"):
        club.play().do(commands.Merge("e2", "e1", ""))


def test_a_new_code_takes_the_place_from_its_holder_between_games():
    club = Club(4, manual_rounds=True).start()
    with pytest.raises(refusals.TableInPlay):
        club.do(commands.IssueClaimCode("e1", "fresh", "lost phone"))
    club.play().do(commands.IssueClaimCode("e1", "fresh", "lost phone"))
    assert club.state.entrant_of("p1") is None
    club.do(commands.Claim("e1"), "new phone")
    assert (club.state.entrant_of("new phone").id, club.points()["e1"]) == ("e1", 3)


def test_a_merge_gives_the_host_no_hold_on_the_name_of_a_claimed_row():
    club = Club(1)
    club.do(commands.EnterRoster(("row",)))
    club.do(commands.Claim("e2", "token"), "row")
    club.do(commands.Merge("e2", "e1", ""))
    with pytest.raises(refusals.NotYourName):
        club.do(commands.Rename("e1"))
