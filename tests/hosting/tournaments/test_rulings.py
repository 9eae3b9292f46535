"""What officials decide changes the standings and later pairings, and never a played round."""

import pytest

from hosting.tournaments import refusals
from hosting.tournaments.commands import (
    Attend,
    CorrectResult,
    Disqualify,
    Enter,
    GivePenalty,
    Reinstate,
    RevokePenalty,
    SetJudge,
    Stop,
    StopTable,
    VoidTable,
)
from tests.hosting.tournaments.club import Club


def seating(club):
    return [table.entrants for table in club.state.tables()]


def test_a_correction_after_later_rounds_moves_the_standings_and_leaves_the_rounds():
    club = Club(8).start()
    table = club.table_of("e1")
    before = seating(club.play().move_on().play())
    club.do(
        CorrectResult(table.id, "miscount", tuple(9 if e == "e1" else 1 for e in table.entrants))
    )
    assert club.points()["e1"] == 3
    assert seating(club) == before


def test_a_penalty_moves_later_pairings_until_it_is_revoked():
    club = Club(7, size=(2, 2, 2)).start().play()
    before = club.preview()
    club.do(GivePenalty("x", "e1", 5, "slow play"))
    assert club.points()["e1"] == -4
    assert club.standings()["e1"].penalty_points == 5
    assert club.preview().byes == ("e1",)
    assert club.preview() != before
    club.do(RevokePenalty("x", "wrong entrant"))
    assert club.preview() == before


def test_a_table_in_play_cannot_be_corrected_and_a_correction_must_fit():
    club = Club(4).start()
    table = club.round.tables[0].id
    with pytest.raises(refusals.TableInPlay):
        club.do(CorrectResult(table, "why", (1, 2, 3, 4)))
    with pytest.raises(refusals.InvalidResult, match="give 4 ranks"):
        club.play().do(CorrectResult(table, "why", (1, 2, 3)))


def test_a_correction_lifts_a_forfeit_only_by_moving_the_absent_entrant_up():
    club = Club(4, points=(5, 3, 2, 1)).start()
    table = club.round.tables[0]
    absent = table.entrants[3]
    club.report(table, [1, 2, 3, 4], absent=[absent])
    club.do(CorrectResult(table.id, "first two swapped", (2, 1, 3, 4)))
    assert club.points()[absent] == 0
    club.do(CorrectResult(table.id, "their phone died on the last turn", (2, 1, 4, 3)))
    assert club.points()[absent] == 2


def test_a_void_game_counts_for_nobody_until_a_correction_gives_it_a_result():
    club = Club(4, rounds=1).start().finish()
    table = club.round.tables[0]
    club.do(VoidTable(table.id, "marked cards"))
    assert {(row.points, row.games) for row in club.standings().values()} == {(0, 0)}
    club.do(CorrectResult(table.id, "replayed on paper", (1, 2, 2, 4), (9, 5, 5, 1)))
    assert [club.points()[one] for one in table.entrants] == [3, 1.5, 1.5, 0]


def test_the_disqualified_rank_last_and_cannot_come_back_by_themselves():
    club = Club(5, size=(2, 2, 2)).start().play()
    club.do(Disqualify("e1", "cheating"))
    assert list(club.standings())[-1] == "e1"
    for command in (Attend("e1"), Enter()):
        with pytest.raises(refusals.Disqualified):
            club.do(command, "p1")
    assert "e1" not in club.move_on().round.entrants
    club.do(Reinstate("e1", "appeal upheld"))
    assert "e1" in club.play().move_on().round.entrants


def test_only_the_host_and_named_judges_rule_and_each_ruling_has_its_author_and_reason():
    club = Club(8).start()
    done, playing = club.round.tables
    club.report(done, [1, 2, 3, 4])
    club.do(SetJudge("judge", True))
    for ruling in [
        CorrectResult(done.id, "why", (4, 3, 2, 1)),
        StopTable(playing.id, "why"),
        VoidTable(playing.id, "why"),
        GivePenalty("x", "e1", 1, "why"),
        RevokePenalty("x", "why"),
        Disqualify("e1", "why"),
        Reinstate("e1", "why"),
    ]:
        with pytest.raises(refusals.NotOfficial):
            club.do(ruling, "p1")
        assert club.do(ruling, "judge")
        assert not club.do(ruling, "judge")
    assert [(one.by, one.event.reason) for one in club.state.rulings] == [("judge", "why")] * 7


def test_a_judge_names_no_judges_and_rules_no_more_once_removed():
    club = Club(4)
    club.do(SetJudge("judge", True))
    with pytest.raises(refusals.NotHost):
        club.do(SetJudge("friend", True), "judge")
    club.do(SetJudge("judge", False))
    with pytest.raises(refusals.NotOfficial):
        club.do(GivePenalty("x", "e1", 1, "why"), "judge")


def test_a_stopped_tournament_finishes_when_its_tables_have():
    club = Club(8, top_cut=4).start()
    club.do(Stop("the hall closes"))
    assert club.move_on().state.status == "playing"
    assert len(club.finish().state.rounds) == 1


def test_a_tournament_stopped_before_its_start_is_finished():
    club = Club(2)
    club.do(Stop("too few came"))
    with pytest.raises(refusals.TournamentOver):
        club.enter()
