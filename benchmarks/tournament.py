"""A tournament of house bots through the real API and workers, from sign-up to its checked record.

Run: python -m benchmarks.tournament
"""

import resource
import time
from collections import Counter
from itertools import combinations

import click

from hosting.tournaments.record import check_tournament
from service.cli.demo_client import DemoClient
from service.processes.temporary import temporary_service


@click.command()
@click.option("--game", default="bambam")
@click.option("--bots", default=256)
@click.option("--bot", default="greedy")
@click.option("--rounds", default=4)
@click.option("--top-cut", default=16)
def main(game: str, bots: int, bot: str, rounds: int, top_cut: int) -> None:
    with temporary_service(rate_limits="off") as url:
        host = DemoClient(url, "Host")
        plan = {"name": "Benchmark", "game": game, "rounds": rounds, "top_cut": top_cut}
        path = f"/v1/tournaments/{host.post('/v1/tournaments', **plan)['id']}"
        for _ in range(bots):
            host.post(f"{path}/entrants", bot=bot)
        started = time.monotonic()
        shown = host.post(f"{path}/start")
        while shown["status"] != "finished":
            shown = host.get(f"{path}?after={shown['version']}&wait=30")
        seconds = time.monotonic() - started
        record = host.get(f"{path}/record")

    service = resource.getrusage(resource.RUSAGE_CHILDREN)
    started = time.process_time()
    check_tournament(record)
    checking = time.process_time() - started
    actions = sum(len(table["entries"]) for table in record["tables"])
    swiss = [table for round in shown["rounds"][:rounds] for table in round["tables"]]
    met = Counter(pair for table in swiss for pair in combinations(sorted(table["entrants"]), 2))
    click.echo(f"{bots} {bot} bots, {len(shown['rounds'])} rounds, {len(record['tables'])} games")
    click.echo(f"{actions:,} actions in {seconds:.1f} s: {actions / seconds:,.0f} a second")
    used = service.ru_utime + service.ru_stime
    click.echo(f"The service and its Redis used {used:.1f} s of processor time, from start to stop")
    click.echo(f"Swiss rematches: {met.total() - len(met)}")
    click.echo(f"The record is sound, and took {checking:.1f} s of processor time to check")


if __name__ == "__main__":
    main()
