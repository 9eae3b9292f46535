"""Fixtures for the tests that use the web client in a real browser."""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.examples.installed import import_paths
from tests.rig.browser import Visitor, find_chromium, running_chromium
from tests.rig.commands import Command
from tests.web.short_sets import write_short_sets


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One test process runs them all, since several browsers would only slow each other."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.xdist_group("web"))


@pytest.fixture(scope="session")
def service_url(tmp_path_factory):
    """A shared service with short card sets, and the example game, which has no drawing."""
    folder = tmp_path_factory.mktemp("web")
    write_short_sets(folder / "cards")
    with ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("PYTHONPATH", os.pathsep.join(import_paths(folder)), prepend=os.pathsep)
            serve = Command("serve", data_dir=folder / "data", cards_dir=folder / "cards")
            stack.enter_context(serve)
        yield serve.url


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: Playwright's event loop would break other tests' asyncio.run."""
    path = find_chromium()
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("the browser tests need chromium or google-chrome on the PATH")
    with running_chromium(path) as browser:
        yield browser


@pytest.fixture
def visit(browser, service_url):
    """Makes a `Visitor`, signed in if given a name. Any fault in their pages fails the test."""
    visitors = []

    def make(name=None, *, url=service_url, **options):
        visitors.append(visitor := Visitor(browser, url, **options))
        return visitor.sign_in(name) if name else visitor

    yield make
    faults = [fault for visitor in visitors for fault in visitor.leave()]
    assert not faults, "\n".join(faults)
