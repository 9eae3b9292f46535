"""Fixtures for every test: a real Redis, and a real service."""

import os
from pathlib import Path

import pytest

from events.connection import connect
from service.processes.garbage import collect_garbage_seldom
from tests.rig.commands import Command
from tests.rig.redis_server import RedisServer
from tests.rig.small_disk import can_mount, small_disk

for _name in [name for name in os.environ if name.startswith("SOBREMESA_")]:
    del os.environ[_name]  # A developer's own settings must not point a test at real data.

SLOW = [
    Path(__file__).parent / path
    for path in (
        *("web", "operations", "clients", "service/api/tournaments/test_a_whole_evening.py"),
        *("service/http/test_bad_clients.py", "service/spec/test_schemathesis.py"),
        *("service/cli/test_demo.py", "service/cli/test_demo_tournament.py"),
    )
]
"""These wait on browsers or whole services, so scripts/test-slow runs them."""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if any(item.path.is_relative_to(path) for path in SLOW):
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    collect_garbage_seldom()  # Or each full collection walks every collected test.


@pytest.fixture(scope="session")
def redis_server():
    """One for each test process. A test that kills Redis makes its own RedisServer."""
    with RedisServer() as server:
        yield server


@pytest.fixture
def redis_url(redis_server):
    """An empty Redis."""
    redis_server.client.flushall()
    return redis_server.url


@pytest.fixture
def redis(redis_url):
    client = connect(redis_url)
    yield client
    client.close()


@pytest.fixture
def serve(tmp_path):
    """A `sobremesa serve` of this test's own, which it may kill and start again."""
    with Command("serve", data_dir=tmp_path / "data") as command:
        yield command


@pytest.fixture(scope="session")
def service_url(tmp_path_factory):
    """A `sobremesa serve` that tests share, so it holds what others have left."""
    with Command("serve", data_dir=tmp_path_factory.mktemp("data")) as command:
        yield command.url


@pytest.fixture
def disk():
    """A small file system that the test may fill."""
    if not can_mount():
        pytest.skip("this user may not mount a small file system")
    with small_disk() as folder:
        yield folder
