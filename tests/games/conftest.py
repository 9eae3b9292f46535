"""A registry that also holds the example game, whose cards never change under a test."""

import pytest

from games import registry
from games.cards import files as card_files
from tests.examples.installed import import_paths


@pytest.fixture
def dessert(tmp_path_factory, monkeypatch):
    for path in import_paths(tmp_path_factory.mktemp("site")):
        monkeypatch.syspath_prepend(path)
    _forget_games()
    yield registry.find_game("dessert")
    _forget_games()


def _forget_games():
    for cached in (registry._installed, registry.registered_games, card_files._checked):
        cached.cache_clear()
