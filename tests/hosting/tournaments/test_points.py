"""Points by place are fair across table sizes, and shared in a tie."""

import pytest

from hosting.tournaments.points import POINT, as_number, points_at_table


def points(scale, ranks):
    return [as_number(parts) for parts in points_at_table(scale, ranks)]


def test_a_full_table_pays_the_scale():
    assert points((5, 3, 2, 1), [2, 1, 4, 3]) == [3, 5, 1, 2]


def test_an_even_scale_pays_the_same_for_first_and_last_at_any_table():
    assert points((3, 2, 1, 0), [1, 2, 3]) == [3, 1.5, 0]
    assert points((3, 2, 1, 0), [1, 2, 3, 4, 5]) == [3, 2.25, 1.5, 0.75, 0]


def test_where_the_winner_takes_all_an_easier_win_pays_less():
    assert points((4, 0, 0, 0), [1, 2, 3]) == [3, 0, 0]


def test_tied_seats_share_the_places_that_they_cover():
    assert points((5, 3, 2, 1), [1, 1, 3, 3]) == [4, 4, 1.5, 1.5]
    assert points((1, 0), [1, 1]) == [0.5, 0.5]
    assert points((5, 3, 2, 1), [1, 2, 2, 3]) == [5, 2.5, 2.5, 1]


@pytest.mark.parametrize(
    "scale", [(1, 0), (5, 3, 2, 1), (1, 0, 0, 0), (10, 6, 3, 1, 0, 0), (1, 1, 0)]
)
@pytest.mark.parametrize("seats", range(2, 7))
def test_a_seat_is_worth_the_same_on_average_at_every_table(scale, seats):
    paid = points_at_table(scale, range(1, seats + 1))
    assert paid == sorted(paid, reverse=True)
    assert sum(paid) / seats / POINT == pytest.approx(sum(scale) / len(scale), abs=1 / 120)
    assert sum(points_at_table(scale, [1] * seats)) == sum(paid)
