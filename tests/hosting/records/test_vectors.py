"""The test vectors in docs/records.md and docs/fair-deals.md are what the code gives."""

import json

import msgspec

from events.decider import plain
from events.entries import NO_HASH, Entry, body_of, canonical, chain, commitment_to, derive
from games.chance import Chance
from hosting.records.format import TableRecord
from hosting.records.logs import checked_log
from hosting.signing.claims import receipt_claims, record_claims
from hosting.signing.jws import Signer
from hosting.tables.dealing import pledge_of
from hosting.tables.decider import TableDecider, command_of
from hosting.tables.state import Seat
from tests.hosting.records.scribe import Scribe
from tests.hosting.records.vectors import VECTORS, section, starting
from tests.kept.shelf import kept_record

SEED = bytes.fromhex(VECTORS["seed"])


def test_the_commitment_and_the_chain():
    body = body_of(msgspec.json.decode(VECTORS["an entry"], type=Entry))
    first = chain(SEED, NO_HASH, body)
    assert VECTORS["commitment"] == commitment_to(SEED)
    assert VECTORS["its canonical JSON"] == body.decode()
    assert VECTORS["its hash, as a first entry"] == first
    assert VECTORS["its hash, after that hash"] == chain(SEED, first, body)


def test_the_deal_key_and_the_shuffle():
    table = Scribe().table
    table.seed = SEED
    table.seats = [Seat(entropy=text) for text in json.loads(VECTORS["entropies"])]
    key = table.mixed_key()
    words, skipping = Chance(key), Chance(key)
    assert VECTORS["deal key"] == key.hex()
    assert json.loads(VECTORS["step 0: the first 3 words"]) == [words.below(2**32) for _ in "abc"]
    below = [skipping.below(2**31 + 1) for _ in "abc"]
    assert json.loads(VECTORS["step 0: 3 numbers below 2147483649"]) == below
    for step in (0, 7):
        order = Chance(key, step).shuffled(range(12))
        assert json.loads(VECTORS[f"step {step}: 0 to 11 shuffled"]) == order


def test_every_key_of_a_record_and_an_entry_is_specified():
    for key in ("record", *TableRecord.__struct_fields__, *Entry.__struct_fields__):
        assert f"`{key}`" in section("records.md", "The format")


def test_the_pledge_and_its_deal_key():
    assert VECTORS["pledge"] == pledge_of(VECTORS["entropy"])
    entropies = json.loads(starting("entropies:"))
    assert VECTORS["their deal key"] == derive(SEED, "deal", *entropies).hex()


def test_the_key_the_claims_and_the_signature():
    signer = Signer(bytes.fromhex(VECTORS["private key"]))
    claims = record_claims("table", "a" * 16, SEED.hex(), 1, VECTORS["its hash, as a first entry"])
    assert json.loads(VECTORS["public key"]) == plain(signer.public)
    assert VECTORS["a record's claims"] == canonical(claims).decode()
    assert VECTORS["their signature"] == signer.sign(claims)

    _, locked, *_ = checked_log(TableDecider(), command_of, kept_record("pledged"))
    assert starting("a receipt's claims") == canonical(receipt_claims(locked)).decode()
    for claim in receipt_claims(locked):
        assert f"`{claim}`" in section("fair-deals.md", "Signatures")
