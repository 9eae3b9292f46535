"""A bot that joins a quick match and plays it out, whatever its connection does.

It pledges for a fair deal, and prints its receipts for `sobremesa verify`.

Run: python examples/outside_bot.py http://127.0.0.1:8000 tapas
"""

import json
import random
import secrets
import sys
import time
import uuid
from base64 import urlsafe_b64decode
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from urllib.request import Request, urlopen

URL, GAME = sys.argv[1:]
HEADERS = {"Content-Type": "application/json"}
ENTROPY = secrets.token_hex(32)  # For one deal only.
PLEDGE = sha256(ENTROPY.encode()).hexdigest()
TERMS = ("table", "commitment", "setup", "seats", "pledges")
# A reply that is cut off in its headers seems to have an empty body.
CUT_SHORT = (OSError, HTTPException, json.JSONDecodeError)
agreed = None


def patiently(attempt):
    """Try until there is an answer. A refusal is an answer, unless it says to come back."""
    while True:
        try:
            return attempt()
        except CUT_SHORT as error:
            if 400 <= getattr(error, "status", 0) < 500 and error.status not in (408, 429):
                with suppress(*CUT_SHORT):
                    return json.load(error)
            time.sleep(float(getattr(error, "headers", {}).get("Retry-After", 0.1)))


def post(path, body):
    headers = HEADERS | {"Idempotency-Key": str(uuid.uuid4())}  # The same key for every try.
    request = Request(URL + path, json.dumps(body).encode(), headers)
    return patiently(lambda: json.load(urlopen(request, timeout=30)))


def reveal(path, seat):
    """Only once the service has signed the deal's terms, and never for other terms after that."""
    global agreed
    jws = json.load(urlopen(Request(f"{URL}{path}/receipt", headers=HEADERS), timeout=30))["jws"]
    claims = json.loads(urlsafe_b64decode(jws.split(".")[1] + "=="))
    terms = [claims[name] for name in TERMS]
    if seat in claims["awaiting"] and claims["pledges"][seat] == PLEDGE and agreed in (None, terms):
        agreed = terms
        print(f"Receipt: {jws}", flush=True)
        post(f"{path}/entropy", {"entropy": ENTROPY})


def follow():
    """Answer each prompt on the stream. Called again, it resumes after the last version."""
    global table
    path, resume = f"/v1/tables/{table['id']}", {"Last-Event-ID": str(table["version"] - 1)}
    for line in urlopen(Request(f"{URL}{path}/stream", headers=HEADERS | resume), timeout=45):
        if line.startswith(b"data: ") and line.endswith(b"\n"):
            table = json.loads(line[6:])["table"]
            if table["you"] in table["deal"]["awaiting"]:
                reveal(path, table["you"])
            if prompt := table["prompt"]:
                action = random.Random(prompt["id"]).choice(prompt["actions"])  # Think here.
                post(f"{path}/actions", {"prompt": prompt["id"], "action": action})


player = post("/v1/players", {"name": "Dice", "outside_bot": True})
HEADERS["Authorization"] = f"Bearer {player.get('token') or sys.exit(player['detail'])}"
table = post("/v1/matches", {"game": GAME, "seats": 2, "bots_after_seconds": 3, "pledge": PLEDGE})
while table["status"] in ("open", "playing"):
    table = patiently(follow) or table
if "detail" in table:
    sys.exit(table["detail"])
if not (agreed and table["you"] in table["protected_seats"]):
    print("Warning: the deal was not protected for this seat.", file=sys.stderr)
print(f"Receipt: {table['receipt']}")
print(f"Seat {table['you']} at table {table['id']}, {table['status']}: {table['result']}")
