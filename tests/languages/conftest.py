"""The service in this process, for a client that asks for Spanish."""

import pytest

from service.api.tournaments import rounds
from tests.rig.operator import KEY


@pytest.fixture
def speaking(make_local, monkeypatch):
    """Makes a service whose `api` asks for a language, as do the players that it signs up."""
    monkeypatch.setattr(rounds, "PAIRING_SECONDS", 0)

    def make(language, **settings):
        local = make_local(operator_key=KEY, **settings)
        local.api.http.headers["Accept-Language"] = language
        return local

    return make
