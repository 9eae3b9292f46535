"""Clients that are generated from openapi.yaml play whole games. scripts/test-clients runs this."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from games.registry import registered_games
from tests.clients.lossy_proxy import lossy_proxy
from tests.rig.api import Api

pytestmark = [pytest.mark.long, pytest.mark.timeout(900)]

ROOT = Path(__file__).parents[2]
SPEC = ROOT / "openapi.yaml"
WORKSHOP = ROOT / "build" / "clients"
"""The generators stay installed here from one run to the next."""


def run(*command):
    done = subprocess.run(command, cwd=WORKSHOP, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def typescript():
    run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund")
    run("node_modules/.bin/openapi-typescript", SPEC, "--output", "spec.ts")
    run("node_modules/.bin/tsc", "--strict", "--module", "nodenext", "play.ts")
    return "node", "play.js"


def python():
    python = WORKSHOP / "venv" / "bin" / "python"
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    run(sys.executable, "-m", "pip", "--python", python, "install", "-r", "requirements.txt")
    run(
        *(python, "-m", "openapi_python_client", "generate", "--path", SPEC, "--meta", "none"),
        *("--config", "python-client.yaml", "--output-path", "sobremesa_client"),
        *("--overwrite", "--fail-on-warning"),
    )
    return python, "play.py"


@pytest.fixture(scope="module", params=[typescript, python])
def client(request):
    """The command of a client that has just been generated."""
    shutil.copytree(Path(__file__).with_name("generated"), WORKSHOP, dirs_exist_ok=True)
    return request.param()


@pytest.mark.parametrize("game", registered_games())
def test_a_generated_client_plays_a_whole_game_through_a_failing_gateway(service_url, client, game):
    with lossy_proxy(service_url, seed=0, rate=0.15, gateway=True) as (url, faults):
        told = json.loads(run(*client, url, game))
    assert faults["lost request"] + faults["late request"]
    api, table = Api(service_url), {"id": told["table"]}
    assert (api.look(table)["game"], api.look(table)["status"]) == (game, "finished")
    log = api.get(f"/v1/tables/{told['table']}/record")["entries"]
    assert told["moves"] == sum(entry["action"]["type"] == "move" for entry in log) > 0
    assert told["events"] == len(api.events(table))
    assert told["most_cards"] > 0
    assert told["refused"] == "unknown_prompt"
