"""Ratings move with the places, and not with the order of the seats."""

from itertools import pairwise, permutations, product
from random import Random
from statistics import fmean

import pytest
from openskill.models import PlackettLuce

from games.protocol import ranks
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


def tie_patterns(seats):
    """The ranks of every way to finish, best first."""
    for drops in product((0, 1), repeat=seats - 1):
        yield ranks([(-sum(drops[:seat]),) for seat in range(seats)])


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("before", [Rating(), Rating(31, 4), Rating(12, 0.8)], ids=str)
def test_among_equals_a_better_place_never_gains_less(seats, before):
    for places in tie_patterns(seats):
        after = rate([before] * seats, places)
        for (place, ahead), (next_place, behind) in pairwise(zip(places, after, strict=True)):
            if place == next_place:
                assert ahead == behind
            else:
                assert ahead.mu > behind.mu and shown(ahead) >= shown(behind), places


def test_ties_give_these_figures_on_every_version_of_openskill():
    assert list(map(shown, rate([Rating()] * 4, [1, 1, 3, 4]))) == [1100, 1100, 1017, 868]
    assert list(map(shown, rate([Rating()] * 3, [1, 1, 3]))) == [1096, 1096, 890]


def test_a_tie_is_worth_the_average_of_the_ways_to_break_it():
    before = [Rating(31.7, 2.3), Rating(), Rating(19.1, 6.9), Rating(27, 5)]
    ways = [rate(before, [*order, 4]) for order in permutations((1, 2, 3))]
    wanted = [fmean(way[seat].mu for way in ways) for seat in range(4)]
    assert [after.mu for after in rate(before, [1, 1, 1, 4])] == pytest.approx(wanted)


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_game_with_no_tie_is_rated_exactly_as_openskill_rates_it(seats):
    model, luck, ratings = PlackettLuce(tau=25 / 3 / 100), Random(seats), [Rating()] * seats
    for _ in range(30):
        luck.shuffle(ratings)
        places = list(range(1, seats + 1))
        teams = model.rate([[model.rating(one.mu, one.sigma)] for one in ratings], ranks=places)
        ratings = rate(ratings, places)
        assert ratings == [Rating(one.mu, one.sigma) for (one,) in teams]


def test_a_game_with_one_rated_player_changes_nothing():
    assert rate([Rating(30, 4)], [1]) == [Rating(30, 4)]
