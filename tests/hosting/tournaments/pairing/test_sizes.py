"""A field divides into tables with as few byes as can be."""

from itertools import combinations_with_replacement

import pytest

from hosting.tournaments.pairing.sizes import TableSize, table_sizes


@pytest.mark.parametrize(
    ("entrants", "size", "tables"),
    [
        (7, (3, 4, 4), [4, 3]),
        (9, (3, 4, 4), [3, 3, 3]),
        (5, (3, 4, 4), [4]),
        (9, (3, 4, 5), [5, 4]),
        (10, (3, 4, 5), [4, 3, 3]),
        (7, (2, 2, 2), [2, 2, 2]),
        (7, (2, 2, 3), [3, 2, 2]),
        (2, (3, 4, 4), []),
    ],
)
def test_smaller_tables_come_before_byes(entrants, size, tables):
    assert table_sizes(entrants, TableSize(*size)) == tables


def test_no_other_division_seats_more():
    for least, preferred, most in combinations_with_replacement(range(2, 7), 3):
        seatable = {0}
        for entrants in range(1, 60):
            if any(entrants - seats in seatable for seats in range(least, most + 1)):
                seatable.add(entrants)
            tables = table_sizes(entrants, TableSize(least, preferred, most))
            assert sum(tables) == max(seatable)
            assert all(least <= seats <= most for seats in tables)
