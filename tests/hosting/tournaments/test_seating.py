"""The host swaps seats, keeps entrants apart, and pairs a round again."""

import pytest

from hosting.tournaments import commands, refusals
from tests.hosting.tournaments.club import Club


def seats(round):
    return [one for table in round.tables for one in table.entrants] + list(round.byes)


def test_swaps_follow_one_another_and_may_move_the_bye():
    club = Club(5, size=(2, 2, 2))
    a, b, c, d, bye = seats(club.preview())
    club.do(commands.SwapSeats(1, (a, c), ""))
    club.do(commands.SwapSeats(1, (a, bye), ""))
    assert seats(club.start().round) == [c, b, bye, d, a]
    assert club.state.swaps == ()


def test_swaps_lapse_when_the_field_changes():
    club = Club(8)
    club.do(commands.SwapSeats(1, ("e1", "e2"), ""))
    club.enter()
    assert seats(club.preview()) == seats(club.start().round)


def test_only_the_host_swaps_and_only_in_the_round_to_come():
    club = Club(8, manual_rounds=True)
    club.do(commands.SetJudge("judge", True))
    club.do(commands.Drop("e8"))
    for command, by, refusal in [
        (commands.SwapSeats(1, ("e1", "e2"), ""), "judge", refusals.NotHost),
        (commands.SwapSeats(2, ("e1", "e2"), ""), "host", refusals.NoSuchRound),
        (commands.SwapSeats(1, ("e1", "e1"), ""), "host", refusals.InvalidEntrants),
        (commands.SwapSeats(1, ("e1", "e8"), ""), "host", refusals.InvalidEntrants),
    ]:
        with pytest.raises(refusal):
            club.do(command, by)


def test_two_who_are_kept_apart_never_meet_until_that_is_lifted():
    club = Club(8)
    first = club.preview()
    pair = first.tables[0].entrants[:2]
    assert club.do(commands.KeepApart(pair, True, ""))
    assert not club.do(commands.KeepApart(pair[::-1], True, ""))
    club.do(commands.KeepApart(pair, False, ""))
    assert club.preview() == first
    club.do(commands.KeepApart(pair, True, ""))
    assert not any(
        set(pair) <= set(table.entrants) for table in club.start().finish().state.tables()
    )


def test_a_final_is_paired_again_after_a_semi_final_is_corrected():
    club = Club(4, format="knockout", size=(2, 2, 2)).start().play().move_on()
    semi, (final,) = club.state.rounds[0].tables[0], club.round.tables
    loser = next(one for one in semi.entrants if one not in final.entrants)
    ranks = tuple(1 if one == loser else 2 for one in semi.entrants)
    club.do(commands.CorrectResult(semi.id, "miscount", ranks))
    assert club.do(commands.WithdrawRound(2, "the wrong finalist"))
    assert not club.do(commands.WithdrawRound(2, "the wrong finalist"))
    assert len(club.play().move_on().state.rounds) == 1
    club.do(commands.ReleaseRound(2))
    (again,) = club.move_on().round.tables
    assert loser in again.entrants and again.id != final.id
    assert [table.id for table in club.state.dealt_tables()][-2:] == [again.id, final.id]


def test_a_round_with_a_result_is_withdrawn_only_once_that_is_void():
    club = Club(8).start()
    club.report(club.round.tables[1], [1, 2, 3, 4])
    with pytest.raises(refusals.RoundBegun, match="table 2"):
        club.do(commands.WithdrawRound(1, "why"))
    club.do(commands.VoidTable(club.round.tables[1].id, "why"))
    club.do(commands.WithdrawRound(1, "why"))
    assert set(club.play().points().values()) == {0}
