"""The JavaScript checker, which follows docs/records.md, agrees with the service."""

import gzip
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from hosting.tables import commands
from hosting.tables.dealing import pledge_of
from hosting.tables.setup import SeatSetup
from tests.hosting.records.scribe import ANA, BO, Scribe, pledged_game, short_game
from tests.hosting.records.tampering import examined, forged
from tests.hosting.records.vectors import VECTORS, starting
from tests.kept.shelf import SHELF

CHECKER = Path(__file__).parents[2] / "examples" / "check-record.mjs"
HOLDS = (0, "The chain and the first shuffle hold.\n")


@pytest.fixture(autouse=True)
def node():
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("node is not installed")


@pytest.fixture
def check(tmp_path):
    def run(record):
        text = record if isinstance(record, str) else json.dumps(record)
        (file := tmp_path / "record.json").write_text(text)
        done = subprocess.run(["node", CHECKER, file], capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    return run


@pytest.mark.parametrize("game", ["bambam", "tapas"])
def test_a_true_record_holds(check, game):
    assert check(Scribe(game).sit(entropy='a "b" \\ / <c>').play().record()) == HOLDS


def test_a_chosen_first_seat_and_a_seat_given_up_are_followed(check):
    scribe = Scribe("bambam", {"first_seat": 1}, places=(SeatSetup(ANA), SeatSetup(), SeatSetup()))
    scribe.sit(BO).do(commands.LeaveSeat(), BO).do(commands.FillSeats("random"), ANA)
    assert check(scribe.play().record()) == HOLDS


def test_any_text_is_hashed_alike(check):
    def rename_cards(record):
        record["entries"][0]["events"][0]["setup"]["cards"]["note"] = text

    text = "\x00\x08\t\n\x1f\x7f é \u2028 \U0001f0a1"
    record = forged(short_game().record(), rename_cards)
    assert (examined(record).verdict, check(record)) == ("sound", HOLDS)


def test_a_table_that_never_started_has_only_a_chain(check):
    record = Scribe().do(commands.CancelTable(), ANA).record()
    assert check(record) == (0, "The chain holds. No cards were dealt.\n")


def test_a_change_and_a_stacked_deck_are_caught(check):
    record = short_game().record()
    record["entries"][4]["events"][2]["order"].sort()
    assert check(record) == (1, "version 5 does not match its hash\n")
    assert check(forged(record)) == (1, "the first shuffle does not follow from the seed\n")


def test_it_follows_the_test_vectors_and_passes_every_kept_record():
    # Lengths on each side of where SHA-256 needs another block.
    texts = ["é" * (length // 2) + "x" * (length % 2) for length in range(200)]
    kept = SHELF.glob("*/*.json.gz")
    records = {path.name: json.loads(gzip.decompress(path.read_bytes())) for path in kept}
    given = json.dumps({"given": VECTORS, "texts": texts, "records": records})
    script = Path(__file__).with_name("vectors.mjs")
    found = json.loads(subprocess.check_output(["node", script], input=given, text=True))

    assert found["vectors"].items() <= VECTORS.items()
    assert found["receipt"] | {"awaiting": [0, 1]} == json.loads(starting("a receipt's claims"))
    assert found["signatures"] == ["valid", "invalid"]
    assert found["digests"] == list(map(pledge_of, texts))
    assert found["failures"] == {}


@pytest.mark.parametrize(
    ("version", "change", "fault"),
    [
        (3, lambda events: events[0].update(entropy="other"), "a reveal does not match its pledge"),
        (2, lambda events: events.pop(), "entropy is revealed at the wrong time"),
        (3, lambda events: events.append({"type": "player_left", "seat": 1}), "a seat changes"),
        (5, lambda events: events.append({"type": "game_started"}), "the cards are dealt again"),
    ],
)
def test_a_log_that_breaks_the_order_of_a_fair_deal_is_caught(check, version, change, fault):
    record = forged(
        pledged_game().record(), lambda one: change(one["entries"][version - 1]["events"])
    )
    code, text = check(record)
    assert (code, fault in text, examined(record).verdict) == (1, True, "unsound")


@pytest.mark.parametrize("entropy", [[0xEF, 0xBF, 0xBD], [0x1EF, 0xBF, 0xBD], "\ud800", "\udc01"])
def test_only_one_reveal_matches_a_pledge(check, entropy):
    """JavaScript makes the same three bytes of each, so the operator could pick among them."""
    places = (SeatSetup(ANA, pledge=pledge_of("\ufffd")), SeatSetup(bot="random"))
    record = Scribe(places=places).do(commands.Reveal("\ufffd"), ANA).resign(ANA).record()
    assert check(record)[0] == 0
    record = forged(record, lambda one: one["entries"][1]["events"][0].update(entropy=entropy))
    assert check(record) == (1, "in version 2, a reveal is not text\n")


def test_a_house_bot_has_no_reveal_to_give_or_withhold(check):
    def as_a_bot(record):
        record["entries"][0]["events"][0]["setup"]["places"][0]["bot"] = "greedy"

    fault = "in version 3, a house bot reveals entropy\n"
    assert check(forged(pledged_game().record(), as_a_bot)) == (1, fault)


def test_a_number_that_is_too_large_does_not_pass_for_null(check):
    text = json.dumps(short_game().record()).replace('"first_seat": null', '"first_seat": 1e999')
    assert check(text) == (1, "a part of the record is malformed\n")


def test_the_page_keeps_no_earlier_players_socket_and_trusts_no_pledge_of_a_tournament():
    script = Path(__file__).with_name("page_state.mjs")
    found = json.loads(subprocess.check_output(["node", script], timeout=120))
    assert found == {"socketOf": "bo", "pledgedHere": True}


def test_each_part_of_a_league_is_checked_once():
    league = json.loads(gzip.decompress((SHELF / "format-1/league.json.gz").read_bytes()))
    script = """
        import { readFileSync } from "node:fs";
        import { checkRecord } from "./service/web/static/records/check.js";
        const findings = await checkRecord(JSON.parse(readFileSync(0, "utf8")), { keys: [] });
        console.log(findings.filter(({ topic }) => topic === "chain").length);
    """
    command = ["node", "--input-type=module", "--eval", script]
    done = subprocess.check_output(
        command, input=json.dumps(league).encode(), cwd=CHECKER.parents[1]
    )
    assert league["tournaments"]
    assert int(done) == 1 + sum(1 + len(one["tables"]) for one in league["tournaments"])
