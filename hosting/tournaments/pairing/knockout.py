"""Knockout: the best seeds are kept apart, and the top of each table goes through."""

from collections.abc import Sequence
from functools import cache

from games.chance import Chance
from hosting.tournaments.pairing.field import Contender, Pairing, seated
from hosting.tournaments.pairing.sizes import TableSize, table_count, table_sizes


def knockout(
    seeds: Sequence[Contender], size: TableSize, chance: Chance, advance: int = 1
) -> Pairing:
    sizes = table_sizes(len(seeds) - bye_count(len(seeds), size, advance), size)
    return dealt_across(seeds, sizes, chance)


def dealt_across(seeds: Sequence[Contender], sizes: Sequence[int], chance: Chance) -> Pairing:
    """Deal the seeds, best first, to and fro across tables of these sizes.

    Byes go to the best of those who have had fewest, and the smaller tables to the next best.
    """
    sizes = sorted(sizes)
    byes = sorted(seeds, key=lambda one: one.byes)[: len(seeds) - sum(sizes)]
    resting = {one.id for one in byes}
    playing = (one for one in seeds if one.id not in resting)
    tables: list[list[Contender]] = [[] for _ in sizes]
    for lap in range(sizes[-1]):
        for table, seats in list(zip(tables, sizes, strict=True))[:: -1 if lap % 2 else 1]:
            if lap < seats:
                table.append(next(playing))
    _keep_apart(tables)
    return seated(tables, byes, chance)


def bye_count(entrants: int, size: TableSize, advance: int) -> int:
    """The fewest byes now that leave none for a later round, so that nobody skips a semi-final."""

    def next_field(playing: int, byes: int) -> int | None:
        tables = table_count(playing, size)
        if tables * size.max < playing:
            return None
        return max(size.min, byes + min(advance * tables, playing - tables))

    @cache
    def needs_no_bye(field: int | None) -> bool:
        if field is None:
            return False
        is_final = table_count(field, size) == 1 and field <= size.max
        return is_final or needs_no_bye(next_field(field, 0))

    for byes in range(entrants - size.min + 1):
        if needs_no_bye(next_field(entrants - byes, byes)):
            return byes
    return entrants - sum(table_sizes(entrants, size))


def _keep_apart(tables: list[list[Contender]]) -> None:
    """The lower seed of such a pair changes places with the nearest like seed who can."""

    def clashes(one: Contender, table: list[Contender], seat: int) -> bool:
        return any(other.id in one.apart for other in table[:seat] + table[seat + 1 :])

    for here, table in enumerate(tables):
        for seat in reversed(range(1, len(table))):
            if not clashes(table[seat], table, seat):
                continue
            for _, there in sorted((abs(there - here), there) for there in range(len(tables))):
                other = tables[there]
                place = min(seat, len(other) - 1)
                fits = not (
                    clashes(table[seat], other, place) or clashes(other[place], table, seat)
                )
                if there != here and fits:
                    table[seat], other[place] = other[place], table[seat]
                    break


def going_through(
    orders: Sequence[Sequence[str]],
    byes: Sequence[str],
    seeds: Sequence[str],
    advance: int,
    least: int,
) -> list[str]:
    """Who plays the next round, best seed first. `orders` has each table's entrants by place.

    Only those among the seeds are still there: one who left makes way for the next at the
    table. If too few remain for a table of `least`, the best runners-up join them.
    """
    seed = {one: index for index, one in enumerate(seeds)}
    through = {one for one in byes if one in seed}
    runners_up: list[tuple[int, int]] = []
    for order in orders:
        present = [one for one in order if one in seed]
        places = min(advance, len(order) - 1)
        through.update(present[:places])
        runners_up += [(place, seed[one]) for place, one in enumerate(present[places:])]
    if len(through) > 1:
        through.update(
            seeds[index] for _, index in sorted(runners_up)[: max(0, least - len(through))]
        )
    return [one for one in seeds if one in through]
