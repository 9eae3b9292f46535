"""In a round robin everyone meets everyone."""

from collections import Counter
from itertools import combinations

import pytest

from games.chance import Chance
from hosting.tournaments.pairing.round_robin import (
    all_have_met,
    circle,
    circle_rounds,
    most_new_meetings,
)
from hosting.tournaments.pairing.sizes import TableSize
from tests.hosting.tournaments.pairing.fields import after, newcomers


@pytest.mark.parametrize("entrants", range(2, 14))
def test_at_tables_of_two_each_pair_meets_once_and_first_seats_are_shared(entrants):
    ids = list("abcdefghijklm"[:entrants])
    rounds = [circle(ids, set(ids), number) for number in range(circle_rounds(entrants))]
    tables = [table for pairing in rounds for table in pairing.tables]
    assert sorted(tuple(sorted(table)) for table in tables) == list(combinations(ids, 2))
    assert sorted(bye for pairing in rounds for bye in pairing.byes) == ids * (entrants % 2)
    firsts = Counter(table[0] for table in tables)
    assert all(abs(2 * firsts[one] - (entrants - 1)) <= 1 for one in ids)


def test_the_opponent_of_one_who_left_has_a_bye():
    rounds = [circle(list("abcd"), set("abc"), number) for number in range(3)]
    assert sorted(bye for pairing in rounds for bye in pairing.byes) == list("abc")


@pytest.mark.parametrize(
    ("entrants", "size", "at_most"),
    [(9, (3, 3, 3), 4), (4, (3, 4, 4), 1), (5, (3, 4, 4), 3), (7, (3, 4, 4), 4), (8, (4, 4, 4), 3)],
)
def test_at_larger_tables_all_soon_meet(entrants, size, at_most):
    field = newcomers(entrants)
    assert not all_have_met(field)
    for number in range(at_most):
        chance = Chance(b"seed", number)
        field = after(field, most_new_meetings(field, TableSize(*size), chance), chance)
    assert all_have_met(field)
