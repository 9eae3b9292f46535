"""Plays one game through the package that openapi-python-client made, with typed models alone."""

import json
import random
import re
import sys
import time
import uuid
from contextlib import suppress

import httpx
from sobremesa_client import AuthenticatedClient, Client, models
from sobremesa_client.api.play import get_table, list_events, post_action
from sobremesa_client.api.players import create_player
from sobremesa_client.api.tables import create_table

URL, GAME = sys.argv[1:]
TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.+Z]+")
SEATS = ["me", "bot:greedy"]
NEW_TABLES = {
    "bambam": models.BambamNewTable(game=models.BambamNewTableGame.BAMBAM, seats=SEATS),
    "tapas": models.TapasNewTable(game=models.TapasNewTableGame.TAPAS, seats=SEATS),
}


class Retrying(httpx.HTTPTransport):
    """Sends a request again until the service itself has answered it."""

    def handle_request(self, request):
        while True:
            seconds = 0.1
            with suppress(httpx.TransportError):
                reply = super().handle_request(request)
                reply.read()
                if reply.status_code not in (408, 429, 502, 503, 504):
                    return reply
                seconds = float(reply.headers.get("Retry-After", seconds))
            time.sleep(seconds)


def ask(operation, *path, **terms):
    """The parsed reply, which must have changed nothing but the spelling of times."""
    reply = operation.sync_detailed(*path, **terms)
    assert reply.status_code < 300, reply.parsed
    kept = json.dumps(reply.parsed.to_dict())
    assert json.loads(TIME.sub("", kept)) == json.loads(TIME.sub("", reply.content.decode())), kept
    return reply.parsed


retrying = {"transport": Retrying()}
stranger, pita = Client(URL, httpx_args=retrying), models.NewPlayer(name="Pita")
player = ask(create_player, client=stranger, body=pita, idempotency_key=str(uuid.uuid4()))
client = AuthenticatedClient(URL, token=player.token, httpx_args=retrying)
table = ask(create_table, client=client, body=NEW_TABLES[GAME], idempotency_key=str(uuid.uuid4()))
stray = models.Answer(prompt="none", action=models.TapasPassAction.from_dict({"type": "pass"}))
refusal = post_action.sync(table.id, client=client, body=stray)

moves = most_cards = 0
while table.result is None:
    most_cards = max(most_cards, len(table.view.seats[table.you].hand))
    if table.prompt:
        answer = models.Answer(prompt=table.prompt.id, action=random.choice(table.prompt.actions))
        table = ask(post_action, table.id, client=client, body=answer)
        moves += 1
    else:
        table = ask(get_table, table.id, client=client, after=table.version, wait=30)

events = after = 0
while after < table.version:
    for entry in ask(list_events, table.id, client=client, after=after).items:
        after, events = entry.version, events + len(entry.events)
told = {"moves": moves, "events": events, "most_cards": most_cards, "refused": refusal.code}
print(json.dumps({"table": table.id, **told}))
