"""What the games of a match add up to."""

import pytest

from bots.match import Outcome, Showing
from bots.match_report import report, wilson


def game(actions, *showings, stalled=False):
    return Outcome(actions, stalled, tuple(Showing(*s, 4, 0.002) for s in showings))


def test_wins_are_counted_by_bot_by_seat_and_by_character():
    outcomes = [
        game(10, (0, "fox", 1.0, 9), (1, "owl", 0.0, 3)),
        game(50, (1, "owl", 0.5, 5), (0, "cat", 0.5, 5), stalled=True),
    ]
    result = report(["search", "greedy"], outcomes, seconds=1.0)
    assert [(s.bot, s.win_share, s.mean_points) for s in result.seats] == [
        ("search", 0.75, 7),
        ("greedy", 0.25, 4),
    ]
    assert [(s.seat, s.win_share) for s in result.by_seat] == [(0, 0.75), (1, 0.25)]
    assert [(c.character, c.games, c.win_share) for c in result.by_character] == [
        ("cat", 1, 0.5),
        ("fox", 1, 1.0),
        ("owl", 2, 0.25),
    ]
    assert (result.games, result.actions, result.stalled) == (2, 60, 1)
    assert (result.length.shortest, result.length.longest) == (10, 50)
    assert result.seats[0].ms_per_decision == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0.0, 0.2775), (10, 10, 0.7225, 1.0)],
)
def test_intervals_are_wilsons(wins, games, low, high):
    assert wilson(wins, games) == pytest.approx((wins / games, low, high), abs=1e-4)
