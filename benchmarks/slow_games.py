"""What a game asks of each person: forced passes, changes of player, wasted lucky cards.

Greedy bots stand for the people, and the table's own rule says which prompts the service answers.
Run: python -m benchmarks.slow_games
"""

from collections import Counter
from hashlib import sha256
from random import Random
from typing import Any

import click

from bots.local_table import LocalTable
from bots.roster import choose
from games.cards.library import CardLibrary
from games.tapas.lucky_events import LuckyDiscarded, LuckyDrawn, LuckyPlayed
from hosting.tables.auto_answers import auto_answer
from hosting.tables.setup import SeatSetup, Setup, new_setup
from hosting.tables.state import Seat, Status, Table

REACTIONS = ("never_cloche", "never_condiment", "never_cctv", "always_end_turn")
ANY_TURN = {"lucky_timing": "any_turn"}


def count_game(setup: Setup, orders: tuple[str, ...], number: int) -> Counter[str]:
    game, rng = setup.rules(), Random(number)
    played = LocalTable(game, sha256(str(number).encode()).digest())
    seats = (Seat(orders=orders),) * game.seats
    unused: dict[str, Any] = {"id": "", "seed": b"", "creator": None, "opened_at": 0}
    table = Table(**unused, setup=setup, game=game, seats=seats, status=Status.PLAYING)
    table.state = played.state
    counts: Counter[str] = Counter()
    last_seat = None
    while (ask := table.ask) and (situation := played.situation()):
        if answer := auto_answer(table, ask):
            played.play(answer.action)
            continue
        first, *others = situation.actions
        counts["prompts"] += 1
        counts["forced"] += not others and first in game.passes
        counts["changes"] += last_seat not in (None, ask.seat)
        last_seat = ask.seat
        played.play(choose("greedy", situation, rng))
    for event in played.events:
        counts["drawn"] += isinstance(event, LuckyDrawn)
        counts["wasted"] += isinstance(event, LuckyDiscarded)
        if isinstance(event, LuckyPlayed):
            counts["wasted" if event.wasted else "used"] += 1
    return counts


def count_games(
    games: int, game: str, seats: int, options: object, orders: tuple[str, ...] = (), **terms: Any
) -> Counter[str]:
    setup = new_setup(CardLibrary(), game, options, [SeatSetup()] * seats, **terms)
    return sum((count_game(setup, orders, number) for number in range(games)), Counter())


@click.command()
@click.option("--games", default=200, help="For each row.")
def main(games: int) -> None:
    click.echo("Bambam: seats, terms, prompts and forced passes a person, changes of player")
    for seats in 2, 4, 6:
        for name, counts in {
            "default": count_games(games, "bambam", seats, {}),
            "item orders": count_games(games, "bambam", seats, {}, REACTIONS),
            "auto_pass": count_games(games, "bambam", seats, {}, auto_pass=True),
        }.items():
            prompts, forced = (counts[key] / games / seats for key in ("prompts", "forced"))
            changes = counts["changes"] / games
            click.echo(f"{seats}  {name:12} {prompts:5.1f} {forced:5.1f} {changes:5.0f}")

    click.echo("Tapas at two seats: changes of player; lucky cards wasted, and held at the end")
    short: dict[str, Any] = {"customers": 8}
    for options in {}, {"customers": 12}, short, ANY_TURN, short | ANY_TURN:
        counts = count_games(games, "tapas", 2, options)
        drawn, wasted = counts["drawn"], counts["wasted"]
        held = drawn - wasted - counts["used"]
        shares = f"{wasted / drawn:4.0%} {held / drawn:4.0%}"
        click.echo(f"{counts['changes'] / games:4.0f} {shares}  {options}")


if __name__ == "__main__":
    main()
