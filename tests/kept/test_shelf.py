"""Every kept file still opens and verifies."""

import gzip
import json
import sys
from typing import get_args

import pytest
from projections.audit import Audit
from projections.restore import restore

from events.entries import FORMAT
from games.registry import registered_games
from hosting.leagues.commands import LeagueCommand, LeagueEvent
from hosting.records.verdicts import examine
from hosting.tables import commands as table_commands
from hosting.tables.events import TableEvent
from hosting.tournaments.commands import COMMANDS
from hosting.tournaments.decider import EVENTS
from tests.kept.miscounted import Miscounted
from tests.kept.shelf import FIRST, SHELF
from tests.rig.api import Api


def kept(pattern):
    return pytest.mark.parametrize("path", sorted(SHELF.glob(f"*/{pattern}")), ids=lambda p: p.name)


@kept("*.json.gz")
def test_a_kept_record_is_sound(path):
    with path.open("rb") as file:
        finding = examine(file)
    assert finding.verdict == "sound", finding.reason


def test_the_shelf_holds_each_variant_of_todays_rules_and_a_backup():
    wanted = {"abandoned.json.gz", "tournament.json.gz", "store.backup"} | {
        f"{game.id}-rules-{game.rules_version}-{variant}.json.gz"
        for game in registered_games().values()
        for variant in game.variants()
    }
    missing = wanted - {path.name for path in SHELF.glob("*/*")}
    assert not missing, "run: python -m tests.kept.make"


def test_the_shelf_holds_every_action_and_event_of_tables_and_tournaments():
    found = set()
    for path in SHELF.glob("*/*.json.gz"):
        record = json.loads(gzip.decompress(path.read_bytes()))
        for log in (record, *record.get("tables", ()), *record.get("tournaments", ())):
            for entry in log["entries"]:
                found |= {one["type"] for one in (entry["action"], *entry["events"])}
    kinds = (*table_commands.COMMANDS, *TableEvent.__subclasses__(), *COMMANDS, *EVENTS)
    kinds += (*get_args(LeagueCommand), *get_args(LeagueEvent))
    assert {kind.__struct_config__.tag for kind in kinds} - found == set()


def test_a_release_that_writes_a_later_format_opens_these(local, monkeypatch):
    for name, module in list(sys.modules.items()):
        if name.startswith(("events.", "hosting.")) and hasattr(module, "FORMAT"):
            monkeypatch.setattr(module, "FORMAT", FORMAT + 1)
    test_a_kept_record_is_sound(FIRST / "tournament.json.gz")
    test_a_kept_backup_is_restored_and_its_game_goes_on(FIRST / "store.backup", local)


@kept("store*.backup")
def test_a_kept_backup_is_restored_and_its_game_goes_on(path, local):
    facts = json.loads(gzip.decompress(path.with_suffix(".facts.gz").read_bytes()))
    with path.open("rb") as file:
        assert restore(local.stores, file).damaged == []
    assert list(Audit(local.stores).faults()) == []

    ana, table = Api(local.api.http, facts["token"]), {"id": facts["table"]}
    for row, then in zip(ana.items("/v1/scoreboards/tapas"), facts["scoreboard"], strict=True):
        assert then.items() <= row.items()
    now = ana.look(table)
    assert facts["view"].items() <= now["view"].items()
    assert ana.act(now)["version"] == now["version"] + 1


def test_what_the_first_release_counted_wrongly_is_corrected_and_its_logs_stand(local):
    store = Miscounted(local)
    then = {row["name"]: row["wins"] for row in store.facts["scoreboard"] if row["wins"]}
    assert then == {"Eva": 1, "Erased player": 1, "Gus": 1, "Bo": 1, "Di": 1}
    assert store.figures() == store.CORRECTED
    assert list(Audit(local.stores).faults()) == []

    eva, tables = store.players["Eva"], store.facts["tables"]
    history = f"/v1/scoreboards/tapas/players/{eva.id}/history"
    assert [row["table"] for row in eva.items(history)] == [tables["private"]]
    assert local.api.items(history) == []
    logged = local.api.look({"id": tables["absence"]})["result"]["seats"]
    assert [(seat["rank"], seat["presence"]) for seat in logged] == [(2, "present"), (1, "away")]
