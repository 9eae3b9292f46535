"""A client of the API that knows no rules, over real HTTP or in this process."""

import json
import random

import httpx


class Api:
    """A stranger. `sign_up` gives a client with a token."""

    def __init__(self, http, token=None, id=None):
        self.http = httpx.Client(base_url=http, timeout=70) if isinstance(http, str) else http
        self.token, self.id = token, id

    def send(self, method, path, body=None, *, key=None, headers=None, content=None, **query):
        """The reply, whatever its status."""
        headers = dict(headers or {})
        if self.token:
            headers.setdefault("Authorization", f"Bearer {self.token}")
        if key is not None:
            headers["Idempotency-Key"] = key
        return self.http.request(
            method, path, json=body, content=content, params=query or None, headers=headers
        )

    def ask(self, method, path, body=None, **more):
        """The JSON of a reply that must be a success."""
        reply = self.send(method, path, body, **more)
        assert reply.is_success, f"{method} {path}: {reply.status_code} {reply.text}"
        return reply.json() if reply.content else None

    def get(self, path, **more):
        return self.ask("GET", path, **more)

    def post(self, path, body=None, **more):
        return self.ask("POST", path, {} if body is None else body, **more)

    def refusal(self, method, path, body=None, **more):
        """The status and code of a reply that must be a problem document."""
        reply = self.send(method, path, body, **more)
        assert reply.headers["Content-Type"] == "application/problem+json", reply.text
        return reply.status_code, reply.json()["code"]

    def items(self, path, **query):
        """A whole list, page by page."""
        page = self.get(path, **query)
        rest = self.items(path, **query | {"cursor": page["next"]}) if page["next"] else []
        return page["items"] + rest

    def sign_up(self, name="Ana", **more):
        player = self.post("/v1/players", {"name": name, **more})
        return Api(self.http, player["token"], player["id"])

    def open(self, *seats, game="tapas", **more):
        return self.post("/v1/tables", {"game": game, "seats": list(seats), **more})

    def sit(self, table, **wish):
        return self.post(f"/v1/tables/{table['id']}/seats", wish)

    def look(self, table, **query):
        return self.get(f"/v1/tables/{table['id']}", **query)

    def events(self, table, **query):
        entries = self.items(f"/v1/tables/{table['id']}/events", **query)
        return [event for entry in entries for event in entry["events"]]

    def act(self, table, action=None):
        """Answer the table's prompt, by default with its first action."""
        prompt = table["prompt"]
        answer = {"prompt": prompt["id"], "action": action or prompt["actions"][0]}
        return self.post(f"/v1/tables/{table['id']}/actions", answer)

    def play_out(self, table, seed=0):
        """Pick from each prompt at random, and wait for the others, until the table is over."""
        rng, table = random.Random(seed), self.look(table)
        while table["status"] in ("open", "playing"):
            if table["prompt"]:
                table = self.act(table, rng.choice(table["prompt"]["actions"]))
            else:
                table = self.look(table, after=table["version"], wait=30)
        return table

    def stream(self, path, last_id=None, **query):
        """Each message of a stream of server-sent events, as its id and its data."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if last_id is not None:
            headers["Last-Event-ID"] = str(last_id)
        request = self.http.build_request("GET", path, params=query or None, headers=headers)
        reply = self.http.send(request, stream=True)
        assert reply.status_code == 200, reply.read()
        return _messages(reply)


def _messages(reply):
    try:
        id = None
        for line in reply.iter_lines():
            if line.startswith("id: "):
                id = line[4:]
            elif line.startswith("data: "):
                yield id, json.loads(line[6:])
    finally:
        reply.close()
