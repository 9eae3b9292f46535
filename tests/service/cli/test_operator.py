"""`sobremesa operator`, against an API on loopback."""

import json
import threading

import pytest
from click.testing import CliRunner
from werkzeug.serving import make_server

from service.cli import main
from service.cli.operator_client import show
from tests.projections.games import resigned_game
from tests.rig.operator import KEY, Operator
from tests.rig.receiver import Receiver
from tests.service.api.tournaments.desk import Desk

WHY = ("--reason", "Ticket 1")


@pytest.fixture
def local(make_local, monkeypatch):
    monkeypatch.setattr("service.cli.options.configure_logs", lambda _: None)
    return make_local(operator_key=KEY)


@pytest.fixture
def run(local):
    server = make_server("127.0.0.1", 0, local.app)
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()

    def run(*arguments, key=KEY, exit=0):
        env = {"SOBREMESA_OPERATOR_KEY": key, "SOBREMESA_URL": f"http://127.0.0.1:{server.port}"}
        result = CliRunner().invoke(main, ["operator", *arguments], env=env)
        assert result.exit_code == exit, result.output
        return result.stderr if exit else [json.loads(line) for line in result.stdout.splitlines()]

    yield run
    server.shutdown()


def test_each_command_does_what_its_route_does(local, run):
    ana, bo = Operator(local.api.http).sign_in("a/1 é", "Rude"), local.api.sign_up("Bo")
    table = resigned_game(local, ana, bo, private=True)["id"]
    local.work()
    assert run("find", "--user-id", "a/1 é") == run("find", "--name", "rude")
    assert run("rename", ana.id, "Ana", *WHY)[0]["name_locked"]
    assert not run("unlock", ana.id, *WHY)[0]["name_locked"]
    assert run("ban", ana.id, *WHY)[0]["banned"] and not run("unban", ana.id, *WHY)[0]["banned"]
    assert run("record", table) == [ana.get(f"/v1/tables/{table}/record")]
    assert run("void", table, *WHY)[0]["finished"]
    assert run("stop", Desk(local.api).look()["id"], *WHY)[0]["type"] == "stop_tournament"
    assert run("export", ana.id)[0]["player"]["name"] == "Ana"
    assert run("erase", ana.id, *WHY) == [] and bo.get(f"/v1/players/{ana.id}")["erased"]
    assert len(run("actions")) == 9 and len(run("actions", "--subject", table, "--limit", "1")) == 1

    ((old,), (new,)) = run("keys", "list"), run("keys", "add")
    run("keys", "revoke", old["id"], key=new["key"])
    assert "unauthorized" in run("actions", exit=1)


def test_each_webhook_command_does_what_its_route_does(run):
    with Receiver() as receiver:
        (made,) = run("webhooks", "add", receiver.url, "--type", "your_turn", "--type", "invited")
    id = made["id"]
    assert run("webhooks", "pause", id)[0]["paused"] and run("webhooks", "test", id)
    (listed,) = run("webhooks", "list")
    assert (listed["types"], listed["waiting"]) == (["invited", "your_turn"], 1)
    assert run("webhooks", "secret", id)[0]["secret"] != made["secret"]
    assert run("webhooks", "failures", id) == [] and run("webhooks", "resend", id)
    assert "not among" in run("webhooks", "resend", id, "msg_1", exit=1)
    assert not run("webhooks", "resume", id)[0]["paused"]
    assert run("webhooks", "delete", id) == run("webhooks", "list") == []


def test_a_users_text_cannot_work_the_terminal(local, run, capsys):
    user_id = "\x1b[2J\x9b\u202e\n\U000e0041"
    Operator(local.api.http).sign_in(user_id)
    (player,) = run("find", "--name", "Ana")
    show(player)
    assert player["user_id"] == user_id and capsys.readouterr().out[:-1].isprintable()


def test_a_refusal_is_one_line_that_names_its_cause(run):
    assert run("ban", "no/body", *WHY, exit=1).count("\n") == 1
    assert "there is no table x (not_found)" in run("void", "x", *WHY, exit=1)
    assert "no such player" in run("find", "--name", "Nobody", exit=1)
    assert "SOBREMESA_OPERATOR_KEY" in run("actions", key="", exit=2)
