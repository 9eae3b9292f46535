"""The examples in the guides for clients work as they are written."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.rig.api import Api
from tests.rig.commands import Command

GUIDES = [
    Path(__file__).parents[2] / "docs" / name
    for name in ("clients.md", "slow-games.md", "fair-deals.md")
]
OPERATOR_KEY = "an operator's key, long enough"


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="needs curl and jq")
def test_the_examples_follow_on_from_each_other(tmp_path):
    text = "".join(guide.read_text("utf-8") for guide in GUIDES)
    script = "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    with Command("serve", data_dir=tmp_path, operator_key=OPERATOR_KEY) as service:
        done = subprocess.run(
            ["sh", "-e", "-c", script.replace("http://127.0.0.1:8000", service.url)],
            env=os.environ | {"SOBREMESA_OPERATOR_KEY": OPERATOR_KEY, "no_proxy": "127.0.0.1"},
            capture_output=True,
            encoding="utf-8",
        )
    assert (done.returncode, done.stderr) == (0, "")
    for shown in '"version": ', "The game starts.", '"status": "open"', '"Ana María"', '"tablet"':
        assert shown in done.stdout
    assert '"expires_at": "2' in done.stdout and '"rated": false' in done.stdout
    assert '{"protected_seats":[0]}' in done.stdout
    first_try, retry = re.findall(r'^"\w{16}"$', done.stdout, re.MULTILINE)
    assert first_try == retry
    assert re.search(r'"token": "\w{16}\.', done.stdout)


def test_the_sockets_example_plays_a_game(service_url):
    page, names = (GUIDES[0].parent / "socket.md").read_text("utf-8"), {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    ana = Api(service_url).sign_up()
    table = ana.open("me", "bot:greedy")
    result = names["play"](f"ws{service_url[4:]}/v1", ana.token, table["id"])
    assert result and result == ana.look(table)["result"]
