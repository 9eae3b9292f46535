"""In a small field, choose a round that leaves rounds without rematches to follow it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from hosting.tournaments.pairing.costs import EARLY_BYE, REMATCH, Costs, Tables

_SMALL_FIELD_IN_TWOS = 32
_SMALL_FIELD = 16
_MOST_CANDIDATES = 2_000
# Effort is counted in steps, never in time, so that every machine finds the same tables.
_STEPS = 150_000
_STEPS_A_TRY = 5_000


class _Open(NamedTuple):
    """What the rounds so far have left. A set of entrants is a number, with a bit for each."""

    strangers: tuple[int, ...]
    """For each entrant, those whom they may still meet."""
    due_a_bye: int

    def after(self, tables: Sequence[int]) -> "_Open":
        strangers, due = list(self.strangers), self.due_a_bye
        for table in tables:
            if table.bit_count() == 1:
                due &= ~table
            for one in _members(table):
                strangers[one] &= ~table
        return _Open(tuple(strangers), due)


def looked_ahead(costs: Costs, best: Tables, later_rounds: int) -> Tables:
    """The cheapest round among those that the most rounds without a rematch can follow."""
    everyone = range(len(costs.met))
    small = _SMALL_FIELD_IN_TWOS if costs.sizes[0] == 2 else _SMALL_FIELD
    if not later_rounds or len(everyone) > small or costs.of_round(best) >= REMATCH:
        return best
    now = _Open(
        tuple(
            sum(1 << other for other in everyone if other != one and other not in costs.met[one])
            for one in everyone
        ),
        sum(1 << one for one in everyone if costs.of_table((one,)) < EARLY_BYE),
    )
    search = _Search(costs)
    wanted, reached = min(later_rounds, search.most_rounds(now) - 1), 0
    for tables in search.candidates(now, best):
        left = now.after([sum(1 << one for one in table) for table in tables])
        while reached < wanted and search.can_follow(left, reached + 1):
            best, reached = tables, reached + 1
        if reached >= wanted or search.spent >= _STEPS:
            break
    return best


class _Search:
    def __init__(self, costs: Costs) -> None:
        self.costs = costs
        self.sizes = tuple(costs.sizes)
        self.everyone = (1 << len(costs.met)) - 1
        self.spent = self.limit = 0

    def most_rounds(self, left: _Open) -> int:
        """No more rounds than this can be played without a rematch or a second bye."""
        meetings = sum(size * (size - 1) for size in self.sizes)
        most = sum(map(int.bit_count, left.strangers)) // meetings
        byes = self.sizes.count(1)
        return min(most, left.due_a_bye.bit_count() // byes) if byes else most

    def candidates(self, now: _Open, best: Tables) -> Iterator[Tables]:
        """The best round, and only if that will not do, other fresh ones, cheapest first."""
        yield best
        self.limit = self.spent + _STEPS // 3
        # Byes like those of the best round are tried first, lest the list end before it has them.
        byes = [1 << table[0] for table in best if len(table) == 1]
        seats = self.sizes[: len(self.sizes) - len(byes)]
        found = list(
            islice(self._rounds(now, self.everyone - sum(byes), seats, byes), _MOST_CANDIDATES)
        )
        if byes:
            found += islice(self._rounds(now, self.everyone, self.sizes, []), _MOST_CANDIDATES)
        rounds = ([list(_members(table)) for table in tables] for tables in found)
        yield from sorted(rounds, key=self.costs.of_round)

    def can_follow(self, left: _Open, rounds: int) -> bool:
        """Whether so many fresh rounds were found, within the steps of one try."""
        self.limit = self.spent + _STEPS_A_TRY
        return self._lasts(left, rounds)

    def _lasts(self, left: _Open, rounds: int) -> bool:
        return not rounds or any(
            self._lasts(left.after(tables), rounds - 1)
            for tables in self._rounds(left, self.everyone, self.sizes, [])
        )

    def _rounds(
        self, left: _Open, waiting: int, sizes: tuple[int, ...], taken: list[int]
    ) -> Iterator[list[int]]:
        """Each way to seat those waiting, with no rematch."""
        if not waiting:
            yield taken
            return
        # Whoever is hardest to seat goes first, so that a dead end shows early.
        first = min(_members(waiting), key=lambda one: (left.strangers[one] & waiting).bit_count())
        for size in dict.fromkeys(sizes):
            if size == 1 and not left.due_a_bye >> first & 1:
                continue
            rest = sizes[: (index := sizes.index(size))] + sizes[index + 1 :]
            for table in self._tables(left, 1 << first, left.strangers[first] & waiting, size - 1):
                yield from self._rounds(left, waiting & ~table, rest, [*taken, table])

    def _tables(self, left: _Open, table: int, others: int, seats: int) -> Iterator[int]:
        if not seats:
            yield table
            return
        for one in _members(others):
            if self.spent >= self.limit:
                return
            self.spent += 1
            others ^= 1 << one
            yield from self._tables(left, table | 1 << one, others & left.strangers[one], seats - 1)


def _members(entrants: int) -> Iterator[int]:
    while entrants:
        lowest = entrants & -entrants
        yield lowest.bit_length() - 1
        entrants ^= lowest
