"""A forger knows the seed, and so can make the hashes again. The rules or a receipt catch it."""

from random import Random

import pytest

from games.registry import registered_games
from hosting.tables import commands
from tests.hosting.records.scribe import ANA, BO, CY, Scribe, short_game
from tests.hosting.records.tampering import GONE, changed, changes, examined, forged

RECORD = short_game().record()


def version_of(action):
    return next(e["version"] for e in RECORD["entries"] if e["action"]["type"] == action)


def forging(action, change):
    """The finding after a change to the first entry with that action, which must be the bad one."""
    version = version_of(action)
    finding = examined(forged(RECORD, lambda record: change(record["entries"][version - 1])))
    assert (finding.verdict, finding.version) == ("unsound", version)
    return finding.reason


def test_hashing_again_changes_nothing_in_a_true_record():
    assert forged(RECORD) == RECORD


def test_a_stacked_deck_is_not_the_seeds_shuffle():
    reason = forging("fill_seats", lambda entry: entry["events"][2]["order"].sort())
    assert reason.startswith('events[2].order[0] is "anchovy", and should be ')


def test_another_seed_breaks_the_commitment_or_the_deal():
    swapped = RECORD | {"seed": "1" * 64}
    assert examined(swapped).reason == "the seed is not the one that the commitment promised"
    assert examined(forged(swapped)).version == version_of("fill_seats")


def test_a_players_entropy_cannot_be_left_out_of_the_deal():
    def drop_entropy(record):
        del record["entries"][3]["action"]["entropy"]
        record["entries"][3]["events"][0]["entropy"] = ""

    assert examined(forged(RECORD, drop_entropy)).version == version_of("fill_seats")


def test_a_score_must_be_the_games():
    def raise_score(entry):
        entry["events"][0]["result"]["seats"][0]["score"] = 7

    reason = forging("score_game", raise_score)
    assert reason == "events[0].result.seats[0].score is 7, and should be 0"


def test_a_move_must_be_legal():
    def discard_what_is_not_held(entry):
        entry["action"]["action"] = {"type": "discard", "cards": ["ham"] * 3}

    assert "the rules refuse" in forging("move", discard_what_is_not_held)


def test_time_cannot_run_backwards():
    reason = forging("move", lambda entry: entry.update(at="2020-01-01T00:00:00.000Z"))
    assert reason.startswith('at is "2020')


def test_a_clock_cannot_run_out_early():
    before = RECORD["entries"][version_of("time_out") - 2]["at"]
    assert "only when its time has come" in forging("time_out", lambda e: e.update(at=before))


def test_the_house_cannot_move_for_a_player():
    def as_a_bot(entry):
        entry["by"], entry["action"]["type"] = None, "bot_move"

    assert "only the service takes this step, and only when" in forging("move", as_a_bot)


@pytest.mark.parametrize("version", range(2, len(RECORD["entries"]) + 1))
def test_no_action_could_have_come_from_another_sender(version):
    for sender in {ANA, BO, CY, None} - {RECORD["entries"][version - 1]["by"]}:
        with changed(RECORD, ("entries", version - 1, "by"), sender):
            finding = examined(forged(RECORD))
        assert (finding.verdict, finding.version) == ("unsound", version)


def test_a_move_cannot_be_logged_twice():
    version = version_of("move")
    twice = forged(RECORD, lambda r: r["entries"].insert(version, dict(r["entries"][version - 1])))
    finding = examined(twice)
    assert finding.version == version + 1
    assert finding.reason == "the action changes nothing, so it is never logged"


def test_only_a_tournament_may_end_a_game_early():
    def end_it(entry):
        entry.update(by=None, action={"type": "end_table"}, events=[{"type": "game_cut_short"}])

    assert "the rules refuse this action from the service" in forging("resign", end_it)


def test_a_game_played_again_another_way_is_caught_by_a_receipt_from_after_the_fork():
    true, other = Scribe().sit().play(4), Scribe().sit().play(4)
    early = true.moment.entry.hash
    late = true.play(1).moment.entry.hash
    other.do(commands.Resign(), BO).resign(ANA)
    finding = examined(other.record(), early, late)
    assert finding.verdict == "sound"
    assert {receipt: at.version for receipt, at in finding.receipts.items()} == {early: 6}


@pytest.mark.parametrize(("key", "value"), [("rules_version", 999), ("game", "chess")])
def test_rules_that_are_not_installed_cannot_be_judged(key, value):
    with changed(RECORD, ("entries", 0, "events", 0, "setup", key), value):
        assert examined(RECORD).verdict == "unsound"
        finding = examined(forged(RECORD))
    assert finding.verdict == "unreadable"
    assert str(value) in finding.reason


def test_a_log_in_a_newer_format_cannot_be_judged():
    finding = examined(forged(RECORD, lambda r: r["entries"][0]["opening"].update(format=2)))
    assert finding.reason == "its log is in format 2, from a newer release"


@pytest.mark.parametrize("game", registered_games())
def test_no_forgery_keeps_the_last_receipt_or_crashes_the_checker(game):
    record, luck = short_game(game).record(), Random(1)
    receipt = record["entries"][-1]["hash"]
    odd = [GONE, None, -1, 0, 2**63, 10**30, 1.5, True, "", "\n", "é" * 999, [], [[]], {}, {"a": 1}]
    paths = [
        path
        for path, _ in changes(record)
        if len(path) > 2 and path[0] == "entries" and path[2] not in ("hash", "version", "opening")
    ]
    for path in luck.sample(paths, 200):
        with changed(record, path, luck.choice(odd[1:] if path[-1] == "extra" else odd)):
            forgery = forged(record)
        is_true = forgery["entries"][-1]["hash"] == receipt
        assert bool(examined(forgery, receipt).receipts) == is_true
