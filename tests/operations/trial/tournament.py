"""A tournament of players and house bots, played alongside the other traffic."""

import random
import time

from tests.operations.trial.patient import PATIENCE_SECONDS
from tests.operations.trial.traffic import Told, new_key

ROUNDS = 3
GAME = "tapas"


class Tournament:
    def __init__(self, traffic, rounds=ROUNDS):
        self._traffic, self._rounds = traffic, rounds
        host = traffic.players[0]
        plan = {"name": "Trial", "game": GAME, "rounds": rounds, "clock": None}
        self._path = f"/v1/tournaments/{host.post('/v1/tournaments', plan, key=new_key())['id']}"
        self._players = {
            player.post(f"{self._path}/entrants", key=new_key())["id"]: player
            for player in traffic.players
        }
        for _ in range(6):
            host.post(f"{self._path}/entrants", {"bot": "greedy"}, key=new_key())
        host.post(f"{self._path}/start")
        self._played = {}
        traffic.alongside(self._play)

    def findings(self):
        tournament = self._traffic.stranger.get(self._path)
        if (tournament["status"], len(tournament["rounds"])) != ("finished", self._rounds):
            yield f"the tournament is {tournament['status']} in round {tournament['round']}"
        for round in tournament["rounds"]:
            seated = [entrant for table in round["tables"] for entrant in table["entrants"]]
            if sorted(seated) != sorted(row["entrant"] for row in tournament["standings"]):
                yield f"round {round['number']} does not seat each entrant once"
            for table in round["tables"]:
                told = self._played[table["id"]].result["seats"]
                if [s["score"] for s in table["result"]] != [s["score"] for s in told]:
                    yield f"the tournament has another result for table {table['id']}"

    def _play(self):
        rng, stranger, since = random.Random(0), self._traffic.stranger, time.monotonic()
        while True:
            tournament = stranger.get(self._path)
            tables = [table for round in tournament["rounds"] for table in round["tables"]]
            new = [table for table in tables if table["id"] not in self._played]
            if tournament["status"] == "finished" and not new:
                return
            assert time.monotonic() - since < PATIENCE_SECONDS, "the tournament is stuck"
            for table in new:
                if stranger.send("GET", f"/v1/tables/{table['id']}").is_success:
                    players = [self._players[e] for e in table["entrants"] if e in self._players]
                    told = self._played[table["id"]] = Told(
                        table["id"], GAME, [p.id for p in players]
                    )
                    self._traffic.tables.append(told)
                    self._traffic.play(told, players or [stranger], rng)
                    since = time.monotonic()
            time.sleep(0.1)
