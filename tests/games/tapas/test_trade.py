"""The trade: a private exchange that both seats must agree to."""

import pytest

from games.secrecy import Onlooker
from games.tapas.actions import DECLINE, Approach, Offer
from tests.games.tapas.position import cards, position, refused

HANDS = ["casserole egg ham", "onion prawn tomato", "bread bread bread"]


def three_seats():
    return position(HANDS, seats=3)


@pytest.mark.parametrize(
    ("given", "taken", "hand"),
    [
        ("egg", "onion", "casserole ham onion"),
        ("egg ham", "onion prawn", "casserole onion prawn"),
        ("casserole egg ham", "onion prawn tomato", "onion prawn tomato"),
    ],
)
def test_one_to_three_cards_are_traded_for_as_many_and_that_is_the_turn(given, taken, hand):
    game = three_seats().offer(1, given).answer(taken).accept()
    assert game.state.hands[0] == cards(hand)
    assert set(given.split()) <= set(game.state.hands[1])
    assert game.asked() == (1, "turn")


def test_the_answer_has_as_many_cards_as_the_offer():
    with refused("as many cards as were offered: 2"):
        three_seats().offer(1, "egg ham").answer("onion")


def test_bread_is_never_offered_or_answered_with():
    with refused("bread is never traded"):
        position(["bread egg"]).offer(1, "bread")
    with refused("bread is never traded"):
        three_seats().offer(2, "egg").answer("bread")


def test_a_seat_that_holds_only_bread_cannot_open_a_trade():
    with refused("nothing to trade"):
        position(["bread bread"]).do(Approach(1))


def test_a_casserole_may_be_traded():
    game = three_seats().offer(1, "casserole").answer("onion").accept()
    assert "casserole" in game.state.hands[1]


def test_a_wish_binds_nobody():
    game = three_seats().offer(1, "egg", wish="prawn").answer("onion").accept()
    assert game.state.hands[0] == cards("casserole ham onion")


@pytest.mark.parametrize("wish", ["bread", "caviar"])
def test_a_wish_is_for_something_that_can_be_traded(wish):
    with refused("an ingredient other than bread"):
        three_seats().offer(1, "egg", wish)


@pytest.mark.parametrize(
    "talk",
    [
        lambda game: game.do(Approach(1)),
        lambda game: game.offer(1, "egg"),
        lambda game: game.offer(1, "egg").answer("onion"),
    ],
    ids=["withdrawn", "declined", "refused"],
)
def test_a_trade_that_falls_through_does_not_spend_the_turn(talk):
    game = talk(three_seats()).decline()
    assert game.asked() == (0, "turn")
    assert game.state.hands == [cards(hand) for hand in HANDS]


def test_each_opponent_gets_one_offer_a_turn():
    game = three_seats().offer(1, "egg").decline()
    assert game.legal(Approach) == [Approach(2)]
    with refused("one offer a turn"):
        game.do(Approach(1))
    assert game.idle(3).legal(Approach) == [Approach(1), Approach(2)]


@pytest.mark.parametrize("seat", [0, 3, -1])
def test_a_trade_is_with_an_opponent(seat):
    with refused("pick an opponent's seat: 1, 2"):
        three_seats().do(Approach(seat))


def test_an_offer_is_never_refused_because_of_what_the_other_seat_holds():
    game = three_seats().offer(2, "egg ham", wish="anchovy")
    assert (game.asked(), game.legal()) == ((2, "answer"), [DECLINE])


def test_a_seat_that_cannot_answer_looks_like_one_that_will_not():
    unable = position(["egg", "bread bread bread"]).offer(1, "egg").decline()
    unwilling = position(["egg", "ham ham ham"]).offer(1, "egg").decline()
    assert unable.history(0) == unwilling.history(0)


def test_only_the_two_seats_see_the_cards_and_the_wish():
    game = three_seats().offer(1, "egg", wish="prawn").answer("onion")
    told = ["Ana offers Ben egg, wishing for prawn.", "Ben answers with onion."]
    assert game.story(0) == game.story(1) == told
    for outsider in (2, Onlooker.SPECTATOR):
        trade = game.view(outsider).trade
        assert (trade.count, trade.offered, trade.wish, trade.answered) == (1, None, None, None)
        assert game.story(outsider) == ["Ana offers Ben a card.", "Ben answers with as many cards."]


def test_the_offer_is_a_step_of_its_own_so_that_prompts_stay_small():
    game = position(["egg ham pepper"], seats=6)
    assert len(game.legal(Approach)) == 5
    assert len(game.do(Approach(3)).legal(Offer)) == 7 * 11
