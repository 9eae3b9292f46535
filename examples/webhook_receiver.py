"""Check each webhook delivery, and print the push message that an app would send for it.

Run: pip install standardwebhooks; WEBHOOK_SECRET=whsec_... python examples/webhook_receiver.py 9000
"""

import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook, WebhookVerificationError

WEBHOOK = Webhook(os.environ["WEBHOOK_SECRET"])
TEXTS = {
    "invited": "You are invited to a game.",
    "your_turn": "It is your turn.",
    "deadline_near": "Your time is nearly up.",
    "game_over": "The game is over.",
    "test": "The webhook works.",
}
seen = set()  # A delivery may come twice. A real backend keeps these ids in its database.


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        try:
            body = self.rfile.read(min(max(int(self.headers["Content-Length"] or 0), 0), 65536))
            notice = WEBHOOK.verify(body, dict(self.headers))
        except (WebhookVerificationError, ValueError):
            return self.send_error(400)
        if notice["type"] in TEXTS and self.headers["webhook-id"] not in seen:
            seen.add(self.headers["webhook-id"])
            user = notice["data"].get("user_id") or notice["data"].get("player") or "you"
            print(f"To {user!r}: {TEXTS[notice['type']]}", flush=True)
        self.send_response(204)
        return self.end_headers()


server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Receiver)
print(f"Listening on http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
