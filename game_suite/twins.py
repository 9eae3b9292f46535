"""Twins are games that differ only in what a viewer cannot see. Any other difference is a leak."""

from collections import Counter
from functools import partial
from itertools import zip_longest
from operator import ne
from random import Random

from msgspec import to_builtins

from bots.local_table import LocalTable
from game_suite.playouts import leaves, random_moves
from games.chance import Chance
from games.protocol import Play
from games.secrecy import Onlooker, redact
from games.shapes import IllegalAction


class Leak(AssertionError):
    pass


class Nudged(Chance):
    """The same chance, except that two cards change places in one shuffle out of two."""

    def __init__(self, key, nudge):
        super().__init__(key)
        self.rng = Random(nudge)

    def shuffled(self, items):
        order = super().shuffled(items)
        if len(order) > 1 and self.rng.random() < 0.5:
            one, other = self.rng.sample(range(len(order)), 2)
            order[one], order[other] = order[other], order[one]
        return order


def viewers(game):
    return [*range(game.seats), Onlooker.SPECTATOR]


def told(events, viewer):
    return [redact(event, viewer) for event in events]


def shown(game, state, viewer, attempts=()):
    """All that a viewer can learn of a position, by looking or by trying those actions."""
    ask = game.asked(state)
    parts = {"view": game.view(state, viewer), "seat asked": ask}
    if ask and ask.seat == viewer:
        parts["prompt"] = list(game.legal_actions(state))
        parts["safe action"] = game.safe_action(state)
        parts["errors"] = [_answer(game, state, action) for action in attempts]
    return parts


def _answer(game, state, action):
    try:
        return game.admit(state, action)
    except IllegalAction as refusal:
        return refusal.rule, str(refusal)


def check_position(game, state, twin, viewer, attempts=()):
    one, other = shown(game, state, viewer, attempts), shown(game, twin, viewer, attempts)
    for part in one:
        if one[part] != other[part]:
            raise Leak(f"a leak to {viewer} in the {part}:\n{one[part]}\n{other[part]}")


def check_step(game, states, chances, steps, viewer):
    """A step may turn up a hidden card. Then both events and view show it; otherwise neither."""
    plays = [Play(game.copy(state), chance) for state, chance in zip(states, chances, strict=True)]
    for play, step in zip(plays, steps, strict=True):
        step(play)
    one, other = (told(play.events, viewer) for play in plays)
    if one == other:
        check_position(game, plays[0].state, plays[1].state, viewer)
        return
    alike, (first, second) = next(p for p in enumerate(zip_longest(one, other)) if ne(*p[1]))
    if type(first) is not type(second):
        raise Leak(f"a leak to {viewer} in the course of play:\n{first}\n{second}")

    def same_view_after(count):
        twins = [game.copy(state) for state in states]
        for twin, play in zip(twins, plays, strict=True):
            for event in play.events[:count]:
                event.apply(twin)
        return game.view(twins[0], viewer) == game.view(twins[1], viewer)

    # A card may be in sight for only part of a step.
    if _gist(one) != _gist(other) and same_view_after(None) and same_view_after(alike + 1):
        raise Leak(f"a leak to {viewer} in the events:\n{first}\n{second}")


def _gist(events):
    """The events, but for the order in which a seat got its own cards, which a view may forget."""
    return told(events, Onlooker.SPECTATOR), Counter(leaves(to_builtins(events)))


def check_deal(game, key, nudge):
    for viewer in viewers(game):
        chances = Chance(key), Nudged(key, nudge)
        check_step(game, [game.new_state()] * 2, chances, [game.set_up] * 2, viewer)


def check_move(game, state, twin, action, viewer, rng):
    """Makes the move in both twins, with shuffles that differ a little."""
    if actions := _like_actions(game, state, twin, action, rng):
        steps = [partial(game.decide, action=action) for action in actions]
        check_step(game, (state, twin), (Chance(b""), Nudged(b"", rng.random())), steps, viewer)


def _like_actions(game, state, twin, action, rng):
    """The same action, or where it names hidden cards, one that names as many of the twin's."""
    listed, twin_listed = game.legal_actions(state), game.legal_actions(twin)
    if action not in listed:
        return None
    if action in twin_listed:
        return action, action
    alike = [a for a in twin_listed if _outline(a) == _outline(action) and a not in listed]
    return (action, rng.choice(alike)) if alike else None


def _outline(action):
    return type(action), len(list(leaves(to_builtins(action))))


def lockstep(table, nudge):
    """Plays a new table beside a twin whose deal was nudged, for as long as the moves fit both.

    Before each move it yields the twin, and the viewers who have been told the same at both.
    """
    game = table.game
    twin = LocalTable(game, table.key)
    deal = Play(game.new_state(), Nudged(table.key, nudge))
    game.set_up(deal)
    twin.state, twin.events = deal.state, deal.events
    unaware, checked = viewers(game), 0
    for action in random_moves(table, mistakes=False):
        news, twin_news = table.events[checked:], twin.events[checked:]
        checked = len(table.events)
        unaware = [v for v in unaware if told(news, v) == told(twin_news, v)]
        if not unaware or twin.state == table.state:
            return
        yield twin, unaware
        if action not in game.legal_actions(twin.state):
            return
        twin.play(action)
