"""Can a watcher tell from a house bot's timing what it holds?

Run: python -m benchmarks.bot_timing

It looks only at answers that show nothing: passes, and trades that are turned down. The figure is
how often, of two such answers to one kind of prompt, the slower is the one whose bot had a choice.
Chance is 50%. Tables of house bots alone do not wait, so with --tables 1 they show a leak.
"""

import asyncio
import math
import statistics
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Any

import click
import msgspec

from benchmarks.speed.stage import Stage, sign_up, stage
from benchmarks.speed.wire import Connection
from hosting.tables.state import Table

REACTIONS = ("challenge", "cloche", "condiment", "cctv")
AWAY = {"clock": {"seconds_per_prompt": 2}}
CASES: dict[str, dict[str, Any]] = {
    "search at Bambam": {"game": "bambam", "seats": ["me", *["bot:search"] * 3]},
    "search in tapas trades": {"game": "tapas", "seats": ["me", "bot:search"]},
    "greedy at Bambam": {"game": "bambam", "seats": ["me", *["bot:greedy"] * 3]},
    "a stand-in at Bambam": {"game": "bambam", "seats": ["me", "bot:random"], **AWAY},
    "search at Bambam, bots alone": {"game": "bambam", "seats": ["bot:search"] * 4},
}


@dataclass
class Answer:
    could: bool
    setting: tuple[object, ...]
    """What a watcher knows anyway: the kind of prompt, the seat, and the stage of the game."""
    by_stamps: float
    by_arrival: float


@click.command()
@click.option("--seconds", default=60, help="For each case.")
@click.option("--tables", default=2, help="How many are played at once.")
def main(seconds: int, tables: int) -> None:
    with stage() as service:
        for name, terms in CASES.items():
            answers: list[Answer] = []
            asyncio.run(_watch(service, terms, answers, seconds, tables))
            could = sum(answer.could for answer in answers)
            wait = statistics.median(answer.by_arrival for answer in answers)
            print(f"{name}: {len(answers)} answers, {could} with a choice; median {wait:.0f} ms")
            for clock in ("by_stamps", "by_arrival"):
                share, margin = _told_apart(answers, clock)
                print(f"  {clock.replace('_', ' ')}: {share:.0%} ± {margin:.0%}")


async def _watch(
    service: Stage, terms: dict[str, Any], answers: list[Answer], seconds: int, tables: int
) -> None:
    async def keep_playing() -> None:
        (player,) = await sign_up(service.url, 1)
        while True:
            id = (await player.json("POST", "/v1/tables", terms))["id"]
            arrivals: dict[int, float] = {}
            games[id] = arrivals
            await _play(service, player, id, arrivals, moves="clock" not in terms)

    games: dict[str, dict[int, float]] = {}
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*(keep_playing() for _ in range(tables))), seconds)
    for id, arrivals in games.items():
        answers += _answers(service, id, arrivals)


async def _play(
    service: Stage, player: Connection, id: str, arrivals: dict[int, float], *, moves: bool
) -> None:
    """The player picks at random, but offers a trade whenever they can."""
    stream, rng = await Connection.to(service.url, player.token), Random(id)
    try:
        async for data in stream.events(f"/v1/tables/{id}/stream"):
            heard, table = time.perf_counter() * 1e3, msgspec.json.decode(data)["table"]
            arrivals[table["version"]] = heard
            if moves and (prompt := table["prompt"]):
                trades = [one for one in prompt["actions"] if one["type"] in ("approach", "offer")]
                action = rng.choice(trades or prompt["actions"])
                if action["type"] == "offer":
                    action["wish"] = rng.choice(_ingredients(service, id))
                answer = {"prompt": prompt["id"], "action": action}
                await player.ask("POST", f"/v1/tables/{id}/actions", answer)
    finally:
        stream.close()


def _ingredients(service: Stage, id: str) -> list[str]:
    cards = service.stores.tables.find(id, max_age=math.inf)
    assert cards
    return [one["id"] for one in cards.state.setup.cards["ingredients"] if one["id"] != "bread"]


def _answers(service: Stage, id: str, arrivals: dict[int, float]) -> list[Answer]:
    found = []
    for before, after in pairwise(service.stores.tables.history(id)):
        table, action = before.state, after.entry.action
        is_blank = action["type"] == "bot_move" and action["action"]["type"] in ("pass", "decline")
        if is_blank and table.ask and after.version in arrivals and before.version > 1:
            could = _could_do_otherwise(table, table.ask.kind, table.ask.seat)
            if could is not None and table.seats[table.ask.seat].bot != "random":
                gaps = (after.at - before.at, arrivals[after.version] - arrivals[before.version])
                found.append(Answer(could, (table.ask, before.version // 10), *gaps))
    return found


def _could_do_otherwise(table: Table, kind: str, seat: int) -> bool | None:
    """Whether it could react, or holds the card that a trader wished for."""
    if kind in REACTIONS:
        return len(table.game.legal_actions(table.state)) > 1
    return table.state.open_trade().wish in table.state.hands[seat] if kind == "answer" else None


def _told_apart(answers: list[Answer], clock: str) -> tuple[float, float]:
    """The share, with its 95% margin. Answers are compared only with others from the same
    setting, since everyone knows that later ones are slower, and hands fuller.
    """
    groups: dict[object, list[Answer]] = defaultdict(list)
    for answer in answers:
        groups[answer.setting].append(answer)
    right = pairs = variance = 0.0
    for group in groups.values():
        could = [getattr(one, clock) for one in group if one.could]
        could_not = [getattr(one, clock) for one in group if not one.could]
        right += sum((a > b) + (a == b) / 2 for a in could for b in could_not)
        pairs += len(could) * len(could_not)
        variance += len(could) * len(could_not) * (len(group) + 1) / 12
    return (right / pairs, 1.96 * math.sqrt(variance) / pairs) if pairs else (math.nan, math.nan)


if __name__ == "__main__":
    main()
