"""What the archive costs and saves, for whole four-seat games of Bambam.

Run: python -m benchmarks.archive
"""

from collections.abc import Sequence

import click

from benchmarks.archive.games import Games
from benchmarks.archive.moves import quiet_and_archiving
from benchmarks.archive.size import figures_at

PARTS = ("size", "moves")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option(
    "--games",
    "counts",
    type=click.IntRange(80),
    multiple=True,
    default=(1000, 10_000),
    show_default=True,
    help="How many. May be repeated. `moves` uses the first.",
)
@click.option("--players", default=12, show_default=True, help="How many share those games.")
def main(parts: Sequence[str], counts: Sequence[int], players: int) -> None:
    games = Games(players)
    click.echo(f"{games.mean_entries:.0f} entries a game, among {players:,} players")
    if "size" in (parts or PARTS):
        _size(games, counts)
    if "moves" in (parts or PARTS):
        quiet, busy, rate = quiet_and_archiving(games, counts[0])
        click.echo(f"a move while the service archives {rate:.1f} games a second:")
        for name, a, b in ("median", busy.median, quiet.median), ("p99", busy.p99, quiet.p99):
            click.echo(f"  {name} {a / b:.2f} times: {a * 1e3:.2f} ms against {b * 1e3:.2f} ms")


def _size(games: Games, counts: Sequence[int]) -> None:
    first = None
    for count in counts:
        found = figures_at(games, count)
        first, before, after = first or found, found.before, found.after
        hot, cold = found.hot_read * 1e3, found.cold_read * 1e3
        click.echo(
            f"{count:,} games\n"
            f"  Redis memory a game  {after.memory:,.0f} bytes, from {before.memory:,.0f}\n"
            f"  storage a game       {found.storage:,.0f} bytes, in {found.packs} packs\n"
            f"  reading one          {cold / hot:.2f} times: {cold:.1f} ms against {hot:.1f} ms\n"
            f"  archiving them       {found.seconds:.1f} s of processor, "
            f"{found.seconds / first.seconds:.1f} times the first; peak {found.peak_mib:.0f} MiB\n"
            f"  Redis starts in      {after.start_seconds:.2f} s, from {before.start_seconds:.2f} s"
        )


if __name__ == "__main__":
    main()
