"""Seeded random games of every registered game, across its seats and variants."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import cycle, islice
from random import Random

import pytest

from bots.local_table import LocalTable
from games.cards.library import stand_in
from games.codec import rules_for
from games.registry import registered_games
from games.shapes import Action, IllegalAction

STALLED = 50_000

every_game = pytest.mark.parametrize("kind", registered_games().values(), ids=lambda kind: kind.id)
quick_and_long = pytest.mark.parametrize(
    "games", [20, pytest.param(500, marks=[pytest.mark.long, pytest.mark.timeout(0)])]
)


def set_ups(kind, cards=None):
    """The rules of every variant at every number of seats. Neighbours differ in both."""
    variants = list(kind.variants().values())
    seats = range(kind.min_seats, kind.max_seats + 1)
    return [
        rules_for(kind, seats[(lap + index) % len(seats)], options, cards or stand_in(kind))
        for lap in range(len(seats))
        for index, options in enumerate(variants)
    ]


def tables(kind, games=None, cards=None) -> Iterator[LocalTable]:
    """Dealt tables that go round the set-ups: once, or for that many games."""
    rules = set_ups(kind, cards)
    for number, game in enumerate(islice(cycle(rules), games or len(rules))):
        yield LocalTable(game, f"{kind.id} {number}".encode())


def random_moves(table, mistakes=True) -> Iterator[Action]:
    """Plays to the end, yielding each action just before it is played."""
    game, rng = table.game, Random(table.key)
    while game.asked(table.state):
        assert table.moves < STALLED, f"{label(table)} does not end"
        action = random_action(game.legal_actions(table.state), rng)
        if mistakes and game.punishes_mistakes() and rng.random() < 0.2:
            action = _mistake(table, rng) or action
        yield action
        table.play(action)


def _mistake(table, rng):
    """An unlisted action that the rules let in, if a few tries find one."""
    game, listed = table.game, table.game.legal_actions(table.state)
    for stray in rng.choices(known_actions(type(game)), k=20):
        with suppress(IllegalAction):
            if (admitted := game.admit(table.state, stray)) not in listed:
                return admitted
    return None


def random_action(actions, rng):
    """Picks a type first, so that a type with many actions does not crowd out the rest."""
    chosen = rng.choice(list(dict.fromkeys(map(type, actions))))
    return rng.choice([action for action in actions if type(action) is chosen])


def played_out(table):
    for _ in random_moves(table):
        pass
    return table


def positions(kind, each_game, games=20):
    """Some moments of each game, as the table and the action that comes next."""
    for table in tables(kind, games):
        actions = _actions_of(table.game, table.key)
        moments = Random(table.key).sample(range(len(actions)), min(each_game, len(actions)))
        for move, action in enumerate(actions[: max(moments) + 1]):
            if move in moments:
                yield table, action
            table.play(action)


@cache
def _actions_of(game, key):
    return list(random_moves(LocalTable(game, key)))


@cache
def known_actions(kind):
    """Up to 40 actions of each type. Each is legal somewhere, so most are near misses elsewhere."""
    by_type = {}
    for table in tables(kind, len(kind.variants()) + 4):
        for action in random_moves(table, mistakes=False):
            by_type.setdefault(type(action), {})[action] = None
    rng = Random(0)
    return [a for seen in by_type.values() for a in rng.sample(list(seen), min(40, len(seen)))]


def label(table):
    game = table.game
    return f"game {table.key.decode()!r} ({game.seats} seats, {game.options}), move {table.moves}"


def leaves(data):
    """Every number, string, truth value and null in JSON data."""
    if isinstance(data, dict | list | tuple):
        for item in data.values() if isinstance(data, dict) else data:
            yield from leaves(item)
    else:
        yield data
