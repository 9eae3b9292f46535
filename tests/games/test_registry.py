"""Games come from entry points."""

import pytest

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
