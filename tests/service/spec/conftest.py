import pytest

from workers.webhook_sender import Sender


@pytest.fixture(autouse=True)
def no_deliveries(monkeypatch):
    """These tests make up webhooks' URLs, and nothing must be posted to those."""
    monkeypatch.setattr(Sender, "take_turn", lambda _: False)
