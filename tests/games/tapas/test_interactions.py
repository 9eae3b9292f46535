"""What the review counts between two seats."""

import pytest

from games.shapes import Interaction
from games.tapas.actions import ACCEPT, DECLINE, Answer, Approach, Offer
from tests.games.tapas.position import playing, position

OFFER, ANSWER = Offer(("egg",)), Answer(("ham",))


def by(game, *actions):
    found = []
    for action in actions:
        before = game.state.copy()
        found += game.game.interactions(before, game.play(action))
    return found


@pytest.mark.parametrize(
    ("actions", "ending"),
    [
        ((ANSWER, ACCEPT), Interaction("trade", 0, 2)),
        ((DECLINE,), Interaction("trade_declined", 2, 0)),
        ((ANSWER, DECLINE), Interaction("trade_declined", 0, 2)),
    ],
)
def test_an_offer_ends_in_a_trade_or_a_no(actions, ending):
    found = by(position(seats=3), Approach(2), OFFER, *actions)
    assert found == [Interaction("trade_offered", 0, 2), ending]


def test_backing_out_before_an_offer_is_nothing():
    assert by(position(), Approach(1), DECLINE) == []


@pytest.mark.parametrize(
    ("card", "kind"),
    [("ingredient_thief", "theft"), ("order_exchange", "swap"), ("rotten_bread", "rot")],
)
def test_a_lucky_card_counts_against_its_target(card, kind):
    game = playing(card, tapas=["bread", "bread ham"])
    assert by(game, game.legal()[0]) == [Interaction(kind, 0, 1)]
