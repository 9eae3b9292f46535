"""Which pairs of players come first."""

from review.one_way import one_way_pairs
from review.tables import SeatReview, TableReview
from review.turning_points import Gain, TurningPoint


def table(players, *favours, gain=0.02):
    """Players are letters, and "ab" is a decision of a's by which b gained. "-" is a house bot."""
    seats = [
        SeatReview(n, who, None if who == "-" else who, None, who, 1, None)
        for n, who in enumerate(players)
    ]
    decisions = [
        TurningPoint(0, players.index(giver), "", "", gain, 0, [Gain(players.index(taker), gain)])
        for giver, taker in favours
    ]
    return TableReview(players, "tapas", "finished", seats, [], decisions, 0)


def ranked(*tables):
    return [(pair.giver + pair.receiver, pair.excess) for pair in one_way_pairs(tables)]


def test_favours_that_are_returned_cancel():
    assert ranked(table("ab", "ab", "ab", "ab", "ba"), table("cd", "cd", "dc")) == [("ab", 2)]


def test_a_weak_player_who_gives_to_everyone_is_not_listed():
    assert ranked(table("abc", "ab", "ac"), table("ad", "ad"), table("ab", "ab")) == []


def test_many_small_favours_come_before_one_blunder_and_crumbs_are_none():
    tables = table("ab", "ab", gain=0.9), table("cd", "cd", "cd"), table("ef", "ef", gain=0.001)
    assert ranked(*tables) == [("cd", 2), ("ab", 1)]


def test_a_house_bot_is_in_no_pair_but_shows_what_is_usual():
    [pair] = one_way_pairs([table("ab-", "ab", "ab", "ab", "a-", "-b")])
    assert (pair.given, pair.usual, pair.gained, pair.tables) == (3, 1, 0.06, ["ab-"])
