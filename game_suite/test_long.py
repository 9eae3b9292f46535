"""10,000 random games of each game show no crash, stall or broken invariant."""

import pytest

from game_suite.invariants import check_game
from game_suite.playouts import every_game, tables

GAMES = 10_000


@every_game
@pytest.mark.long
@pytest.mark.timeout(0)
def test_ten_thousand_random_games(kind, capsys):
    largest = moves = longest = cut_short = 0
    for table in tables(kind, GAMES):
        largest = max(largest, check_game(table))
        moves += table.moves
        longest = max(longest, table.moves)
        cut_short += table.game.stalled(table.state)
    with capsys.disabled():
        print(
            f"\n{kind.id}: {GAMES:,} games, {moves:,} actions, longest game {longest:,},"
            f" largest prompt {largest}, ended by the rule against endless play {cut_short:,}"
        )
    assert largest < 300
