"""A command that is capped in memory and processor time refuses a file past its limit."""

import gzip
import resource
import subprocess
import sys

import pytest

from hosting.records.files import MAX_BYTES
from service.processes.child import SOBREMESA

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="macOS does not cap memory")

MEGABYTE = 2**20
BASE_MEMORY = 400 * MEGABYTE
CPU_SECONDS = 20


def capped(*arguments, memory=BASE_MEMORY):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))

    done = subprocess.run([*SOBREMESA, *arguments], preexec_fn=cap, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_a_record_that_unpacks_to_eight_gigabytes(tmp_path):
    (path := tmp_path / "record.json.gz").write_bytes(gzip.compress(b" " * MEGABYTE) * 8192)
    status, said = capped("verify", path, memory=BASE_MEMORY + MAX_BYTES)
    assert status == 2 and "it is too large" in said


def test_a_record_of_a_million_levels(tmp_path):
    (path := tmp_path / "record.json").write_bytes(b'{"a":' * 10**6 + b"1" + b"}" * 10**6)
    status, said = capped("verify", path)
    assert status == 2 and "it is too deep" in said


def test_card_sets_that_are_huge_or_deep(tmp_path):
    huge, deep = tmp_path / "huge.toml", tmp_path / "deep.toml"
    with huge.open("wb") as file:
        file.truncate(8192 * MEGABYTE)
    deep.write_bytes(b"a = " + b"[" * 100_000 + b"]" * 100_000)
    status, said = capped("cards", "check", huge, deep)
    assert status == 1 and "256 KiB at most" in said and "nested more than 12 deep" in said
