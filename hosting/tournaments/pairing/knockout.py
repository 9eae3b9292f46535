"""Knockout: the best seeds are kept apart, and the top of each table goes through."""

from collections.abc import Sequence

from games.chance import Chance
from hosting.tournaments.pairing.field import Contender, Pairing, seated
from hosting.tournaments.pairing.sizes import TableSize, table_sizes


def knockout(seeds: Sequence[Contender], size: TableSize, chance: Chance) -> Pairing:
    """Deal the seeds, best first, to and fro across the tables.

    Byes go to the best of those who have had fewest, and the smaller tables to the next best.
    """
    sizes = table_sizes(len(seeds), size)[::-1]
    byes = sorted(seeds, key=lambda one: one.byes)[: len(seeds) - sum(sizes)]
    playing = (one for one in seeds if one not in byes)
    tables: list[list[Contender]] = [[] for _ in sizes]
    for lap in range(sizes[-1]):
        for table, seats in list(zip(tables, sizes, strict=True))[:: -1 if lap % 2 else 1]:
            if lap < seats:
                table.append(next(playing))
    return seated(tables, byes, chance)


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
