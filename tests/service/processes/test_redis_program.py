"""Redis comes from the PATH if a fit one is there, and else is fetched once."""

import subprocess

import pytest

from service.processes import CannotStart
from service.processes.redis_program import find_redis


@pytest.fixture
def path(tmp_path, monkeypatch):
    """The only folder on the PATH. The cache is empty."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path


def program(path, banner):
    path.write_text(f"#!/bin/sh\necho '{banner}'\n")
    path.chmod(0o755)
    return path


def test_a_redis_that_is_too_old_is_passed_over(path):
    program(path / "redis-server", "Redis server v=6.0.16")
    valkey = program(path / "valkey-server", "Valkey server v=9.1.0")
    assert find_redis() == valkey


def test_a_fetch_that_fails_says_what_to_do_instead(path, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("UV_OFFLINE", "1")
    with pytest.raises(CannotStart, match=r"could not fetch Redis .* or give --redis-url\.$"):
        find_redis()


@pytest.mark.long
def test_with_none_on_the_path_it_is_fetched_once_and_says_so(path, capsys):
    fetched = find_redis()
    assert b"v=8." in subprocess.check_output([fetched, "--version"])
    assert "Fetching redis-server" in capsys.readouterr().err
    assert (find_redis(), capsys.readouterr().err) == (fetched, "")
