"""A backup is read whole and true, or refused with a reason."""

import gzip
import io
from random import Random

import pytest

from maintenance.backup.file import MAX_LINE, BackupReader, BackupWriter, BadBackup
from tests.hosting.records.scribe import short_game

GAMES = {f"table:{game.id}": game.log for game in (short_game(seed=1), short_game(seed=2))}
ENTRIES = [(stream, stored) for stream, log in GAMES.items() for stored in log]


def written():
    writer = BackupWriter(file := io.BytesIO())
    for stream, log in GAMES.items():
        writer.add(stream, log)
    writer.finish(["late"])
    return file.getvalue()


DATA = written()
TEXT = gzip.decompress(DATA)
LINES = TEXT.splitlines(keepends=True)


def read(data):
    return list(BackupReader(io.BytesIO(data)).entries())


def test_what_was_written_is_read():
    reader = BackupReader(io.BytesIO(DATA))
    assert (list(reader.entries()), reader.late_results) == (ENTRIES, ["late"])


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "not a file that `sobremesa backup` wrote"),
        (TEXT, "not a backup, which is a gzip file"),
        (gzip.compress(b'{"record": "table"}'), "not a file that `sobremesa backup` wrote"),
        (gzip.compress(TEXT.replace(b'"format":1', b'"format":2', 1)), "from a newer release"),
        (gzip.compress(TEXT.replace(b"Bo's", b"Al's")), "version 4 does not match its hash"),
        (gzip.compress(TEXT.replace(b'"name":"table:', b'"name":"table:a')), "opening does not"),
        (gzip.compress(LINES[0] + b"[" * 10**5), "line 2 cannot be read"),
        (gzip.compress(LINES[0] + b" " * MAX_LINE + b"\n"), "line 2 is longer than 16 MiB"),
        (DATA + DATA, "lines have been added or taken out"),
        (DATA[:-4], "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_file_is_refused(data, reason):
    with pytest.raises(BadBackup, match=reason):
        read(data)


def test_any_line_taken_out_or_doubled_is_caught():
    for index, line in enumerate(LINES):
        if b'"type":"stream"' not in line:
            with pytest.raises(BadBackup):
                read(gzip.compress(b"".join(LINES[: index + 1] + LINES[index:])))
        with pytest.raises(BadBackup):
            read(gzip.compress(b"".join(LINES[:index] + LINES[index + 1 :])))


@pytest.mark.parametrize("inside", [False, True])
def test_scrambled_bytes_never_give_other_entries_or_crash_the_reader(inside):
    luck, whole, refused = Random(1), TEXT if inside else DATA, 0
    for _ in range(400):
        start = luck.randrange(len(whole))
        piece = luck.choice([luck.randbytes(1), b"\n", b'"', b"1e999", b"\\ud800", b"-", b""])
        data = whole[:start] + piece + whole[start + luck.choice([1, 1, 20, 10**6]) :]
        try:
            assert read(gzip.compress(data, 1) if inside else data) == ENTRIES
        except BadBackup:
            refused += 1
    assert refused > 380
