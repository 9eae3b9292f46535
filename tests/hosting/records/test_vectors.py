"""The test vectors in docs/records.md are what the code gives."""

import json
import re
from pathlib import Path

import msgspec

from events.entries import NO_HASH, Entry, body_of, chain, commitment_to
from games.chance import Chance
from hosting.records.format import TableRecord
from hosting.tables.state import Seat
from tests.hosting.records.scribe import Scribe

DOCS = (Path(__file__).parents[3] / "docs" / "records.md").read_text()


def section(title):
    return DOCS.partition(f"\n## {title}\n")[2].partition("\n## ")[0]


VECTORS = dict(re.findall(r"^\| (.+?) \| `(.+)` \|$", section("Test vectors"), re.MULTILINE))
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
        assert f"`{key}`" in section("The format")
