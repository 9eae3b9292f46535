"""How the greedy bot trades."""

from random import Random

from bots.roster import choose
from games.tapas.actions import ACCEPT, DECLINE, Answer, Approach, Discard, Offer
from tests.games.tapas.position import position

ROW = ["egg", "pork"]


def greedy(game):
    return choose("greedy", game.situation(), Random(0))


def needy(theirs="bread anchovy", their_hand="egg egg tomato"):
    """Seat 0 lacks a tomato, and holds a pepper that would finish seat 2's tapa."""
    hands = ["egg pepper prawn", "egg onion onion", their_hand]
    deck = "egg pepper prawn " * 9
    return position(hands, ["casserole cheese", "", theirs], ROW, seats=3, deck=deck)


def test_two_bots_trade_when_both_gain():
    game = needy()
    for step in (Approach(2), Offer(("pepper",), "tomato"), Answer(("tomato",)), ACCEPT):
        assert greedy(game) == step
        game.do(step)


def test_it_makes_no_offer_that_nobody_could_use():
    assert isinstance(greedy(needy(theirs="")), Discard)


def test_after_a_no_it_lets_two_turns_pass_before_it_asks_again():
    game = needy().offer(2, "pepper").decline()
    for _ in range(3):
        assert isinstance(greedy(game), Discard)
        game.discard("egg pepper prawn").discard("egg onion onion").discard("egg egg tomato")
        game.state.hands = needy().state.hands
    assert greedy(game) == Approach(2)


def test_it_declines_an_offer_that_gains_it_nothing():
    assert greedy(needy().offer(2, "prawn")) == DECLINE


def test_it_refuses_an_answer_that_is_not_worth_its_turn():
    assert greedy(needy().offer(2, "pepper").answer("egg")) == DECLINE
