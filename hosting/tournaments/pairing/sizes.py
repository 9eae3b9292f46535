"""How a field divides into tables."""

from msgspec import Struct


class TableSize(Struct, frozen=True, forbid_unknown_fields=True):
    min: int
    preferred: int
    max: int


def table_sizes(entrants: int, size: TableSize) -> list[int]:
    """The tables, largest first, that seat the most entrants. Those left over have a bye.

    Of those, the ones nearest the preferred size; and of two as near, the smaller tables.
    """

    def seated(tables: int) -> int:
        return min(entrants, tables * size.max)

    most, near = entrants // size.min, entrants // size.preferred
    count = max(
        (min(near, most), min(near + 1, most)),
        key=lambda tables: (seated(tables), -abs(seated(tables) - tables * size.preferred), tables),
    )
    return [(seated(count) + later) // count for later in reversed(range(count))]
