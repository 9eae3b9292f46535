"""A record is read however it was saved, and any other file gets a one-line reason."""

import gzip
import json
from random import Random

import pytest

from hosting.records import files
from tests.hosting.records.scribe import BO, Scribe, short_game
from tests.hosting.records.tampering import examined, forged
from tests.kept.shelf import kept_record

RECORD = short_game().record()
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=2)
DATA = json.dumps(RECORD, separators=(",", ":")).encode()


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"],
)
def test_any_encoding_will_do(encoding):
    def rename_cards(record):
        record["entries"][0]["events"][0]["setup"]["cards"]["name"] = "Jamón – €"  # noqa: RUF001

    text = json.dumps(forged(RECORD, rename_cards), ensure_ascii=False)
    assert examined(text.encode(encoding)).verdict == "sound"


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        f"\n\t {TEXT} \n\n".encode(),
        json.dumps(RECORD, sort_keys=True).encode(),
        json.dumps(json.loads(TEXT, object_pairs_hook=lambda pairs: dict(pairs[::-1]))).encode(),
        DATA.replace(b"table", b"\\u0074able"),
        gzip.compress(DATA),
    ],
    ids=["crlf", "cr", "padded", "sorted", "reversed", "escaped", "gzip"],
)
def test_any_spacing_and_key_order_will_do(data):
    assert examined(data).verdict == "sound"


def test_standings_may_lose_their_decimal_points_as_they_do_in_javascript():
    text = json.dumps(kept_record("tournament"))
    assert ".0," in text
    assert examined(text.replace(".0,", ",").replace(".0}", "}").encode()).verdict == "sound"


def test_brackets_and_quotes_in_text_are_not_structure():
    record = Scribe().sit(entropy="[" * 100 + '\\"{\\').play(1)
    assert examined(record.resign(BO).play().record()).verdict == "sound"


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "it is empty"),
        (b"name,score\nAna,3\n", "it is not a record"),
        (b"\x89PNG\r\n\x1a\n\0\0", "it is not a record"),
        (b"[" + DATA + b"]", "it is not a record"),
        (b'{"id": "a", "game": "tapas"}', "it is not a record"),
        (b'{"record": ["table"]}', "it is not a record"),
        (b'{"code": "not_over", "detail": "it is open"}', 'refusal, not a record: "it is open"'),
        (DATA[:-1], "it is cut short"),
        (DATA[:5000], "it is cut short"),
        (TEXT.encode("utf-16")[:5001], "it is cut short"),
        (gzip.compress(DATA)[:-9], "damaged or cut short"),
        (DATA + DATA, "it is not valid JSON"),
        (DATA.replace(b'"version":1,', b'"version":NaN,'), "it is not valid JSON"),
        (DATA.replace(b'"version":1,', b'"version":1e999,'), "it is not valid JSON"),
        (DATA.replace(b'"version":1,', b'"version":%s,' % (b"9" * 9000)), "it is not valid JSON"),
        (DATA.replace(b"Ana", b"\\ud800"), "it is not valid JSON"),
        (DATA.replace(b'"score":0', b'"score":9,"score":0', 1), 'the key "score" twice'),
        (DATA.replace(b'"seed"', b'"s\\u0065ed":"","seed"'), 'the key "seed" twice'),
        (b'{"a":' + b"[" * 10**5 + b"]" * 10**5 + b"}", "it is too deep"),
        (DATA.replace(b'"format":1', b'"format":2', 1), "format 2, from a newer release"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_any_other_file_is_unreadable(data, reason):
    finding = examined(data)
    assert finding.verdict == "unreadable"
    assert reason in finding.reason


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_file_past_the_limit_is_refused(monkeypatch, pack):
    monkeypatch.setattr(files, "MAX_BYTES", 2**20)
    assert examined(pack(DATA.ljust(2**20))).verdict == "sound"
    finding = examined(pack(DATA.ljust(2**20 + 1)))
    assert finding.reason == "it is too large: a record has at most 1 MiB"


def test_scrambled_bytes_are_never_sound_and_never_crash_the_reader():
    luck, names = Random(1), DATA.index(b'"game"')
    for _ in range(600):
        start = luck.randrange(names, len(DATA))
        piece = luck.choice([luck.randbytes(2), b'"', b"\\", b"}", b"[", b"-", b".5", b"null", b""])
        data = DATA[:start] + piece + DATA[start + luck.choice([0, 1, 1, 8, 300]) :]
        if examined(data).verdict == "sound":
            assert json.loads(data) == RECORD
