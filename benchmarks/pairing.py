"""Swiss pairing beside plain top-down pairing: time, rematches and how close the scores are.

Run: python -m benchmarks.pairing
"""

import time
from collections.abc import Callable, Sequence
from itertools import combinations

import click
from msgspec.structs import replace

from games.chance import Chance
from hosting.tournaments.pairing.field import Contender, Pairing, seated
from hosting.tournaments.pairing.sizes import TableSize, table_sizes
from hosting.tournaments.pairing.swiss import swiss
from hosting.tournaments.points import POINT, points_at_table

Pairer = Callable[[Sequence[Contender], TableSize, Chance], Pairing]
SIZES = (TableSize(2, 2, 2), TableSize(3, 4, 4), TableSize(5, 6, 6))


def top_down(field: Sequence[Contender], size: TableSize, chance: Chance) -> Pairing:
    """Fill the tables in order of points, with ties drawn."""
    order = iter(sorted(chance.shuffled(field), key=lambda one: -one.points))
    tables = [[next(order) for _ in range(seats)] for seats in table_sizes(len(field), size)]
    return seated(tables, order, chance)


def measure(pair: Pairer, entrants: int, size: TableSize, rounds: int) -> tuple[float, int, float]:
    """The slowest round's CPU seconds, all rematches, and a table's mean range of points."""
    field = {str(number): Contender(str(number)) for number in range(entrants)}
    scale = tuple(reversed(range(size.preferred)))
    slowest, rematches, ranges = 0.0, 0, []
    for number in range(rounds):
        started = time.process_time()
        pairing = pair(list(field.values()), size, Chance(b"pairing", number))
        slowest = max(slowest, time.process_time() - started)
        luck = Chance(b"results", number)
        for ids in pairing.tables:
            table = [field[one] for one in ids]
            rematches += sum(b.id in a.opponents for a, b in combinations(table, 2))
            ranges.append(max(one.points for one in table) - min(one.points for one in table))
            won = points_at_table(scale, luck.shuffled(range(len(table))))
            for seat, one in enumerate(table):
                field[one.id] = replace(
                    one,
                    points=one.points + won[seat],
                    opponents=(*one.opponents, *(other for other in ids if other != one.id)),
                    seats=(*one.seats, seat),
                    small_tables=one.small_tables + (len(table) < size.preferred),
                )
        for bye in map(field.__getitem__, pairing.byes):
            field[bye.id] = replace(bye, points=bye.points + scale[0] * POINT, byes=bye.byes + 1)
    return slowest, rematches, sum(ranges) / len(ranges) / POINT


@click.command()
@click.option("--entrants", "fields", type=int, multiple=True, default=(100, 1000))
@click.option("--rounds", default=7)
def main(fields: tuple[int, ...], rounds: int) -> None:
    click.echo("entrants  seats  pairing   slowest round (s)  rematches  range of points")
    for entrants in fields:
        for size in SIZES:
            for name, pair in (("swiss", swiss), ("top-down", top_down)):
                seconds, rematches, spread = measure(pair, entrants, size, rounds)
                click.echo(
                    f"{entrants:8}  {size.preferred:5}  {name:8}  {seconds:17.3f}"
                    f"  {rematches:9}  {spread:15.2f}"
                )


if __name__ == "__main__":
    main()
