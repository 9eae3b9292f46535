"""Each perfect schedule is proved right here, by counting its pairs."""

from itertools import combinations, combinations_with_replacement

import pytest

from hosting.tournaments.pairing.perfect_schedules import perfect_schedule
from hosting.tournaments.pairing.sizes import TableSize
from hosting.tournaments.plan import MAX_ROUND_ROBIN, MAX_SEATS

SIZES = [TableSize(*size) for size in combinations_with_replacement(range(2, MAX_SEATS + 1), 3)]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_everyone_plays_every_round_within_the_sizes_and_each_pair_meets_once(size):
    for entrants in range(size.min, MAX_ROUND_ROBIN + 1):
        if schedule := perfect_schedule(entrants, size):
            everyone, tables = list(range(entrants)), [t for round in schedule for t in round]
            assert all(sorted(sum(round, [])) == everyone for round in schedule)  # noqa: RUF017
            assert all(size.min <= len(table) <= size.max for table in tables)
            pairs = [pair for table in tables for pair in combinations(sorted(table), 2)]
            assert sorted(pairs) == list(combinations(everyone, 2))


@pytest.mark.parametrize("seats", range(2, MAX_SEATS + 1))
def test_equal_tables_have_a_schedule_wherever_the_numbers_allow_one(seats):
    """The field must divide into tables, and each entrant's opponents into rounds."""
    for entrants in range(seats + 1, MAX_ROUND_ROBIN + 1):
        rounds, over = divmod(entrants - 1, seats - 1)
        possible = not over and not entrants % seats
        found = perfect_schedule(entrants, TableSize(seats, seats, seats))
        assert len(found) == (rounds if possible else 0)


def test_the_usual_tables_of_three_or_four_have_these():
    found = {n: len(perfect_schedule(n, TableSize(3, 4, 4))) for n in range(3, MAX_ROUND_ROBIN + 1)}
    rounds = {9: 4, 12: 5, 15: 5, 16: 5, 24: 9, 27: 9, 28: 9}
    assert {entrants: count for entrants, count in found.items() if count} == rounds
