"""The lucky cards."""

import pytest

from games.tapas.actions import DRAW_LUCKY, Rot, Steal, Swap
from tests.games.tapas.position import (
    cards,
    dealt,
    playing,
    position,
    refused,
    spread,
    tapa,
)

FOUR = "bread ham pepper tomato"


def earning(**kwargs):
    return position(tapas=[FOUR, "bread tomato"], **kwargs).serve(FOUR, "egg")


def test_serving_a_tapa_of_four_cards_base_included_earns_a_lucky_card():
    game = earning(lucky="extra_turn rotten_onion").do(DRAW_LUCKY)
    assert (game.state.lucky, game.asked()) == (["extra_turn", None], (1, "turn"))


def test_serving_at_once_earns_one_too():
    game = position(["ham egg egg"], ["bread pepper tomato"]).place("ham", "bread pepper tomato")
    assert game.serve(FOUR, "egg").asked() == (0, "draw_lucky")
    assert len(game.state.hands[0]) == 3


def test_a_tapa_of_three_cards_earns_none():
    game = position(tapas=["bread ham tomato"]).serve("bread ham tomato", "egg")
    assert game.asked() == (1, "turn")


def test_the_seat_may_go_without():
    game = earning().decline()
    assert (game.state.lucky, game.asked()) == ([None, None], (1, "turn"))


def test_a_table_may_play_without_lucky_cards():
    assert dealt(lucky_cards=False).state.lucky_deck == ()
    assert earning(lucky_cards=False).asked() == (1, "turn")


def test_a_lucky_card_stays_hidden_until_it_is_played():
    game = earning(lucky="rotten_tomato").do(DRAW_LUCKY)
    assert game.view(0).seats[0].lucky.name == "Rotten tomato"
    assert (game.view(1).seats[0].has_lucky, game.view(1).seats[0].lucky) == (True, None)
    assert game.story(1)[-1] == "Ana draws a lucky card."


def test_it_is_played_at_the_start_of_the_next_turn_before_the_action_and_at_no_cost():
    game = earning(lucky="rotten_tomato").do(DRAW_LUCKY)
    assert game.state.tapas[1] == spread("bread tomato")
    game.idle()
    assert (game.state.tapas[1], game.state.lucky) == (spread("bread"), [None, None])
    assert game.asked() == (0, "turn")


def test_it_must_be_played():
    game = playing("rotten_bread", tapas=["", "bread"])
    with refused("must be played first"):
        game.decline()
    with refused("must be played first"):
        game.discard("egg")


@pytest.mark.parametrize(
    ("card", "tapas"),
    [
        ("rotten_bread", ["bread", "casserole egg"]),
        ("rotten_tomato", ["bread tomato", "bread ham"]),
        ("order_exchange", ["", "bread"]),
        ("order_exchange", ["bread", ""]),
        ("ingredient_thief", ["casserole prawn", "bread ham"]),
    ],
)
def test_with_no_possible_target_it_is_shown_and_discarded(card, tapas):
    game = playing(card, tapas=tapas)
    assert game.story(1)[-1].endswith("which has no target.")
    assert (game.view(1).lucky_played, game.asked()) == ((card,), (0, "turn"))
    assert game.state.tapas == [spread(own) for own in tapas]


def test_an_empty_lucky_deck_is_remade_from_the_played_cards():
    game = position(tapas=[FOUR], lucky="")
    game.state.lucky_played = ("extra_turn", "rotten_onion")
    state = game.serve(FOUR, "egg").do(DRAW_LUCKY).state
    assert sorted([state.lucky[0], *state.lucky_deck]) == ["extra_turn", "rotten_onion"]
    assert state.lucky_played == ()


def test_nothing_is_drawn_while_every_lucky_card_is_held():
    assert earning(lucky="").asked() == (1, "turn")


def test_rotten_bread_sends_one_opposing_tapa_on_bread_to_the_bottom():
    game = playing("rotten_bread", tapas=["bread", "bread ham, casserole", "bread"], seats=3)
    assert game.legal() == [Rot(1, tapa("bread ham")), Rot(2, tapa("bread"))]
    with refused("only a tapa on bread"):
        game.do(Rot(1, tapa("casserole")))
    game.do(Rot(1, tapa("bread ham")))
    assert game.state.tapas == [spread("bread"), spread("casserole"), spread("bread")]
    assert (sorted(game.state.deck[-2:]), game.asked()) == (["bread", "ham"], (0, "turn"))


@pytest.mark.parametrize("topping", ["tomato", "cheese", "onion"])
def test_a_rotten_topping_leaves_all_opponents_tapas_and_no_hand(topping):
    tapas = [f"bread {topping}", f"bread {topping}, casserole {topping}", f"casserole {topping}"]
    game = playing(f"rotten_{topping}", ["egg ham ham", topping], tapas, seats=3)
    assert game.state.tapas == [spread(tapas[0]), spread("bread, casserole"), spread("casserole")]
    assert (game.state.deck[-3:], game.state.hands[1]) == ((topping,) * 3, (topping,))


def test_extra_turn_gives_one_more_turn_right_after_this_one():
    game = playing("extra_turn")
    assert [game.idle().asked() for _ in range(3)] == [(0, "turn"), (1, "turn"), (0, "turn")]


def test_an_extra_turn_is_the_next_turn_for_a_card_drawn_just_before_it():
    game = playing("extra_turn", tapas=[FOUR, "bread"], lucky="extra_turn rotten_bread")
    assert game.serve(FOUR, "egg").do(DRAW_LUCKY).asked() == (0, "rot")


def test_an_extra_turn_does_not_bring_the_twentieth_round_nearer():
    game = playing("extra_turn")
    assert game.view(0).idle_turns_left == game.idle().view(0).idle_turns_left


def test_exchange_of_an_order_swaps_two_tapas_complete_or_not():
    game = playing("order_exchange", tapas=["casserole", "bread, bread ham tomato"])
    assert len(game.legal(Swap)) == 2
    game.do(Swap(tapa("casserole"), 1, tapa("bread ham tomato")))
    assert game.state.tapas == [spread("bread ham tomato"), spread("bread, casserole")]
    assert game.serve("bread ham tomato", "egg").points() == [1, 0]


def test_the_thief_moves_an_opposing_topping_to_your_tapa_and_leaves_your_hand_alone():
    game = playing("ingredient_thief", ["egg egg onion"], ["bread tomato", "casserole egg ham"])
    game.do(Steal("ham", 1, tapa("casserole egg ham"), tapa("bread tomato")))
    assert game.state.tapas == [spread("bread ham tomato"), spread("casserole egg")]
    assert (game.state.hands[0], game.asked()) == (cards("egg egg onion"), (0, "turn"))


@pytest.mark.parametrize(
    ("card", "rule"), [("casserole", "only a topping"), ("egg", "could not become anything")]
)
def test_the_thief_takes_no_base_and_nothing_that_does_not_fit(card, rule):
    game = playing("ingredient_thief", tapas=["bread tomato", "casserole egg ham"])
    with refused(rule):
        game.do(Steal(card, 1, tapa("casserole egg ham"), tapa("bread tomato")))
