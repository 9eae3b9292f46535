"""Real things for every path in the spec to name, and the people around them."""

from functools import cached_property

from hosting.tables.dealing import pledge_of
from hosting.tournaments.commands import ReleaseRound
from tests.rig.operator import Operator


class Scene:
    """The host opened the tables and the tournament, and plays in none of them.

    `owner` has the seat that is asked, and `rival` another. `spectator` has a token and no seat.
    Each thing is made when it is first used.
    """

    receiver_url = "http://127.0.0.1:9/"
    """Nothing is sent to it: `tests/service/spec/conftest.py` starts no sender."""

    def __init__(self, local, private=False):
        self.local, self.private, self.stranger = local, private, local.api
        self.host, self.owner, self.rival, self.spectator = local.players("H", "O", "R", "S")

    @cached_property
    def operator(self):
        return Operator(self.local.api.http, self.local.services.settings.operator_key)

    @cached_property
    def sign_in_code(self):
        return self.owner.post("/v1/me/sign-in-codes", {"kind": "link"})

    def table(self, seats):
        options = {"first_seat": 0}
        table = self.host.open(*["open"] * seats, options=options, private=self.private)
        for player in self.owner, self.rival:
            player.sit(table, invite=table["invite"] or "")
        return self.owner.look(table)

    @cached_property
    def open(self):
        return self.table(3)

    @cached_property
    def inviting(self):
        return self.host.open(f"player:{self.owner.id}", "open", private=self.private)

    @cached_property
    def playing(self):
        return self.table(2)

    @cached_property
    def locked(self):
        """Both seats have pledged the entropy "dice"."""
        table = self.host.open("open", "open", private=self.private)
        for player in self.owner, self.rival:
            player.sit(table, invite=table["invite"] or "", pledge=pledge_of("dice"))
        return table

    @cached_property
    def finished(self):
        table = self.table(2)
        self.rival.post(f"/v1/tables/{table['id']}/resign")
        self.local.work()
        return table

    @cached_property
    def signing_up(self):
        """Its entrants are the owner, `e1`, and the rival, `e2`."""
        size = {"min": 2, "preferred": 2, "max": 2}
        plan = {"name": "Cup", "game": "tapas", "rounds": 2, "table_size": size}
        tournament = self.host.post("/v1/tournaments", plan | {"manual_rounds": True})
        for player in self.owner, self.rival:
            player.post(f"/v1/tournaments/{tournament['id']}/entrants")
        return tournament

    @cached_property
    def running(self):
        id = self.signing_up["id"]
        self.local.stores.tournaments.execute(id, ReleaseRound(1), self.host.id)
        self.local.work()
        return self.host.get(f"/v1/tournaments/{id}")

    @cached_property
    def in_person(self):
        path = f"/v1/tournaments/{self.signing_up['id']}"
        self.host.ask("PATCH", path, {"play": "in_person", "round_seconds": 600})
        return self.running

    @cached_property
    def from_roster(self):
        """Its `e1` is a row that nobody has claimed."""
        tournament = self.host.post(
            "/v1/tournaments", {"name": "Cup", "game": "tapas", "rounds": 1}
        )
        self.host.ask("POST", f"/v1/tournaments/{tournament['id']}/roster", content="name\nCy\n")
        return tournament

    @cached_property
    def voided(self):
        table = self.value("", "table")
        path = f"/v1/tournaments/{self.running['id']}/tables/{table}/void"
        self.host.post(path, {"reason": "Misdeal"})
        self.local.work()
        return self.running

    @cached_property
    def stopped(self):
        path = f"/v1/tournaments/{self.signing_up['id']}"
        self.host.post(f"{path}/stop", {"reason": "Closing time"})
        self.local.work()
        return self.signing_up

    @cached_property
    def league(self):
        """Its one tournament has finished, with the members `m1` and `m2`."""
        league = self.host.post("/v1/leagues", {"name": "Winter", "game": "tapas"})
        path = f"/v1/tournaments/{self.signing_up['id']}"
        self.host.ask("PATCH", path, {"league": league["id"], "rounds": 1})
        table = self.in_person["rounds"][0]["tables"][0]["id"]
        self.host.post(f"{path}/tables/{table}/report", {"scores": [2, 1]})
        self.local.work()
        return league

    @cached_property
    def merged(self):
        return self.host.post(f"/v1/leagues/{self.league['id']}/members/m2/merge", {"into": "m1"})

    def value(self, path, name, thing=None):
        """What a path's parameter stands for. `thing` names the table or the tournament."""
        if path.startswith("/v1/operator/keys/"):
            return self.operator.post("/v1/operator/keys", {"key": "s" * 24})["id"]
        if path.startswith("/v1/operator/webhooks/"):
            return self.operator.post("/v1/operator/webhooks", {"url": self.receiver_url})["id"]
        path = path.replace("/operator/", "/")
        if name == "id" and path.startswith("/v1/tables/"):
            return getattr(self, thing or "playing")["id"]
        if name == "id" and path.startswith("/v1/tournaments/"):
            return getattr(self, thing or "running")["id"]
        if path.startswith("/v1/leagues/"):
            return getattr(self, thing or "league")["id"] if name == "id" else "m1"
        if name == "id" and path.startswith("/v1/me/tokens/"):
            return self.owner.post("/v1/me/tokens")["id"]
        if path.startswith("/v1/me/sign-in-codes/"):
            return self.sign_in_code["id"]
        if name == "table":
            return self.running["rounds"][0]["tables"][0]["id"]
        if name == "penalty":
            penalty = {"entrant": "e1", "points": 1, "reason": "Slow play"}
            return self.host.post(f"/v1/tournaments/{self.running['id']}/penalties", penalty)["id"]
        return {"id": self.owner.id, "player": self.rival.id, "game": "tapas", "entrant": "e1"}[
            name
        ]
