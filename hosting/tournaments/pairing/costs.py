"""The aims of Swiss pairing as one whole number, in which each aim outweighs all below it."""

from collections import Counter
from collections.abc import Sequence
from math import gcd

from hosting.tournaments.pairing.field import Contender

UNFAIR_TURN = 1
SCORE_GAP = UNFAIR_TURN << 18
HIGH_BYE = SCORE_GAP << 38
REMATCH = HIGH_BYE << 14
EARLY_BYE = REMATCH << 30

# Seating two who are to be kept apart counts as this many rematches.
_KEPT_APART = 512

# Points are measured in at most this many steps, so that gaps never add up to the next aim.
_SCORE_STEPS = 4096

Tables = list[list[int]]
"""Positions in the field. A table of one is a bye."""


class Costs:
    """What each possible table of a field costs. The field is in order of points, best first."""

    def __init__(self, field: Sequence[Contender], sizes: Sequence[int], preferred: int) -> None:
        position = {one.id: index for index, one in enumerate(field)}
        self.met = [
            Counter(position[other] for other in one.opponents if other in position)
            for one in field
        ]
        for met, one in zip(self.met, field, strict=True):
            met.update({position[other]: _KEPT_APART for other in one.apart if other in position})
        levels = {points: level for level, points in enumerate(sorted({o.points for o in field}))}
        self._levels = [levels[one.points] for one in field]
        leads = [one.points - field[-1].points for one in field]
        step = max(gcd(*leads), leads[0] // _SCORE_STEPS + 1)
        self._scores = [lead // step for lead in leads]
        self._preferred = preferred
        self._small_tables = _above_least([one.small_tables for one in field])
        self._first_seats = _above_least([one.seats.count(0) for one in field])
        self._byes = _above_least([one.byes for one in field])
        self.sizes = [*sizes, *[1] * (len(field) - sum(sizes))]

    def of_pair(self, one: int, other: int) -> int:
        gap = self._scores[one] - self._scores[other]
        return REMATCH * self.met[one].get(other, 0) + SCORE_GAP * gap * gap

    def of_table(self, table: Sequence[int]) -> int:
        scores = self._scores
        if len(table) == 1:
            return EARLY_BYE * self._byes[table[0]] + HIGH_BYE * self._levels[table[0]]
        # The sum of `of_pair` over the table, unrolled: the search spends its time here.
        meetings = total = squares = 0
        for one in table:
            met, score = self.met[one], scores[one]
            total += score
            squares += score * score
            for other in table:
                if other in met:
                    meetings += met[other]
        turns = min([self._first_seats[one] for one in table])
        if len(table) < self._preferred:
            turns += sum([self._small_tables[one] for one in table])
        gaps = len(table) * squares - total * total
        return REMATCH * (meetings // 2) + SCORE_GAP * gaps + UNFAIR_TURN * turns

    def of_round(self, tables: Tables) -> int:
        return sum(map(self.of_table, tables))


class Version1Costs(Costs):
    """The first release weighed a bye to a high score as it did a gap in scores."""

    def of_table(self, table: Sequence[int]) -> int:
        if len(table) > 1:
            return super().of_table(table)
        return EARLY_BYE * self._byes[table[0]] + SCORE_GAP * self._scores[table[0]] ** 2


def _above_least(counts: list[int]) -> list[int]:
    least = min(counts)
    return [count - least for count in counts]
