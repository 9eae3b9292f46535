"""The judge's report on any number of games."""

from collections.abc import Sequence

from msgspec import Struct

from review.one_way import OneWay, one_way_pairs
from review.tables import TableReview
from review.totals import PairTotals, PlayerTotals, pair_totals, player_totals


class Report(Struct, frozen=True):
    tables: Sequence[TableReview]
    players: list[PlayerTotals]
    pairs: list[PairTotals]
    one_way: list[OneWay]


def report_of(tables: Sequence[TableReview]) -> Report:
    return Report(tables, player_totals(tables), pair_totals(tables), one_way_pairs(tables))
