"""Larger tables in a small or tight field: list every affordable table, and cover the field."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice

from hosting.tournaments.pairing.costs import Costs, Tables

_MOST_TABLES = 150_000
# A step costs more the more tables are listed, so effort counts both.
_EFFORT = 400_000_000
_STEP = 6_000


def cheaper(costs: Costs, bound: int) -> Tables | None:
    """The cheapest round that costs less than the bound, or the best found within the effort."""
    everyone = [(one, 0) for one in range(len(costs.met))]
    listed = list(islice(_tables(costs, [], everyone, bound), _MOST_TABLES))
    if len(listed) == _MOST_TABLES:
        return None
    priced = sorted((costs.of_table(table), table) for table in listed if len(table) in costs.sizes)
    search = _Search(costs, priced, bound)
    search.cover(frozenset(range(len(everyone))), tuple(costs.sizes), -1, [], 0)
    return search.best


def _tables(
    costs: Costs, start: list[int], others: list[tuple[int, int]], budget: int
) -> Iterator[list[int]]:
    """Each table that adds to `start` within the budget. Others come with what each would add."""
    for index, (one, price) in enumerate(others):
        yield (table := [*start, one])
        if len(table) < costs.sizes[0]:
            later = [
                (other, cost + costs.of_pair(one, other)) for other, cost in others[index + 1 :]
            ]
            left = budget - price
            yield from _tables(costs, table, [other for other in later if other[1] < left], left)


class _Search:
    """Knuth's Algorithm X with a bound. A set of tables is a number, with a bit for each."""

    def __init__(self, costs: Costs, priced: list[tuple[int, list[int]]], bound: int) -> None:
        self.prices = [price for price, _ in priced]
        self.tables = [table for _, table in priced]
        self.seating = [0] * len(costs.met)
        self.sized = dict.fromkeys(costs.sizes, 0)
        for index, table in enumerate(self.tables):
            self.sized[len(table)] |= 1 << index
            for one in table:
                self.seating[one] |= 1 << index
        self.bound = bound
        self.best: Tables | None = None
        self.reached: dict[tuple[frozenset[int], tuple[int, ...]], int] = {}
        self.steps = _EFFORT // (_STEP + len(priced))

    def cover(
        self, waiting: frozenset[int], sizes: tuple[int, ...], free: int, taken: Tables, spent: int
    ) -> None:
        self.steps -= 1
        if not waiting:
            self.bound, self.best = spent, taken
            return
        if spent >= self.reached.get((waiting, sizes), self.bound):
            return
        self.reached[waiting, sizes] = spent
        free &= (1 << bisect_left(self.prices, self.bound - spent)) - 1
        # Whoever is hardest to seat goes first, so that a dead end shows early.
        choices = min((self.seating[one] & free for one in sorted(waiting)), key=int.bit_count)
        while choices and self.steps > 0:
            index = (choices & -choices).bit_length() - 1
            choices &= choices - 1
            table, price = self.tables[index], self.prices[index]
            if spent + price >= self.bound:
                return
            later = list(sizes)
            later.remove(len(table))
            clashing = 0 if len(table) in later else self.sized[len(table)]
            for one in table:
                clashing |= self.seating[one]
            rest = waiting.difference(table)
            self.cover(rest, tuple(later), free & ~clashing, [*taken, table], spent + price)
