"""`sobremesa verify`: its lines, its JSON and its exit codes."""

import json
import os
import pty
import subprocess
import sys
from contextlib import suppress

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.hosting.records.scribe import short_game
from tests.kept.shelf import FIRST, kept_record

RECORD = short_game().record()
TABLE, LAST = f"table {RECORD['id']}", len(RECORD["entries"])
RECEIPT = RECORD["entries"][6]["hash"]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = json.dumps(RECORD)
    (tmp_path / "good").write_text(text)
    (tmp_path / "bad").write_text(text.replace("Bo's dice", "x", 1))
    (tmp_path / "cut").write_text(text[:900])


def verify(*arguments, **more):
    result = CliRunner().invoke(main, ["verify", *map(str, arguments)], **more)
    return result.exit_code, result.output.splitlines()


def test_a_sound_record_exits_0():
    line = (
        f"good: sound: {TABLE}, versions 1 to {LAST}; names are unchecked; the deal is not "
        "protected for seat 0 (no pledge), seat 1 (no pledge), seat 2 (a house bot); not signed; "
        "no receipt shows that this is what was played"
    )
    assert verify("good") == (0, [line])
    assert verify("-", input=json.dumps(RECORD))[0] == 0


def test_a_changed_record_exits_1_and_says_what_is_wrong():
    reason = (
        'the entry does not match its hash; events[0].entropy is "Bo\'s dice", and should be "x"'
    )
    assert verify("bad") == (1, [f"bad: unsound: {TABLE}, version 4: {reason}"])


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        ("cut", "it is cut short: a bracket is never closed"),
        ("absent", "No such file or directory"),
        (".", "Is a directory"),
        (FIRST / "store.backup", "it is a backup, not a record; `sobremesa restore` loads it"),
    ],
    ids=["cut", "absent", "folder", "backup"],
)
def test_an_unreadable_file_exits_2_with_one_line(file, reason):
    assert verify(file) == (2, [f"{file}: unreadable: {reason}"])


def test_many_files_are_all_checked_and_the_worst_gives_the_exit_code():
    assert verify("bad", "good")[0] == 1
    code, lines = verify("cut", "bad", "good", "good")
    assert (code, lines[4:]) == (2, ["2 sound, 1 unsound, 1 unreadable"])


def test_json_is_one_document():
    code, lines = verify("good", "bad", "cut", "--json", "--receipt", RECEIPT)
    report = json.loads("".join(lines))
    assert [(f["file"], f["verdict"], f["version"]) for f in report["files"]] == [
        ("good", "sound", LAST),
        ("bad", "unsound", 4),
        ("cut", "unreadable", None),
    ]
    stream = f"table:{RECORD['id']}"
    assert report["files"][0]["receipts"] == {RECEIPT: {"stream": stream, "version": 7}}
    assert (code, report["missing_receipts"]) == (2, [])


def test_a_receipt_says_how_far_it_vouches():
    code, lines = verify("good", "--receipt", RECEIPT.upper())
    assert (code, lines[1]) == (0, f"  receipt {RECEIPT[:8]} vouches for {TABLE} to version 7")


def test_a_receipt_that_no_record_holds_exits_1():
    code, lines = verify("good", "--receipt", RECEIPT, "--receipt", "0" * 64)
    assert code == 1
    assert lines[0].startswith(f"good: unsound: {TABLE}: no entry has the receipt 000")
    code, lines = verify("good", "good", "--receipt", "0" * 64)
    assert (code, lines[-1]) == (1, f"No sound record holds the receipt {'0' * 64}")
    assert verify("good", "--receipt", RECEIPT[:-1])[0] == 2


def test_a_receipt_may_be_from_any_game_of_a_tournament():
    game = kept_record("tournament")["tables"][1]
    code, lines = verify(FIRST / "tournament.json.gz", "--receipt", game["entries"][1]["hash"])
    assert code == 0
    assert lines[1].endswith(f"vouches for table {game['id']} to version 2")


def test_nothing_in_a_file_can_pass_for_a_line_of_the_report(tmp_path):
    record = json.loads(json.dumps(RECORD))
    record["entries"][1]["action"]["\x1b[2K\ngood: sound"] = 1
    (tmp_path / "sly").write_text(json.dumps(record))
    _, (line,) = verify("sly")
    assert "\x1b" not in line


def test_a_terminal_gets_a_progress_bar_and_nothing_of_the_service_is_imported():
    code = (
        "import atexit, sys; from service.cli import main;"
        "atexit.register(lambda: print({'flask', 'redis', 'rq'} & set(sys.modules))); main()"
    )
    ours, theirs = pty.openpty()
    with subprocess.Popen(
        [sys.executable, "-c", code, "verify", "good", FIRST / "tournament.json.gz"],
        stdout=subprocess.PIPE,
        stderr=theirs,
        env=os.environ | {"TERM": "xterm"},
    ) as process:
        os.close(theirs)
        shown = b""
        with suppress(OSError):
            while more := os.read(ours, 4096):
                shown += more
        os.close(ours)
        assert process.stdout.read().endswith(b"2 sound, 0 unsound, 0 unreadable\nset()\n")
    assert b"2 of 2" in shown
