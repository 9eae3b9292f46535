"""A client with the operator's key."""

from tests.rig.api import Api

KEY = "an-operator's-key,-long-enough"


class Operator(Api):
    def __init__(self, http, key=KEY):
        super().__init__(http, key)

    def sign_in(self, user_id, name="Ana"):
        player = self.post("/v1/operator/players", {"user_id": user_id, "name": name})
        return Api(self.http, player["token"], player["id"])

    def change(self, player, reason="Ticket 1", key=None, **change):
        path = f"/v1/operator/players/{player.id}"
        return self.ask("PATCH", path, {"reason": reason, **change}, key=key)

    def find(self, **query):
        return self.items("/v1/operator/players", **query)

    def void(self, table, reason="Collusion"):
        return self.post(f"/v1/operator/tables/{table['id']}/void", {"reason": reason})

    def actions(self, **query):
        return self.items("/v1/operator/actions", **query)
