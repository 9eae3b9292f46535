"""Players who change their rights at random, one request a step, while others listen."""

from collections import Counter
from random import Random

from events.keys import PARTITIONS
from events.times import now
from hosting.players.decider import ERASED_NAME
from tests.rig.api import Api
from tests.rig.operator import Operator
from tests.service.secrecy.ways_out import WAYS
from workers.jobs import look

MOST_LISTENERS = 8


class Club:
    """One table at a time and one tournament, so that the few players keep meeting."""

    def __init__(self, local, seed):
        self.local, self.rng = local, Random(seed)
        self.listeners = []
        self.done = Counter()
        """How often each step took effect, and how many messages each way carried."""
        self.players = [self._new_player() for _ in range(3)]
        self.host = self._new_player()
        self.new_tournament()
        self.new_table()

    def step(self):
        weights = {
            self.listen: 8,
            self.sit: 8,
            self.leave: 4,
            self.swap_seats: 3,
            self.move: 5,
            self.resign: 1,
            self.work: 2,
            self.new_table: 1.5,
            self.rematch: 0.5,
            self.lose_token: 0.5,
            self.erase: 0.3,
            self.ban: 0.3,
            self.claim_row: 1,
            self.change_judge: 1,
            self.start_tournament: 0.3,
            self.go_to_tournament: 0.5,
        }
        (step,) = self.rng.choices(list(weights), list(weights.values()))
        self.done[step.__name__] += bool(step(self.rng.choice(self.players)))

    def listen(self, player):
        kind = self.rng.choice(["table"] * 6 + ["tournament", "me"])
        path, query = {"table": self.table, "tournament": self.tournament}.get(kind, "/v1/me"), {}
        if kind == "table":
            # Most ask for what they may have now: the others are refused, and show nothing.
            player = self.rng.choice([player, *self._seated().values()])
            own = self._look(player).get("you")
            viewer = self.rng.choice([None, own, own, own, "spectator", "all", 0, 1])
            query |= {} if viewer is None else {"viewer": viewer}
            query |= {"invite": self.invite} if self.invite and self.rng.random() < 0.3 else {}
        caller = self.local.api if self.rng.random() < 0.1 else player
        listener = self.rng.choice(WAYS[kind])(caller, path, query, self.rng)
        self.listeners.append(listener)
        listener.remember()
        if len(self.listeners) > MOST_LISTENERS:
            self.listeners.pop(0).close()
        return not listener.ended

    def new_table(self, _=None):
        seats = ["open"] * self.rng.choice([2, 2, 3])
        terms = {"game": self.rng.choice(["bambam", "tapas"]), "private": self.rng.random() < 0.5}
        return self._go_to(self.host.open(*seats, **terms))

    def sit(self, player, **wish):
        wish |= {"invite": self.invite} if self.invite else {}
        player.ever_in.add(self.table.rpartition("/")[2])
        return player.send("POST", f"{self.table}/seats", wish).is_success

    def leave(self, player):
        return player.send("DELETE", f"{self.table}/seats/me").is_success

    def swap_seats(self, other):
        for seat, player in self._seated().items():
            return self.leave(player) and self.sit(other, seat=seat) and self.sit(player)
        return False

    def move(self, _):
        for player in self._seated().values():
            if (table := self._look(player)).get("prompt"):
                return player.act(table, self.rng.choice(table["prompt"]["actions"]))
        return False

    def resign(self, player):
        return player.send("POST", f"{self.table}/resign").is_success

    def rematch(self, player):
        seated, reply = self._seated(), player.send("POST", f"{self.table}/rematch")
        for one in seated.values() if reply.is_success else ():
            one.ever_in.add(reply.json()["id"])
        return reply.is_success and self._go_to(reply.json())

    def work(self, _):
        due = self.local.stores.agenda.soonest(range(PARTITIONS), 10)
        for stream, work in [(stream, work) for stream, work in due if work.at <= now()]:
            look(self.local.services.worker_context, stream, work.lane)
        return due

    def lose_token(self, player):
        spare = Api(player.http, player.post("/v1/me/tokens")["token"], player.id)
        spare.ever_in = player.ever_in
        lost = next(token for token in spare.items("/v1/me/tokens") if not token["current"])
        self.players[self.players.index(player)] = spare
        return spare.send("DELETE", f"/v1/me/tokens/{lost['id']}").is_success

    def erase(self, player):
        self.players[self.players.index(player)] = self._new_player()
        return player.send("DELETE", "/v1/me").is_success

    def ban(self, player):
        self.players[self.players.index(player)] = self._new_player()
        return Operator(player.http).change(player, banned=True)

    def new_tournament(self):
        plan = {"name": "Club", "game": "tapas", "rounds": 2, "invite_only": True, "clock": None}
        self.tournament = f"/v1/tournaments/{self.host.post('/v1/tournaments', plan)['id']}"
        roster = self.host.ask("POST", f"{self.tournament}/roster", content="name\nA\nB\nC")
        self.codes = [row["claim_code"] for row in roster["items"]]

    def claim_row(self, player):
        caller = self.rng.choice([player, self.local.api])
        reply = caller.send(
            "POST", f"{self.tournament}/claims", {"code": self.rng.choice(self.codes)}
        )
        if reply.is_success and (claimed := reply.json())["token"]:
            player = Api(player.http, claimed["token"], claimed["entrant"]["player"])
            player.ever_in = set()
            self.players.append(player)
        if reply.is_success:
            player.ever_in.add(self.tournament.rpartition("/")[2])
        return reply.is_success

    def change_judge(self, player):
        method = self.rng.choice(["PUT", "DELETE"])
        return self.host.send(method, f"{self.tournament}/judges/{player.id}").is_success

    def start_tournament(self, _):
        return self.host.send("POST", f"{self.tournament}/start").is_success

    def go_to_tournament(self, _):
        rounds = self.host.get(self.tournament)["rounds"]
        return rounds and self._go_to(rounds[-1]["tables"][0])

    def _new_player(self):
        # With this name, an erasure does not make two messages differ that show the same cards.
        player = self.local.api.sign_up(ERASED_NAME)
        player.ever_in = set()
        return player

    def _go_to(self, table):
        self.table, self.invite = f"/v1/tables/{table['id']}", table.get("invite")
        return True

    def _look(self, player):
        return player.send("GET", self.table, invite=self.invite or "").json()

    def _seated(self):
        players = {player.id: player for player in self.players}
        seats = self._look(self.host)["seats"]
        return {
            seat["seat"]: players[seat["player"]] for seat in seats if seat["player"] in players
        }
