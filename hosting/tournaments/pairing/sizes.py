"""How a field divides into tables."""

from msgspec import Struct


class TableSize(Struct, frozen=True, forbid_unknown_fields=True):
    min: int
    preferred: int
    max: int


def table_sizes(entrants: int, size: TableSize) -> list[int]:
    """The tables, largest first, that seat the most entrants. Those left over have a bye."""
    count = table_count(entrants, size)
    seated = min(entrants, count * size.max)
    return [(seated + later) // count for later in reversed(range(count))]


def table_count(entrants: int, size: TableSize) -> int:
    """Of those that seat the most, the one nearest the preferred size; of two, the larger count."""

    def seated(tables: int) -> int:
        return min(entrants, tables * size.max)

    most, near = entrants // size.min, entrants // size.preferred
    return max(
        (min(near, most), min(near + 1, most)),
        key=lambda tables: (seated(tables), -abs(seated(tables) - tables * size.preferred), tables),
    )
