"""The demo's tournament: house bots play Swiss rounds and a final, told round by round."""

from collections.abc import Mapping
from itertools import cycle
from typing import Any

from bots.roster import usual_bot
from service.cli.demo_client import DemoClient
from service.cli.terminal import say

NAMES = (
    *("Aceituna", "Boqueron", "Croqueta", "Empanada", "Gamba", "Manchego"),
    *("Pimiento", "Pulpo", "Salmorejo", "Tortilla", "Vieira"),
)
ROUNDS = 3
TOP_CUT = 4


def tell_tournament(url: str, game_id: str) -> None:
    host = DemoClient(url, "Host")
    plan = {"name": "Demo cup", "game": game_id, "rounds": ROUNDS, "top_cut": TOP_CUT}
    path = f"/v1/tournaments/{host.post('/v1/tournaments', **plan)['id']}"
    names = {}
    for name, bot in zip(NAMES, cycle([usual_bot(game_id), "random"])):
        entrant = host.post(f"{path}/entrants", bot=bot, name=f"{name} ({bot})")
        names[entrant["id"]] = entrant["name"]
    say(f"{len(names)} bots play {game_id}: {ROUNDS} Swiss rounds, then a top {TOP_CUT}.")
    host.post(f"{path}/start")

    told = 0
    for tournament in host.follow(f"{path}/stream"):
        for round in tournament["rounds"][told:]:
            if all(table["result"] for table in round["tables"]):
                _tell_round(round, names)
                told += 1
        if tournament["status"] == "finished":
            _tell_standings(tournament["standings"])
            return


def _tell_round(round: Mapping[str, Any], names: Mapping[str, str]) -> None:
    say("")
    say(f"Round {round['number']} ({round['stage']})")
    for number, table in enumerate(round["tables"], 1):
        by_place = sorted(table["result"], key=lambda result: result["rank"])
        scores = ", ".join(f"{names[one['entrant']]} {one['score']}" for one in by_place)
        say(f"  Table {number}: {scores}")
    for bye in round["byes"]:
        say(f"  Bye: {names[bye]}")


def _tell_standings(standings: list[dict[str, Any]]) -> None:
    say("")
    say(f"{'Standings':26} Points  Opponents  Game score  Decided by")
    for row in standings:
        say(
            f"{row['rank']:3}  {row['name']:21} {row['points']:6g}  {row['opponents']:9.2f}"
            f"  {row['game_score']:10.1f}  {row['decided_by'].replace('_', ' ')}"
        )
