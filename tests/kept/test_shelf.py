"""Every kept file still opens and verifies."""

import gzip
import json

import pytest

from games.registry import registered_games
from hosting.records.verdicts import examine
from projections.audit import Audit
from projections.restore import restore
from tests.kept.shelf import SHELF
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


@kept("*.backup")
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
