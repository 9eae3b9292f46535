"""What a sensible casual player does."""

import pytest

from bots.bambam import BambamTactics
from bots.situation import situation_of
from games.bambam.actions import Collect, Cook, Discard, EndTurn, Pass, PlaceGuguk, Serve, UseItem
from tests.games.bambam.kitchen import bambam

WEAK, STRONG = "M1 P2 C3", "M5 P5 C1"
SMALL_RECIPES = ["MPC", "UUM", "CCU", "MUC", "PUC"]


def choice(game):
    return BambamTactics(game.game).greedy(situation_of(game.game, game.state, list))


def test_it_picks_towards_the_richest_recipe_in_reach():
    assert choice(bambam(["M1 M2 M3 U1", ""], recipes=["MMMUU"])) == Collect("row", "U3")


def test_it_prefers_a_value_that_it_holds():
    game = bambam(["M2 M2 M3 U1", ""], recipes=["MMMUU"], row="U6 U2 C1 C1 C1")
    assert choice(game) == Collect("row", "U2")


def test_it_discards_what_no_near_recipe_needs():
    game = bambam(
        ["M1 M2 M3 U1 U2", ""], recipes=["MMMUU", "UUM", "MPU", "MUC", "MMPU"], deck="C1 C1"
    )
    assert choice(game.take(0, "deck", "deck")) == Discard("C1")


def test_it_cooks_the_richest_recipe_counting_mr_guguk():
    game = bambam(["M1 M2 P1 C1 U1 U2", ""], recipes=["UUM", *SMALL_RECIPES[::2], "MUC"], guguk=1)
    assert choice(game) == Cook(game.id_of("MPC"))


def test_it_waits_for_a_richer_recipe_except_on_its_last_turn():
    game = bambam(["M1 P1 C1 M2", ""], recipes=["MPC", "MMPUC"])
    assert isinstance(choice(game), Collect)
    game.state.ending = "fourth_recipe"
    assert choice(game) == Cook(game.id_of("MPC"))


def test_it_serves_its_best_dish_and_keeps_its_items():
    game = bambam(["M1 M4 P4 P6 C2", ""], items=["pecorino_romano"])
    assert choice(game.act(0, Cook(game.id_of("MPC")))) == Serve(("C2", "M4", "P4"))


def test_it_challenges_with_a_fair_dish():
    assert choice(bambam([WEAK, STRONG]).cook(0, "MPC")) == Serve(("C1", "M5", "P5"))


@pytest.mark.parametrize(("seen", "answer"), [("M6 P6 C6", Pass), (WEAK, Serve)])
def test_as_turtul_it_spends_an_item_only_on_a_challenge_that_it_wins(seen, answer):
    game = bambam([seen, "P5 C1"], items=["", "wagyu"], characters=[None, "turtul"])
    assert isinstance(choice(game.cook(0, "MPC")), answer)


@pytest.mark.parametrize(
    ("rival", "answer"), [("M6 P6 C1", UseItem("condiment")), ("M6 P6 C6", Pass()), (WEAK, Pass())]
)
def test_it_adds_a_condiment_only_to_turn_a_loss_into_a_win(rival, answer):
    game = bambam([rival, STRONG], items=["", "condiment"]).cook(0, "MPC").challenge(1).passes(1)
    assert choice(game) == answer


@pytest.mark.parametrize(("own", "answer"), [(WEAK, UseItem("cloche", 1)), ("M6 P6 C6", Pass())])
def test_it_cloches_a_challenger_only_when_its_own_dish_is_weak(own, answer):
    assert choice(bambam([own, STRONG], items=["cloche"]).cook(0, "MPC").challenge(1)) == answer


def test_it_robs_the_leader_with_a_tote_bag():
    game = bambam(["", "", ""], items=["tote_bag", "cctv", "cctv"], claimed=["", "", "MPU"])
    assert choice(game) == UseItem("tote_bag", 2)


@pytest.mark.parametrize(("theft", "answer"), [("tote_bag", UseItem("cctv")), ("tongs", Pass())])
def test_it_spends_a_cctv_to_save_an_item_but_not_a_card(theft, answer):
    assert choice(bambam(["", "M1"], items=[theft, "cctv wagyu"]).use(0, theft, on=1)) == answer


def test_it_uses_a_gift_card_only_with_room_for_the_cards():
    assert choice(bambam(["M1", ""], items=["gift_card"])) == UseItem("gift_card")
    assert isinstance(choice(bambam(["M1 " * 5, ""], items=["gift_card"])), Collect)


def test_it_keeps_other_items_for_their_points():
    game = bambam(["", "M1"], items=["spatula tongs cook_book"]).take(0, "deck", "deck")
    assert choice(game) == EndTurn()


def test_as_mr_fox_it_moves_mr_guguk_onto_its_recipe_and_never_off():
    assert choice(bambam([WEAK, ""], characters=["mr_fox"], guguk=1).cook(0, "MPC")) == PlaceGuguk(
        0
    )
    assert choice(bambam([WEAK, ""], characters=["mr_fox"], guguk=0).cook(0, "MPC")) == Pass()


def test_it_places_mr_guguk_on_the_recipe_that_it_is_nearest_to():
    game = bambam([WEAK + " U1 U1 M6", ""], recipes=SMALL_RECIPES, guguk=0, recipes_left=0)
    assert choice(game.cook(0, "MPC", WEAK).passes(1)) == PlaceGuguk(1)
