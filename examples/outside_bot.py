"""A bot that joins a quick match and plays it out, whatever its connection does.

Run: python examples/outside_bot.py http://127.0.0.1:8000 tapas
"""

import json
import random
import sys
import time
import uuid
from http.client import HTTPException
from urllib.request import Request, urlopen

URL, GAME = sys.argv[1:]
HEADERS = {"Content-Type": "application/json"}


def patiently(attempt):
    """Try until there is an answer. A refusal is an answer, unless it says to come back."""
    while True:
        try:
            return attempt()
        except (OSError, HTTPException) as error:
            if 400 <= getattr(error, "status", 0) < 500 and error.status not in (408, 429):
                return json.load(error)
            time.sleep(float(getattr(error, "headers", {}).get("Retry-After", 0.1)))


def post(path, body):
    headers = HEADERS | {"Idempotency-Key": str(uuid.uuid4())}  # The same key for every try.
    request = Request(URL + path, json.dumps(body).encode(), headers)
    return patiently(lambda: json.load(urlopen(request, timeout=30)))


def follow():
    """Answer each prompt on the stream. Called again, it resumes after the last version."""
    global table
    path, resume = f"/v1/tables/{table['id']}", {"Last-Event-ID": str(table["version"] - 1)}
    for line in urlopen(Request(f"{URL}{path}/stream", headers=HEADERS | resume), timeout=45):
        if line.startswith(b"data: ") and line.endswith(b"\n"):
            table = json.loads(line[6:])["table"]
            if prompt := table["prompt"]:
                action = random.Random(prompt["id"]).choice(prompt["actions"])  # Think here.
                post(f"{path}/actions", {"prompt": prompt["id"], "action": action})


player = post("/v1/players", {"name": "Dice", "outside_bot": True})
HEADERS["Authorization"] = f"Bearer {player.get('token') or sys.exit(player['detail'])}"
table = post("/v1/matches", {"game": GAME, "seats": 2, "bots_after_seconds": 3})
while table["status"] in ("open", "playing"):
    table = patiently(follow) or table
if "detail" in table:
    sys.exit(table["detail"])
print(f"Seat {table['you']}, {table['status']}: {table['result']}")
