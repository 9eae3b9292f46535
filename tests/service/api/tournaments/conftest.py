"""A host's desk on the service in this process."""

import pytest

from service.api.tournaments import rounds
from tests.service.api.tournaments.desk import Desk


@pytest.fixture
def make_desk(local, monkeypatch):
    # No job runs here until the test says so, so a release has nothing to wait for.
    monkeypatch.setattr(rounds, "PAIRING_SECONDS", 0)
    return lambda **terms: Desk(local.api, **terms)


@pytest.fixture
def desk(make_desk):
    return make_desk()
