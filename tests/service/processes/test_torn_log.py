"""A write that a crash tore is cut off, and no whole write ever is."""

import pytest

from service.processes.torn_log import cut_torn_write


def command(*words):
    parts = (b"$%d\r\n%s\r\n" % (len(word), word) for word in words)
    return b"*%d\r\n" % len(words) + b"".join(parts)


WHOLE = command(b"SELECT", b"0") + command(b"XADD", b"table", b"1-0", b"e", b"first move")
NEXT = command(b"XADD", b"table", b"2-0", b"e", b"second move")


def written(folder, content, number=1):
    path = folder / "appendonlydir" / f"appendonly.aof.{number}.incr.aof"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)
    return path


@pytest.mark.parametrize("junk", [b"", b"\0" * 4096, b"\xff junk\r\n"])
def test_a_write_torn_at_any_byte_is_cut_and_kept(tmp_path, junk):
    for length in range(1, len(NEXT)):
        torn = NEXT[:length] + junk
        if junk.endswith(b"\r\n") and len(torn) == len(NEXT):
            continue  # Junk that happens to spell a whole command cannot be told from one.
        path = written(tmp_path, WHOLE + torn)
        assert cut_torn_write(tmp_path).read_bytes() == torn
        assert path.read_bytes() == WHOLE


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(b"", id="empty"),
        pytest.param(WHOLE, id="whole"),
        pytest.param(WHOLE + command(b"SET", b"k", b"x" * 3_000_000), id="a long last write"),
        pytest.param(WHOLE + command(b"SET", b"k", NEXT + NEXT[:9]), id="a command in a value"),
        pytest.param(WHOLE + b"\0\0damage" + NEXT, id="damage before a whole write"),
    ],
)
def test_a_file_that_ends_in_a_whole_write_is_left_alone(tmp_path, content):
    path = written(tmp_path, content)
    assert cut_torn_write(tmp_path) is None
    assert path.read_bytes() == content


def test_a_long_run_of_zeros_is_cut(tmp_path):
    path = written(tmp_path, WHOLE + b"\0" * 1_000_000)
    cut_torn_write(tmp_path)
    assert path.read_bytes() == WHOLE


def test_only_the_newest_file_can_hold_a_torn_write(tmp_path):
    older, newest = written(tmp_path, b"damage", 9), written(tmp_path, WHOLE + b"*5", 10)
    cut_torn_write(tmp_path)
    assert (older.read_bytes(), newest.read_bytes()) == (b"damage", WHOLE)


def test_a_new_folder_has_nothing_to_cut(tmp_path):
    assert cut_torn_write(tmp_path) is None
