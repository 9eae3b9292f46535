"""`sobremesa verify` on pledges, signatures and signed receipts: it says only what it proved."""

import json
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

from events.moments import replay
from hosting.signing.claims import receipt_claims, record_claims
from hosting.signing.jws import KeySet, Signer
from hosting.tables.dealing import pledge_of
from hosting.tables.decider import TableDecider
from service.cli import main
from tests.hosting.records.scribe import pledged_game
from tests.kept.shelf import kept_record

SERVICE, STRANGER = Signer(b"s" * 32), Signer(b"x" * 32)
GAME = pledged_game()
LOCKED = receipt_claims(list(replay(TableDecider(), GAME.id, GAME.log))[1])
KEYS = ("--keys", "keys")


def signed(record, signer=SERVICE, **changes):
    last = record["entries"][-1]
    log = record["record"], record["id"], record["seed"], last["version"], last["hash"]
    return record | {"signature": signer.sign(record_claims(*log) | changes)}


@pytest.fixture(autouse=True)
def keys(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("keys").write_bytes(msgspec.json.encode(KeySet((SERVICE.public,))))


def verify(record, *arguments):
    """The exit code, the text, and the file's part of the JSON."""
    text, data = (
        CliRunner().invoke(main, ["verify", "-", *arguments, *more], input=json.dumps(record))
        for more in ([], ["--json"])
    )
    return text.exit_code, text.output, data.stdout and json.loads(data.stdout)["files"][0]


def test_it_says_for_each_seat_whether_the_deal_was_protected_and_whose_key_signed():
    code, text, found = verify(signed(GAME.record()), *KEYS)
    assert (code, found["protected_seats"], found["signed"]) == (0, [0], True)
    pledge = pledge_of("Ana's dice")[:8]
    assert text.strip().split("; ")[2:] == [
        f"the deal is protected for seat 0 (pledge {pledge}), "
        "and not for seat 1 (its reveal is missing), seat 2 (a house bot)",
        "WARNING: a missing reveal let the operator choose among a few deals",
        f"signed by key {SERVICE.public.kid}",
        "no receipt shows that this is what was played",
    ]


def test_a_signature_counts_only_when_it_is_there_and_was_checked():
    code, text, found = verify(signed(GAME.record(), STRANGER))
    assert (code, found["signed"], "unchecked without --keys" in text) == (0, False, True)
    code, text, found = verify(GAME.record(), *KEYS)
    assert (code, found["signed"], "not signed" in text) == (0, False, True)


def with_a_strangers_signature_under_the_services_name(record):
    text = signed(record)["signature"].rpartition(".")[0]
    signature = signed(record, STRANGER)["signature"].rpartition(".")[2]
    return record | {"signature": f"{text}.{signature}"}


@pytest.mark.parametrize(
    ("forge", "reason"),
    [
        (lambda record: signed(record, STRANGER), "which is not among those given"),
        (with_a_strangers_signature_under_the_services_name, "was not made by the key"),
        (lambda record: signed(record, receipt="0" * 64), "is for another log"),
        (lambda record: record | {"signature": SERVICE.sign(LOCKED)}, "is for another log"),
        (lambda record: record | {"signature": None}, "is not a compact JWS"),
        (lambda record: record | {"signature": "a.b." + "c" * 86}, "is not a compact JWS"),
    ],
)
def test_a_bad_signature_is_unsound_and_protects_nobody(forge, reason):
    code, _, found = verify(forge(GAME.record()), *KEYS)
    assert (code, found["signed"], found["protected_seats"]) == (1, False, [])
    assert reason in found["reason"]


def test_a_receipt_from_before_the_reveal_fixes_the_deal():
    code, text, _ = verify(signed(GAME.record()), *KEYS, "--receipt", SERVICE.sign(LOCKED))
    assert code == 0
    assert text.endswith("version 2, and fixes the deal before the reveal of seat 0 and seat 1\n")


def test_a_receipt_from_after_the_reveal_does_not_show_that_the_deal_was_fixed():
    record, caveat = signed(GAME.record()), "no signed receipt shows that the deal was fixed"
    for late in record["signature"], record["entries"][-1]["hash"]:
        assert caveat in verify(record, *KEYS, "--receipt", late)[1]
    assert caveat not in verify(record, *KEYS, "--receipt", SERVICE.sign(LOCKED))[1]


def test_a_later_signature_of_a_tournament_is_no_proof_against_an_earlier_record():
    record = signed(kept_record("tournament"))
    later = signed(record, version=len(record["entries"]) + 1)["signature"]
    code, text, found = verify(record, *KEYS, "--receipt", later)
    assert (code, found["contradicted"], "proof" in text) == (1, [], False)


@pytest.mark.parametrize("claim", sorted(LOCKED.keys() - {"table"}))
def test_a_receipt_that_differs_in_any_claim_is_proof_if_both_are_signed(claim):
    receipt = SERVICE.sign(LOCKED | {claim: 99})
    code, text, found = verify(signed(GAME.record()), *KEYS, "--receipt", receipt)
    assert (code, found["contradicted"], found["protected_seats"]) == (1, [receipt], [])
    assert claim in found["reason"] and "the two are proof" in text
    assert "the two are proof" not in verify(GAME.record(), *KEYS, "--receipt", receipt)[1]


def test_a_receipt_that_the_service_never_signed_is_not_held_against_it():
    code, text, _ = verify(signed(GAME.record()), *KEYS, "--receipt", STRANGER.sign(LOCKED))
    assert (code, "not among those given" in text, "unsound" in text) == (2, True, False)


@pytest.mark.parametrize("text", ["", "[]", '{"keys": []}', '{"keys": [7]}', "[" * 9999])
def test_a_file_that_holds_no_keys_is_refused(text):
    Path("keys").write_text(text)
    assert verify(GAME.record(), *KEYS)[0] == 2


def test_each_game_of_a_tournament_is_held_to_its_own_signature():
    record = signed(kept_record("tournament"))
    code, text, found = verify(record, *KEYS)
    assert (code, found["signed"], "protected for 0 of 4 players' seats" in text) == (0, True, True)
    forged = record | {"tables": [signed(game, STRANGER) for game in record["tables"]]}
    assert verify(forged, *KEYS)[0] == 1
