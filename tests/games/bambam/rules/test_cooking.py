"""A cooking, from its first dish to its consolations, and wrong dishes."""

import pytest

from games.bambam.actions import Collect, Cook, Pass, Serve
from games.bambam.events.cooking import DishSpoiled, Served
from games.bambam.events.supply import Drew
from tests.games.bambam.kitchen import bambam


def test_only_a_recipe_in_the_row_that_the_hand_can_make_is_offered():
    game = bambam(["M1 P1 C1 U1", ""], recipes=["MPC", "MMP"])
    assert [a for a in game.actions if isinstance(a, Cook)] == [Cook(game.id_of("MPC"))]
    game.refuses(Cook(game.id_of("MMP")), "cannot make the recipe, which is 2 meat and 1 potato")
    game.refuses(Cook(game.id_of("MPU")), "neither in the row nor one of your own")


def test_an_unchallenged_initiator_wins():
    assert bambam(["M1 P2 C3", "M6 P6 C6"]).cook(0, "MPC").passes(1).has_claimed(0, "MPC")


def test_a_recipe_and_its_dish_may_come_in_one_action():
    game = bambam(["M1 P2 C3", ""])
    assert game.act(0, Cook(game.id_of("MPC"), ("P2", "M1", "C3"))).asked == (1, "challenge")


def test_every_other_seat_is_asked_clockwise_able_or_not():
    game = bambam(["", "M1 P2 C3", "", "M6 P6 C6"]).idle(0).cook(1, "MPC")
    assert (game.asked, game.actions) == ((2, "challenge"), [Pass()])
    assert game.passes(2, 3).asked == (0, "challenge")


def test_dishes_stay_face_down_and_counts_stay_put_until_all_have_answered():
    game = bambam(["M1 P2 C3", "M6 P6", ""], items=["", "ingredients"])
    view = game.cook(0, "MPC").challenge(1).view(2)
    assert [event.dish for event in game.seen(2, Served)] == [None, None]
    assert [(dish.cards, dish.trick) for dish in view.cooking.dishes] == [(None, None)] * 2
    assert [(seat.hand_size, seat.item_count) for seat in view.seats[:2]] == [(3, 0), (2, 1)]


def test_the_better_trick_wins():
    assert bambam(["M6 P5 C4", "M1 P1 C2"]).cook(0, "MPC").challenge(1).has_claimed(1, "MPC")


def test_a_tie_goes_to_the_initiator():
    assert bambam(["M4 P4 C1", "M4 P4 C6"]).cook(0, "MPC").challenge(1).winner() == 0


def test_a_tie_between_challengers_goes_clockwise_from_the_initiator():
    game = bambam(["M4 P4 C1", "M1 P2 C3", "M4 P4 C1"]).idle(0)
    assert game.cook(1, "MPC").challenge(2).challenge(0, "M4 P4 C1").winner() == 2


def test_every_cooked_card_is_discarded():
    game = bambam(["M1 P1 C1 U6", "M2 P2"], items=["", "pecorino_romano"], item_deck="cctv")
    game.cook(0, "MPC").challenge(1).passes(1)
    assert sorted(game.state.discards) == ["C1", "M1", "M2", "P1", "P2"]
    assert game.state.used_items == ["pecorino_romano"]


def test_each_loser_draws_the_recipes_number_and_an_item_clockwise_from_the_initiator():
    game = bambam(
        ["M1 M1 P1 U2", "M6 M6 P6 U6", "M2 M2 P2 U1", ""],
        recipes=["MMPU"],
        deck="C1 C2 C3 C4 C5",
        item_deck="tongs cctv cloche",
    )
    game.cook(0, "MMPU").challenge(1).challenge(2).passes(3)
    assert [game.hand(seat) for seat in range(4)] == ["C1 C2", "", "C3 C4", ""]
    assert [game.items(seat) for seat in range(4)] == ["tongs", "", "cctv", ""]
    assert [event.cards for event in game.seen(0, Drew)] == [("C1", "C2"), None]


def test_the_recipes_own_slot_refills():
    game = bambam(["M1 P1 C1", ""], recipes=["MMP", "PPC", "MPC"])
    row, top = game.state.recipe_row.copy(), game.state.recipe_deck[-1]
    assert game.cook(0, "MPC").passes(1).state.recipe_row == [*row[:2], top, *row[3:]]


def test_a_challenge_costs_no_turn():
    assert bambam(["M1 P2 C3", "M6 P6 C6"]).cook(0, "MPC").challenge(1).asked == (1, "turn")


@pytest.mark.parametrize("wrong_dish", ["casual", "competitive"])
@pytest.mark.parametrize("dish", [("M1", "P1", "U1"), ("M1", "P1"), ("M1", "P1", "C1", "U1"), ()])
def test_a_seat_that_could_make_a_right_dish_may_fix_a_wrong_one(wrong_dish, dish):
    game = bambam(["M1 P1 C1 U1", "M1 P1 C1 U1"], wrong_dish=wrong_dish)
    game.act(0, Cook(game.id_of("MPC"))).refuses(Serve(dish), "must match the recipe")
    game.serve(0).refuses(Serve(dish), "must match the recipe")


def test_casual_rules_refuse_a_dish_that_cannot_be_fixed():
    game = bambam(["M1 P1 C1", "M1 P1 U1"]).cook(0, "MPC")
    game.refuses(Serve(("M1", "P1", "U1")), "your cards cannot make the recipe")


def test_competitive_rules_show_and_discard_a_challengers_wrong_dish():
    game = bambam(["M1 P1 C1", "M6 P6 U6", ""], item_deck="tongs", wrong_dish="competitive")
    assert game.cook(0, "MPC").actions == [Pass()]
    game.challenge(1, "M6 P6 U6").passes(2)
    assert game.seen(2, DishSpoiled) == [DishSpoiled(1, ("M6", "P6", "U6"))]
    assert (game.hand(1), game.items(1), game.winner()) == ("", "", 0)


def test_competitive_rules_spend_the_action_of_an_initiator_with_a_wrong_dish():
    game = bambam(["M6 P6 U6", "M1 P1 C1"], characters=["rangga"], wrong_dish="competitive")
    game.refuses(Cook(game.id_of("MPC")), "cannot make the recipe")
    game.act(0, Cook(game.id_of("MPC"), ("M6", "P6", "U6")))
    assert (game.hand(0), game.state.discards) == ("", ["M6", "P6", "U6"])
    assert (game.asked, game.state.recipe_row[0]) == ((1, "turn"), game.id_of("MPC"))


@pytest.mark.parametrize("wrong_dish", ["casual", "competitive"])
def test_a_dish_is_made_of_cards_that_the_seat_holds(wrong_dish):
    game = bambam(["M1 P1 C1", "M6 P6"], wrong_dish=wrong_dish).cook(0, "MPC")
    game.refuses(Serve(("M6", "M6", "truffle")), "you lack meat 6 and Truffle")


def test_a_named_recipe_must_be_cooked():
    game = bambam(["M1 P1 C1", ""])
    game.act(0, Cook(game.id_of("MPC")))
    game.refuses(Pass(), "serve a dish")
    game.refuses(Collect("deck"), "serve a dish")
