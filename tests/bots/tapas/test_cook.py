"""How the greedy bot plays its own turn and aims its lucky cards."""

from random import Random

import pytest

from bots.roster import choose
from games.tapas.actions import DRAW_LUCKY, Discard, Move, Place, Rot, Serve, Steal, Swap
from tests.games.tapas.position import CUSTOMERS, cards, dealt, playing, position, tapa

FUSSIEST = "pork+fish+shellfish+egg+lactose"


def greedy(game):
    return choose("greedy", game.situation(), Random(0))


def test_it_completes_a_tapa_for_a_customer_and_serves_it():
    game = position(["bread ham onion"], ["bread tomato, casserole"], ["egg", "gluten"])
    assert greedy(game) == Place("ham", tapa("bread tomato"))
    assert greedy(game.do(greedy(game))) == Serve(tapa("bread ham tomato"), CUSTOMERS.index("egg"))


def test_it_builds_what_the_row_can_eat():
    tapas = ["bread tomato, casserole tomato"]
    assert greedy(position(["ham cheese"], tapas, ["gluten"])).card == "cheese"
    assert greedy(position(["ham cheese"], tapas, ["lactose"])).card == "ham"


def test_it_serves_the_customer_whom_its_other_tapa_cannot_feed():
    game = position(tapas=["bread anchovy pepper, bread ham"], row=["egg", "pork"])
    assert greedy(game).customer == CUSTOMERS.index("pork")


def test_it_moves_a_topping_from_a_useless_tapa_to_finish_a_wanted_one():
    game = position(["egg"], ["bread tomato, casserole potato"], [FUSSIEST], waiting=[])
    assert greedy(game) == Move("tomato", tapa("bread tomato"), tapa("casserole potato"))


def test_it_discards_a_hand_that_it_cannot_use():
    assert greedy(position(["egg ham pepper"])) == Discard(cards("egg ham pepper"))


def test_it_starts_a_long_shot_when_only_that_can_end_the_game():
    clutter = ", ".join(["bread ham"] * 6 + ["casserole cheese"] * 4)
    game = position(["casserole egg prawn"], [clutter], [FUSSIEST], waiting=[])
    assert greedy(game) == Place("casserole", ())


def test_it_takes_a_lucky_card():
    four = "bread ham pepper tomato"
    assert greedy(position(tapas=[four]).serve(four, "egg")) == DRAW_LUCKY


@pytest.mark.parametrize("leader", [1, 2])
@pytest.mark.parametrize("card", ["rotten_bread", "order_exchange", "ingredient_thief"])
def test_it_aims_lucky_cards_at_the_leader(card, leader):
    game = playing(card, tapas=["bread", "bread ham", "bread ham"], seats=3)
    game.state.served[leader] = (10, 11)
    aim = greedy(game)
    assert isinstance(aim, Rot | Swap | Steal)
    assert aim.opponent == leader


def test_it_rots_the_tapa_that_is_worth_most():
    game = playing("rotten_bread", tapas=["", "bread, bread ham tomato, bread ham"])
    assert greedy(game) == Rot(1, tapa("bread ham tomato"))


def test_it_serves_nearly_every_customer_against_random_play():
    game, rng = dealt(), Random(0)
    while situation := game.situation():
        game.play(choose(["greedy", "random"][situation.seat], situation, rng))
    assert game.points()[0] >= 15
