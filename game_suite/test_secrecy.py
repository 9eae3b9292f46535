"""No registered game leaks a hidden card, and the checks that say so catch planted leaks."""

from random import Random

import pytest
from msgspec.json import encode

from game_suite.playouts import (
    every_game,
    known_actions,
    label,
    positions,
    quick_and_long,
    random_moves,
    set_ups,
    tables,
)
from game_suite.twins import (
    Leak,
    Nudged,
    check_deal,
    check_move,
    check_position,
    lockstep,
    viewers,
)
from games import secrecy
from games.chance import Chance
from games.secrecy import Onlooker
from games.shapes import Event, IllegalAction

pytestmark = every_game


def check_deals(kind):
    for number, game in enumerate(set_ups(kind)):
        for nudge in range(6):
            check_deal(game, bytes([number]), f"{number} {nudge}")


def check_moves(kind, games=20):
    """Returns how many of the twins really differed."""
    rng, differed = Random(0), 0
    for table, action in positions(kind, each_game=40, games=games):
        game, state, key = table.game, table.state, rng.randbytes(8)
        attempts = rng.choices(known_actions(kind), k=20)
        try:
            for viewer in (game.asked(state).seat, rng.choice(viewers(game))):
                twin = game.scrambled(state, viewer, Chance(key))
                assert game.census(twin) == game.census(state)
                differed += twin != state
                check_position(game, state, twin, viewer, attempts)
                check_move(game, state, twin, action, viewer, rng)
                # Twins two cards apart show a leak even in a move that also turns a card up.
                near_twin = game.scrambled(state, viewer, Nudged(key, rng.random()))
                check_move(game, twin, near_twin, action, viewer, rng)
        except AssertionError as error:
            error.add_note(f"{label(table)}: {action}")
            raise
    return differed


def check_whole_games(kind):
    """This one does without `scrambled`, so it also finds what that forgets to hide."""
    rng, compared = Random(0), 0
    for number, table in enumerate(tables(kind, 40)):
        for twin, unaware in lockstep(table, nudge=number):
            check_position(table.game, table.state, twin.state, rng.choice(unaware))
            compared += 1
    return compared


def test_the_deal_tells_a_viewer_only_what_it_then_sees(kind):
    check_deals(kind)


@quick_and_long
def test_changing_hidden_cards_changes_no_view_event_prompt_or_error(kind, games):
    assert check_moves(kind, games) > 20


def test_a_view_holds_nothing_that_the_viewers_events_did_not_tell(kind):
    assert check_whole_games(kind) > 20


def test_a_standing_order_is_legal_and_applies_whatever_is_hidden(kind):
    unused = set(kind.standing_orders)
    for table in tables(kind, 60):
        game, state = table.game, table.state
        for _ in random_moves(table):
            for order in kind.standing_orders:
                if order.kind == game.asked(state).kind:
                    twin = game.scrambled(state, Onlooker.SPECTATOR, Chance(table.key, table.moves))
                    applies = game.order_applies(state, order)
                    assert game.order_applies(twin, order) == applies, label(table)
                    if applies:
                        assert order.action in game.legal_actions(state), label(table)
                        assert order.action in game.legal_actions(twin), label(table)
                        unused.discard(order)
        if not unused:
            break
    assert not unused


def test_the_open_view_shows_hidden_cards(kind):
    for table, _ in positions(kind, each_game=1):
        game, state = table.game, table.state
        twin = game.scrambled(state, Onlooker.SPECTATOR, Chance(b""))
        if game.view(state, Onlooker.ALL_OPEN) != game.view(twin, Onlooker.ALL_OPEN):
            return
    pytest.fail("the open view never showed a hidden hand")


class Hint(Event, frozen=True):
    def apply(self, state):
        pass


def a_hidden_bit(game, state):
    """One bit of the hidden cards: about the least that a leak can give away."""
    return hash(tuple(encode(game.view(state, Onlooker.ALL_OPEN)))) % 2


@pytest.mark.parametrize("check", [check_moves, check_whole_games])
def test_a_leak_planted_in_the_view_is_caught(kind, check, monkeypatch):
    view = kind.view

    def leaky(game, state, viewer):
        honest = view(game, state, viewer)
        return honest if viewer is Onlooker.ALL_OPEN else (honest, a_hidden_bit(game, state))

    monkeypatch.setattr(kind, "view", leaky)
    with pytest.raises(Leak, match="in the view"):
        check(kind)


def test_a_leak_planted_in_the_order_of_a_prompt_is_caught(kind, monkeypatch):
    known_actions(kind)
    legal_actions = kind.legal_actions

    def leaky(game, state):
        return list(legal_actions(game, state))[:: 1 if a_hidden_bit(game, state) else -1]

    monkeypatch.setattr(kind, "legal_actions", leaky)
    with pytest.raises(Leak, match="in the prompt"):
        check_moves(kind)


def test_a_leak_planted_in_an_error_is_caught(kind, monkeypatch):
    admit = kind.admit

    def leaky(game, state, action):
        try:
            return admit(game, state, action)
        except IllegalAction as refusal:
            raise IllegalAction(f"{refusal}{'.' * a_hidden_bit(game, state)}") from None

    monkeypatch.setattr(kind, "admit", leaky)
    with pytest.raises(Leak, match="in the errors"):
        check_moves(kind)


def test_an_event_that_happens_only_for_some_hidden_cards_is_caught(kind, monkeypatch):
    decide = kind.decide

    def leaky(game, play, action):
        if a_hidden_bit(game, play.state):
            play.emit(Hint())
        decide(game, play, action)

    monkeypatch.setattr(kind, "decide", leaky)
    with pytest.raises(Leak, match="in the course of play"):
        check_moves(kind)


def test_events_that_are_not_redacted_are_caught(kind, monkeypatch):
    monkeypatch.setattr(secrecy, "secrets_of", lambda event_type: {})
    with pytest.raises(Leak, match="in the events"):
        check_deals(kind)
