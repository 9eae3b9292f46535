"""The example receiver prints a message for a real delivery, and refuses a forged one."""

import os
import subprocess
import sys
from pathlib import Path

import httpx

from events.times import SECOND, now
from hosting.webhooks.signing import new_secret, signed_headers

EXAMPLE = Path(__file__).parents[2] / "examples" / "webhook_receiver.py"
BODY = b'{"type": "your_turn", "data": {"user_id": "42"}}'


def test_it_checks_signatures_and_takes_a_delivery_once():
    secret = new_secret()
    env = os.environ | {"WEBHOOK_SECRET": secret}
    terms = {"env": env, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, EXAMPLE, "0"], **terms) as receiver:
        try:
            url = receiver.stdout.readline().split()[-1]
            statuses = []
            for signer in new_secret(), secret, secret:
                headers = signed_headers([signer], "msg_1", now() // SECOND, BODY)
                reply = httpx.post(url, content=BODY, headers=headers, trust_env=False)
                statuses.append(reply.status_code)
        finally:
            receiver.kill()
        assert statuses == [400, 204, 204]
        assert receiver.stdout.read() == "To '42': It is your turn.\n"
