"""A studio's move-a-day game: the webhook is the only cue, and then the operator steps in."""

import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from random import Random

from tests.rig.api import Api
from tests.rig.commands import Command, run
from tests.rig.operator import KEY, Operator
from tests.rig.receiver import verified
from tests.rig.waiting import wait_until

BOARD = "/v1/scoreboards/bambam"


class Backend:
    """The studio's receiver, in a process of its own. It keeps what it is sent in a file."""

    def __init__(self, file):
        self.file, self.port, self.secret, self.seen = file, 0, None, {}

    def start(self):
        command = [sys.executable, "-m", "tests.rig.receiver", str(self.port), str(self.file)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
        )
        self.port = int(self.process.stdout.readline())

    def kill(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.communicate()

    def next_notice(self):
        """One whose id is new. One that comes again must say the same."""
        for line in self.file.read_text().split("\n")[:-1]:
            notice = verified(self.secret, json.loads(line))
            if notice["id"] not in self.seen:
                return self.seen.setdefault(notice["id"], notice)
            assert self.seen[notice["id"]] == notice
        return None

    def told(self, type):
        return sorted(one["data"]["user_id"] for one in self.seen.values() if one["type"] == type)


def test_a_slow_game_is_played_by_webhook_through_two_deaths_and_then_voided(tmp_path):
    data, backend = tmp_path / "data", Backend(tmp_path / "deliveries")
    with ExitStack() as stack:
        settings = {"operator_key": KEY, "open_sign_up": "off", "reserved_workers": 0}
        service = stack.enter_context(Command("serve", data_dir=data, **settings))
        backend.start()
        stack.callback(backend.kill)
        operator = Operator(service.url)
        hook = operator.post("/v1/operator/webhooks", {"url": f"http://127.0.0.1:{backend.port}/"})
        backend.secret, failures = hook["secret"], f"/v1/operator/webhooks/{hook['id']}/failures"
        users = {name: operator.sign_in(name, name.title()) for name in ("host", "ana", "bo")}
        terms = {"clock": {"seconds_per_prompt": 86400}, "auto_pass": True, "game": "bambam"}
        table = users["host"].open(*(f"player:{users[name].id}" for name in ("ana", "bo")), **terms)

        rng, turns = Random(0), 0
        while backend.told("game_over") != ["ana", "bo"]:
            notice = wait_until(backend.next_notice, "the next notice")
            player, at = users[notice["data"]["user_id"]], {"id": notice["data"]["table"]}
            if notice["type"] == "invited":
                player.sit(at)
            if notice["type"] != "your_turn" or not (view := player.look(at))["prompt"]:
                continue
            turns += 1
            if turns == 3:
                backend.kill()
            if turns == 6:
                # The move that follows is on disk, and nothing has yet queued its notice.
                os.kill(service.pids(" projector")[0], signal.SIGSTOP)
            while view["prompt"]:
                view = player.act(view, rng.choice(view["prompt"]["actions"]))
            if turns == 3:
                wait_until(lambda: operator.items(failures), "a failed try")
                backend.start()
            if turns == 6:
                service.kill()  # Its queue is in memory, and so is wiped.
                service.start()

        assert turns > 6 and backend.told("invited") == backend.told("game_started") == [
            "ana",
            "bo",
        ]
        stranger = Api(service.url)
        wait_until(lambda: [row["rated_games"] for row in stranger.items(BOARD)] == [1, 1])

        for act in ("ban", users["bo"].id), ("void", table["id"]):
            done = run("operator", "--data-dir", data, *act, "--reason", "Cheat", operator_key=KEY)
            assert done.returncode == 0, done.stderr
        assert users["bo"].refusal("GET", "/v1/me") == (403, "banned")
        again = {"user_id": "bo", "name": "Bo"}
        assert operator.refusal("POST", "/v1/operator/players", again) == (403, "banned")
        wait_until(lambda: stranger.items(BOARD) == [], "the void")
        types = [action["type"] for action in operator.actions()]
        assert types == ["void_table", "change_player", "add_webhook"]
        assert run("audit", "--data-dir", data).returncode == 0
        assert hook["secret"] not in service.log() and f":{backend.port}/" not in service.log()
