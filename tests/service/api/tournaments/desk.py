"""A host's desk: one tournament, through the API."""


class Desk:
    def __init__(self, api, **terms):
        self.host = api.sign_up("Host")
        usual = {"name": "Club night", "game": "tapas", "format": "swiss", "rounds": 2}
        self.id = self.host.post("/v1/tournaments", usual | terms)["id"]
        self.path = f"/v1/tournaments/{self.id}"

    def post(self, path, body=None, by=None, **more):
        return (by or self.host).post(self.path + path, body, **more)

    def change(self, **settings):
        return self.host.ask("PATCH", self.path, settings)

    def refusal(self, path, body=None, by=None, method="POST", **more):
        return (by or self.host).refusal(method, self.path + path, body, **more)

    def look(self, by=None, **query):
        return (by or self.host).get(self.path, **query)

    def entrants(self):
        return self.host.items(f"{self.path}/entrants")

    def enter(self, *players):
        return [self.post("/entrants", by=player)["id"] for player in players]

    def bots(self, count, bot="random"):
        return [self.post("/entrants", {"bot": bot})["id"] for _ in range(count)]

    def roster(self, text):
        return self.host.ask("POST", f"{self.path}/roster", content=text)

    def table_of(self, entrant):
        tables = self.look()["rounds"][-1]["tables"]
        return next(table for table in tables if entrant in table["entrants"])

    def standings(self):
        return {row["entrant"]: row for row in self.look()["standings"]}
