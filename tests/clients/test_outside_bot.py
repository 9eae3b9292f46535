"""The example bot plays a whole game, with the standard library alone."""

import io
import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from hosting.records.verdicts import examine
from hosting.signing.jws import KeySet
from tests.clients.lossy_proxy import lossy_proxy
from tests.rig.api import Api

BOT = Path(__file__).parents[2] / "examples" / "outside_bot.py"


def run_bot(url, game):
    command = [sys.executable, "-S", BOT, url, game]
    return subprocess.run(command, capture_output=True, text=True, timeout=170)


def test_it_finishes_a_game_through_a_lossy_proxy(service_url):
    with lossy_proxy(service_url, seed=0) as (url, faults):
        done = run_bot(url, "tapas")
    assert done.returncode == 0, done.stderr
    assert "finished" in done.stdout and "'presence': 'away'" not in done.stdout
    assert faults["cut stream"]

    api, (seat, table) = Api(service_url), re.findall(r"Seat (\d) at table (\w+)", done.stdout)[0]
    record, keys = (
        api.send("GET", path).content for path in (f"/v1/tables/{table}/record", "/v1/keys")
    )
    receipts = re.findall(r"Receipt: (.+)", done.stdout)
    finding = examine(io.BytesIO(record), receipts, KeySet.read(keys))
    assert (finding.signed, int(seat) in finding.protected_seats) == (True, True)
    assert finding.receipts.keys() == set(receipts)
    assert int(seat) in finding.receipts[receipts[0]].before_reveal_of


def test_it_says_why_it_cannot_play(service_url):
    done = run_bot(service_url, "chess")
    assert done.returncode == 1 and "there is no game 'chess'" in done.stderr


def test_it_asks_again_wherever_a_reply_is_cut_off():
    refusal = b'HTTP/1.1 403 Forbidden\r\nContent-Length: 20\r\n\r\n{"detail": "Closed"}'
    replies = [b"HTTP/1.1 201 Created\r\nServ", refusal[:30], refusal[:-5], refusal]

    class Cutting(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.wfile.write(replies.pop(0))

    with HTTPServer(("127.0.0.1", 0), Cutting) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        done = run_bot(f"http://127.0.0.1:{server.server_port}", "tapas")
        server.shutdown()
    assert (done.stderr, replies) == ("Closed\n", [])
