"""No mishap ends a tournament or picks a winner behind its host's back."""

import pytest

from hosting.operator import OPERATOR
from hosting.tournaments import commands, refusals
from hosting.tournaments.progress import waits_for
from tests.hosting.tournaments.club import Club

PAIRS = (2, 2, 2)


@pytest.mark.parametrize("format", ["swiss", "round_robin"])
def test_with_too_few_left_it_waits_for_the_host(format):
    club = Club(3 if format == "swiss" else 6, format=format, manual_rounds=True).start().play()
    leavers = club.state.active[2:]
    for entrant in leavers:
        club.do(commands.Drop(entrant))
    assert (club.move_on().state.status, waits_for(club.state)) == ("playing", "entrants")
    with pytest.raises(refusals.TooFewEntrants):
        club.do(commands.ReleaseRound(2))
    club.do(commands.Attend(leavers[0]))
    club.do(commands.Attend(leavers[-1]))
    assert waits_for(club.state) == "release"


def test_a_tournament_of_the_first_rules_still_finishes_with_too_few():
    club = Club(3, manual_rounds=True, rules_version=1).start().play()
    club.do(commands.Drop("e3"))
    assert club.move_on().state.status == "finished"


def test_a_void_knockout_table_waits_for_a_result():
    club = Club(4, format="knockout", size=PAIRS).start().play()
    table = club.round.tables[0]
    club.do(commands.VoidTable(table.id, "marked cards"))
    assert (len(club.move_on().state.rounds), waits_for(club.state)) == (1, "result")
    with pytest.raises(refusals.NoWinner):
        club.do(commands.ReleaseRound(2))
    club.do(commands.CorrectResult(table.id, "played on paper", (2, 1)))
    assert table.entrants[1] in club.move_on().round.entrants


def test_a_final_that_is_voided_after_the_finish_waits_for_its_replay():
    club = Club(4, format="knockout", size=PAIRS).start().finish()
    (final,) = club.round.tables
    with pytest.raises(refusals.TournamentOver):
        club.do(commands.ReplayTable(final.id, "why"))
    club.do(commands.VoidTable(final.id, "marked cards"))
    assert club.move_on().state.status == "playing"
    assert club.do(commands.ReplayTable(final.id, "again"))
    assert not club.do(commands.ReplayTable(final.id, "again"))
    (replay,) = club.round.tables
    assert replay.id != final.id and replay.entrants == final.entrants
    club.finish(strength=lambda one: -replay.entrants.index(one))
    assert next(iter(club.standings())) == replay.entrants[1]


def test_a_forfeit_is_last_with_no_points_and_never_goes_through():
    club = Club(8, format="knockout", advance=2, points=(5, 3, 2, 1), drop_absent=False).start()
    table = club.round.tables[0]
    for entrant in table.entrants[:3]:
        assert club.do(commands.Forfeit(table.id, entrant, "never came"))
    assert not club.do(commands.Forfeit(table.id, table.entrants[0], "never came"))
    club.report(table, [1, 2, 3, 4])
    assert [club.points()[one] for one in table.entrants] == [0, 0, 0, 5]
    assert set(club.play().move_on().round.entrants) & set(table.entrants) == {table.entrants[3]}


@pytest.mark.parametrize(("drop", "status"), [(None, "dropped"), (False, "active")])
def test_a_forfeit_drops_a_no_show_unless_the_official_says_not(drop, status):
    club = Club(4).start()
    club.do(commands.Forfeit(club.round.tables[0].id, "e1", "never came", drop))
    assert club.play().standings()["e1"].status == status


def test_a_finished_tournament_is_reopened_for_one_more_round():
    club = Club(4, rounds=1).start().finish()
    with pytest.raises(refusals.TournamentOver):
        club.do(commands.ChangeSettings({"rounds": 2}, ""))
    club.do(commands.Reopen("there is time"))
    assert (club.move_on().state.status, waits_for(club.state)) == ("playing", "decision")
    club.do(commands.ChangeSettings({"rounds": 2}, ""))
    club.do(commands.ReleaseRound(2))
    assert len(club.move_on().finish().state.rounds) == 2


def test_calling_off_voids_the_games_in_play_and_can_be_undone_before_the_start():
    club = Club(4).start()
    club.do(commands.CallOff("the hall is flooded"))
    assert set(club.finish().points().values()) == {0}
    assert club.state.is_called_off

    club = Club(4)
    club.do(commands.Stop("too few"))
    assert club.state.is_called_off
    club.do(commands.Reopen("more came"))
    assert (club.state.status, club.state.is_called_off) == ("open", False)


def test_the_operators_stop_is_not_the_hosts_to_undo_even_after_their_own():
    club = Club(4).start()
    club.do(commands.Stop("closing time"))
    club.do(commands.Stop("abuse"), OPERATOR)
    with pytest.raises(refusals.TournamentOver, match="operator"):
        club.finish().do(commands.Reopen("why"))
