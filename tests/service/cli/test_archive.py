"""`archive` and `unarchive`, the service's own archiving, and `verify` on packs."""

import gzip
import json
import math

import pytest
from click.testing import CliRunner

from events.packs import write_member, write_pack
from service.cli import main
from service.settings import BadSetting, Settings
from tests.hosting.records.scribe import Scribe, pledged_game, short_game
from tests.rig.api import Api
from tests.rig.commands import Command, run
from tests.rig.waiting import wait_until

GAMES = [short_game(), pledged_game(seed=1)]


def verified(pack, *flags):
    done = CliRunner().invoke(main, ["verify", "-", "--json", *flags], input=pack)
    return done.exit_code, json.loads(done.stdout)["files"]


def pack_of(*games):
    return write_pack({f"table:{g.id}": write_member(f"table:{g.id}", g.log) for g in games})


def test_verify_checks_each_game_of_a_pack_and_holds_it_to_receipts():
    pack, receipt = pack_of(*GAMES)[0], GAMES[1].log[3].entry.hash
    status, findings = verified(pack, "--receipt", receipt)
    rows = [(one["verdict"], one["protected_seats"], list(one["receipts"])) for one in findings]
    assert (status, rows) == (0, [("sound", [], []), ("sound", [0], [receipt])])
    assert verified(pack, "--receipt", "0" * 64)[0] == 1
    lines = [json.loads(line) for line in gzip.decompress(pack).splitlines()]
    assert len(lines) == 3 + sum(len(game.log) for game in GAMES)


def test_verify_finds_damage_and_goes_on_to_the_other_games():
    pack, offsets = pack_of(*GAMES)
    first = min(offsets.values())
    for place in range(0, len(pack), 97):
        status, findings = verified(pack[:place] + bytes([pack[place] ^ 16]) + pack[place + 1 :])
        verdicts = sorted(one["verdict"] for one in findings)
        in_gzip_heading = any(4 <= place - start < 10 for start in offsets.values())
        if not in_gzip_heading:
            assert status and verdicts == (
                ["unreadable"] if place < first else ["sound", "unsound"]
            )
    assert [one["verdict"] for one in verified(pack[:-1])[1]] == ["sound", "unsound"]
    assert verified(pack + b"more")[0] == 2
    assert "stops before the end" in verified(pack_of(Scribe())[0])[1][0]["reason"]


@pytest.mark.parametrize(("text", "days"), [("0", 0), ("0.5", 0.5), ("never", math.inf)])
def test_the_days_reach_a_child_process_as_they_were_set(monkeypatch, text, days):
    for name, value in Settings.from_env(archive_after_days=text).to_env().items():
        monkeypatch.setenv(name, value)
    assert Settings.from_env().archive_after_days == days


@pytest.mark.parametrize("text", ["-1", "nan", "soon"])
def test_other_days_are_refused(text):
    with pytest.raises(BadSetting, match="SOBREMESA_ARCHIVE_AFTER_DAYS"):
        Settings.from_env(archive_after_days=text)


def test_the_command_needs_to_be_told_where_the_archive_is(redis_url):
    done = run("archive", redis_url=redis_url)
    assert done.returncode == 2 and "set SOBREMESA_ARCHIVE_URL" in done.stderr


@pytest.mark.slow
def test_serve_archives_into_its_data_folder_and_says_when_that_is_gone(tmp_path):
    data, away = tmp_path / "data", tmp_path / "away"
    with Command("serve", data_dir=data, archive_after_days=0) as serve:
        ana = Api(serve.url).sign_up()
        table = ana.open("me", "bot:random")
        ana.post(f"/v1/tables/{table['id']}/resign")
        table = ana.play_out(table)
        wait_until(lambda: "sobremesa_archived 1.0" in ana.send("GET", "/metrics").text)
        assert f"1 archived in {data}/archive, 0 finished" in run("status", data_dir=data).stdout
        assert (data / "archive").stat().st_mode & 0o777 == 0o700
        assert serve.stop() == 0

        (data / "archive").rename(away)
        serve.settings["archive_after_days"] = "never"
        serve.start()
        wait_until(lambda: "refers to an archive that is not there" in serve.log())
        assert ana.refusal("GET", f"/v1/tables/{table['id']}") == (503, "unavailable")
        status = run("status", data_dir=data)
        assert status.returncode == 1 and "its games answer 503" in status.stdout
        away.rename(data / "archive")
        assert ana.look(table) == table

        done = run("unarchive", table["id"], data_dir=data)
        assert done.stdout == "Brought back 1 table. The archive still has 0.\n"
        (data / "archive").rename(away)
        assert ana.look(table) == table
