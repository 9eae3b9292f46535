"""Larger tables, by local search: start top-down, and swap entrants while that helps."""

from collections.abc import Iterator

from games.chance import Chance
from hosting.tournaments.pairing.costs import REMATCH, Costs, Tables

# Effort is counted in swaps tried, never in time, so that every machine finds the same tables.
_SWAPS_PER_ENTRANT = 600
_MOST_SWAPS = 200_000
_LEAST_REACH = 12


def swapped(costs: Costs, chance: Chance) -> Tables:
    """Swap until nothing helps. Then repeat: shake a costly table, swap, keep it if no worse."""
    search = _Search(costs)
    search.settle(list(range(len(search.tables))))
    effort = min(_MOST_SWAPS, _SWAPS_PER_ENTRANT * len(costs.met))
    while search.tried < effort and any(search.prices) and len(search.tables) > 1:
        before = sum(search.prices)
        search.undo.clear()
        search.settle(search.upset(chance))
        if sum(search.prices) > before:
            for index, table in list(search.undo.items()):
                search.put(index, table)
    return search.tables


class _Search:
    def __init__(self, costs: Costs) -> None:
        self.costs = costs
        self.reach = _LEAST_REACH + max(map(len, costs.met))
        self.tables = _top_down(costs)
        self.prices = [costs.of_table(table) for table in self.tables]
        self.table_of = {one: index for index, table in enumerate(self.tables) for one in table}
        self.undo: dict[int, list[int]] = {}
        self.tried = 0

    def put(self, index: int, table: list[int]) -> None:
        self.undo.setdefault(index, self.tables[index])
        self.tables[index] = table
        self.prices[index] = self.costs.of_table(table)
        self.table_of.update(dict.fromkeys(table, index))

    def settle(self, unsettled: list[int]) -> None:
        """Make each table's best exchange with a neighbour, until none of them has a good one."""
        while unsettled:
            here = unsettled.pop()
            if self.prices[here] and (there := self._improve(here)) is not None:
                unsettled += [index for index in (there, here) if index not in unsettled]

    def upset(self, chance: Chance) -> list[int]:
        """Make two exchanges at random, at a table with a rematch if there is one."""
        least = REMATCH if max(self.prices) >= REMATCH else 1
        costly = [index for index, price in enumerate(self.prices) if price >= least]
        touched = [costly[chance.below(len(costly))]]
        for _ in range(2):
            here, neighbours = touched[-1], self._neighbours(touched[-1])
            there = neighbours[chance.below(len(neighbours))]
            exchanges = list(_exchanges(self.tables[here], self.tables[there]))
            ours, theirs = exchanges[chance.below(len(exchanges))]
            self.put(here, ours)
            self.put(there, theirs)
            touched.append(there)
            self.tried += 1
        return touched

    def _improve(self, here: int) -> int | None:
        price = self.costs.of_table
        gain, best = 0, None
        for there in self._neighbours(here):
            now = self.prices[here] + self.prices[there]
            for ours, theirs in _exchanges(self.tables[here], self.tables[there]):
                self.tried += 1
                saved = now - price(ours)
                if saved > gain and (saved := saved - price(theirs)) > gain:
                    gain, best = saved, (there, ours, theirs)
        if best is None:
            return None
        there, ours, theirs = best
        self.put(here, ours)
        self.put(there, theirs)
        return there

    def _neighbours(self, here: int) -> list[int]:
        table = self.tables[here]
        first = max(0, min(table) - self.reach)
        last = min(len(self.table_of), max(table) + self.reach)
        return sorted({self.table_of[one] for one in range(first, last)} - {here})


def _top_down(costs: Costs) -> Tables:
    """The byes go to those most due one, and the rest fill the tables in order."""
    everyone = range(len(costs.met))
    due = sorted(everyone, key=lambda one: (costs.of_table((one,)), -one))
    byes = due[: costs.sizes.count(1)]
    playing = (one for one in everyone if one not in byes)
    tables = [[next(playing) for _ in range(size)] for size in costs.sizes if size > 1]
    return tables + [[one] for one in byes]


def _exchanges(ours: list[int], theirs: list[int]) -> Iterator[tuple[list[int], list[int]]]:
    """Every swap of two entrants, and every move of one that leaves the same table sizes."""
    their_rests = [(other, [one for one in theirs if one != other]) for other in theirs]
    for mover in ours:
        rest = [one for one in ours if one != mover]
        for other, their_rest in their_rests:
            yield [*rest, other], [*their_rest, mover]
        if len(rest) == len(theirs):
            yield rest, [*theirs, mover]
    if len(ours) + 1 == len(theirs):
        for other, their_rest in their_rests:
            yield [*ours, other], their_rest
