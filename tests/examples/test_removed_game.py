"""A game's package is removed while it has tables, and later comes back."""

import os
import shutil

import pytest

from tests.examples.installed import import_paths
from tests.kept.club_night import play_on, play_round, seated, tournament
from tests.rig.api import Api
from tests.rig.commands import Command, run
from tests.rig.waiting import wait_until
from tests.service.spec.conformance import check_reply, operations

pytestmark = pytest.mark.slow

MISSING = (409, "game_not_installed")
BODIES = {
    "actions": {"prompt": "1", "action": {}},
    "entropy": {"entropy": "a" * 32},
    "orders": {"orders": []},
}
NAMES = ("Ana", "Bo", "Cy", "Host")


@pytest.fixture(scope="module")
def with_dessert(tmp_path_factory):
    """The PYTHONPATH under which the example game is installed."""
    return os.pathsep.join(import_paths(tmp_path_factory.mktemp("package")))


@pytest.fixture(scope="module")
def stored(tmp_path_factory, with_dessert):
    folder = tmp_path_factory.mktemp("data")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", with_dessert, prepend=os.pathsep)
        with Command("serve", data_dir=folder) as serve:
            api = Api(serve.url)
            people = ana, bo, cy, host = [api.sign_up(name) for name in NAMES]
            over = tournament(host, [ana, bo], game="dessert", rounds=1)
            play_round(over, people)
            wait_until(lambda: host.get(over)["status"] == "finished")
            things = {
                "finished tournament": over,
                "finished": play_on(seated(ana, bo, game="dessert"), people),
                "playing": seated(ana, bo, game="dessert"),
                "open": cy.open("me", "open", game="dessert"),
                "tapas": cy.open("me", "open"),
                "bots": host.open("bot:random", "bot:random", game="dessert", bot_pace_ms=300),
                "tournament": tournament(host, [ana, bo, cy], game="dessert", rounds=1),
            }
            assert serve.stop() == 0
    return folder / "redis", things, people


@pytest.fixture
def data_dir(stored, tmp_path):
    shutil.copytree(stored[0], tmp_path / "data" / "redis")
    return tmp_path / "data"


def signed_in(stored, serve):
    api = Api(serve.url)
    return [Api(api.http, one.token, one.id) for one in stored[2]]


def test_its_tables_name_the_game_are_not_listed_and_do_not_stop_an_erasure(stored, data_dir):
    things = stored[1]
    with Command("serve", data_dir=data_dir) as serve:
        ana, _, cy, host = signed_in(stored, serve)
        assert ana.get(things["tournament"])["status"] == "playing"
        assert cy.send("DELETE", f"/v1/tables/{things['open']['id']}").status_code == 409

        ana.http.event_hooks["response"].append(check_reply)
        for name in "finished", "playing", "open":
            reply = ana.send("GET", f"/v1/tables/{things[name]['id']}").json()
            assert (reply["status"], reply["code"]) == MISSING
            assert "'dessert'" in reply["detail"]
        for one in operations().values():
            if one["path"].startswith("/v1/tables/{id}"):
                path = one["path"].format(id=things["playing"]["id"], player=cy.id)
                body = BODIES.get(path.rpartition("/")[2], {})
                assert ana.refusal(one["method"], path, body) == MISSING, path

        assert ana.refusal("GET", f"{things['finished tournament']}/record") == MISSING
        assert [table["id"] for table in ana.items("/v1/tables")] == [things["tapas"]["id"]]
        assert ana.items("/v1/tables", status="playing") == ana.items("/v1/me/tables") == []

        cy.ask("DELETE", "/v1/me")
        assert cy.refusal("GET", "/v1/me") == (401, "unauthorized")
        assert ana.look(things["tapas"])["status"] == "abandoned"
        assert play_on(host.open("me", "bot:random"), [host])["status"] == "finished"
        assert "cannot be applied" not in serve.log()


@pytest.mark.long
def test_nothing_is_lost_by_the_time_it_comes_back(
    stored, data_dir, with_dessert, tmp_path, monkeypatch
):
    things, backup, restored = stored[1], tmp_path / "backup", tmp_path / "restored"
    with Command("serve", data_dir=data_dir) as serve:
        wait_until(lambda: "'dessert'" in serve.log(), "a worker to name the missing game")
        assert serve.stop() == 0
    assert run("backup", backup, data_dir=data_dir).returncode == 0
    for command, folder in (
        (["audit"], data_dir),
        (["rebuild"], data_dir),
        (["restore", backup], restored),
    ):
        done = run(*command, data_dir=folder)
        assert done.returncode == 1
        lines = (done.stdout + done.stderr).splitlines()
        assert any(things["open"]["id"] in line and "'dessert'" in line for line in lines), lines
        assert not any(line.startswith("results:") for line in lines)
        assert "Traceback" not in done.stderr

    monkeypatch.setenv("PYTHONPATH", with_dessert, prepend=os.pathsep)
    for folder in data_dir, restored:
        assert run("rebuild", data_dir=folder).returncode == 0
        with Command("serve", data_dir=folder) as serve:
            people = signed_in(stored, serve)
            ana = people[0]
            assert things["open"]["id"] in {table["id"] for table in ana.items("/v1/tables")}
            assert ana.look(things["finished"])["result"] == things["finished"]["result"]
            for name in "playing", "bots":
                assert play_on(things[name], people)["status"] == "finished"
            play_round(things["tournament"], people)
            wait_until(lambda ana=ana: ana.get(things["tournament"])["status"] == "finished")
            assert ana.get(f"/v1/scoreboards/dessert/players/{ana.id}")["games"] >= 2
            assert serve.stop() == 0
        audit = run("audit", data_dir=folder)
        assert audit.returncode == 0, audit.stdout
