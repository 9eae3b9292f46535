"""Games come from entry points."""

from types import SimpleNamespace

import pytest

from games import registry
from games.registry import UnknownGame, find_game, registered_games


def test_another_packages_game_joins_the_built_in_ones(dessert):
    assert {"bambam", "dessert", "tapas"} <= set(registered_games())
    assert find_game("dessert", rules_version=1) is dessert


def test_an_unknown_game_is_answered_with_the_known_ones():
    with pytest.raises(UnknownGame, match="no game 'chess'; the games are bambam, "):
        find_game("chess")


def test_rules_that_a_log_pinned_are_never_swapped_for_others():
    with pytest.raises(UnknownGame, match="version 99 of the rules of tapas is not installed"):
        find_game("tapas", rules_version=99)


def install(monkeypatch, *games):
    points = [SimpleNamespace(load=lambda game=game: game, value=game.__name__) for game in games]
    monkeypatch.setattr(registry, "entry_points", lambda group: points)
    registry._installed.cache_clear()
    registered_games.cache_clear()


def test_new_tables_get_the_newest_rules_and_old_logs_their_own(dessert, monkeypatch):
    newer = type("Newer", (dessert,), {"rules_version": 2})
    install(monkeypatch, newer, dessert)
    assert (find_game("dessert"), find_game("dessert", rules_version=1)) == (newer, dessert)


def test_two_games_cannot_share_an_id_and_a_version(dessert, monkeypatch):
    install(monkeypatch, dessert, type("Rival", (dessert,), {}))
    with pytest.raises(ImportError, match="Rival is a second version 1 of dessert"):
        registered_games()
