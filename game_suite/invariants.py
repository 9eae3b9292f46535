"""What holds at every move of every game. The quick suite and the long run share it."""

import msgspec

from game_suite.playouts import label, random_moves
from games.codec import read_event


def check_game(table):
    """Plays the table out, checking each move. Returns the most actions that a prompt listed."""
    game = table.game
    cards = game.census(table.state)
    assert cards, "the census is empty"
    largest = 0
    for _ in random_moves(table):
        actions = game.legal_actions(table.state)
        largest = max(largest, len(actions))
        assert 0 <= game.asked(table.state).seat < game.seats, label(table)
        assert len(set(actions)) == len(actions), f"{label(table)} lists an action twice"
        assert game.safe_action(table.state) in actions, label(table)
        assert game.census(table.state) == cards, f"{label(table)} made or lost a card"
    assert game.census(table.state) == cards, f"{label(table)} made or lost a card"

    scores = game.scores(table.state)
    assert len(scores) == len(game.roles(table.state)) == game.seats
    assert all(score.points == sum(score.breakdown.values()) for score in scores), label(table)
    assert replayed(game, table.events) == table.state, f"{label(table)} replays differently"
    return largest


def replayed(game, events):
    """The state that the events give after a journey through JSON."""
    state = game.new_state()
    for data in msgspec.json.decode(msgspec.json.encode(events)):
        read_event(game, data).apply(state)
    return state
