"""Ratings move with the places, and not with the order of the seats."""

from itertools import permutations

import pytest

from projections.ratings import Rating, rate, shown


def test_a_newcomer_is_shown_1000():
    assert shown(Rating()) == 1000


def test_newcomers_are_rated_in_the_order_they_finished():
    third, first, fourth, second = map(shown, rate([Rating()] * 4, [3, 1, 4, 2]))
    assert first > second > third > fourth
    assert first > 1000 > fourth


def test_a_win_between_newcomers_gives_the_figures_of_weng_and_lin():
    winner, loser = rate([Rating(), Rating()], [1, 2])
    assert (winner.mu, loser.mu) == pytest.approx((27.635389, 22.364611))
    assert winner.sigma == loser.sigma == pytest.approx(8.065901)


def test_beating_a_stronger_player_is_worth_more():
    over_strong, _ = rate([Rating(), Rating(35, 3)], [1, 2])
    over_weak, _ = rate([Rating(), Rating(15, 3)], [1, 2])
    assert over_strong.mu > over_weak.mu


def test_tied_players_listed_in_another_order_come_out_the_same():
    players = [(Rating(31.7, 2.3), 1), (Rating(), 1), (Rating(19.1, 6.9), 1), (Rating(27, 5), 4)]
    players.append((Rating(22.2, 1.1), 4))

    def rated(order):
        ratings, ranks = zip(*order, strict=True)
        return dict(zip(order, rate(ratings, ranks), strict=True))

    assert all(rated(order) == rated(players) for order in permutations(players))


def test_equal_players_who_tie_stay_equal():
    assert len(set(rate([Rating(28.3, 4.7)] * 5 + [Rating()], [1] * 5 + [6])[:5])) == 1


def test_a_game_with_one_rated_player_changes_nothing():
    assert rate([Rating(30, 4)], [1]) == [Rating(30, 4)]
