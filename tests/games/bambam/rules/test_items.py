"""Module B: each item, and the windows in which to react."""

import pytest

from games.bambam.actions import Collect, Cook, EndTurn, Pass, UseItem
from games.bambam.events.cooking import Revealed
from games.bambam.events.items import StoleCard, StoleItem
from tests.games.bambam.kitchen import bambam

WEAK, STRONG = "M1 P2 C3", "M5 P5 C1"


def test_items_are_used_before_or_after_the_action_any_number_at_no_cost():
    game = bambam(items=["spatula spatula gift_card"]).use(0, "spatula").use(0, "gift_card")
    game.take(0, "deck").refuses(UseItem("spatula"), "second pick")
    assert game.take(0, "deck").actions == [EndTurn(), UseItem("spatula")]
    game.refuses(Collect("deck"), "you have had this turn's action")
    assert game.use(0, "spatula").asked == (1, "turn")
    assert game.state.used_items == ["spatula", "gift_card", "spatula"]


def test_a_seat_with_any_item_ends_its_turn_explicitly():
    game = bambam(items=["cctv"]).take(0, "deck", "deck")
    assert (game.asked, game.actions) == ((0, "end_turn"), [EndTurn()])


def test_a_turns_items_cannot_be_used_in_a_cooking():
    game = bambam([WEAK, ""], items=["", "gift_card"]).cook(0, "MPC")
    game.refuses(UseItem("gift_card"), "challenge, or pass")
    game.passes(1).refuses(UseItem("gift_card"), "only a Cloche")


def test_a_spatula_replaces_the_row():
    game = bambam(items=["spatula"], row="M1 M2 M3 M4 M5", deck="C1 C2 C3 C4 C5").use(0, "spatula")
    assert game.state.row == ["C1", "C2", "C3", "C4", "C5"]
    assert game.state.discards == ["M1", "M2", "M3", "M4", "M5"]


def test_a_cook_book_takes_the_top_recipe_in_private_ready_to_cook():
    game = bambam(["M1 P1 U1", ""], items=["cook_book"], recipes_left=5)
    game.state.recipe_deck.reverse()
    game.use(0, "cook_book")
    assert Cook(game.id_of("MPU")) in game.actions
    assert game.view(1).seats[0].private_recipes is None


def test_a_cook_book_needs_a_recipe_deck():
    bambam(items=["cook_book"], recipes_left=0).refuses(UseItem("cook_book"), "deck is empty")


def test_a_gift_card_draws_three():
    assert bambam(items=["gift_card"], deck="C1 C2 C3 C4").use(0, "gift_card").hand(0) == "C1 C2 C3"


def test_tongs_steal_an_ingredient_card_at_random():
    games = [bambam(["", "M1 P2"], items=["tongs"], seed=seed) for seed in range(8)]
    outcomes = {(game.use(0, "tongs", on=1).hand(0), game.hand(1)) for game in games}
    assert outcomes == {("M1", "P2"), ("P2", "M1")}


def test_a_tote_bag_steals_an_item_at_random():
    games = [bambam(items=["tote_bag", "cloche wagyu"], seed=seed) for seed in range(8)]
    outcomes = {(g.use(0, "tote_bag", on=1).passes(1).items(0), g.items(1)) for g in games}
    assert outcomes == {("cloche", "wagyu"), ("wagyu", "cloche")}


def test_only_thief_and_victim_learn_which_card_moved():
    game = bambam(["", "M1", ""], items=["tongs tote_bag", "wagyu"])
    game.use(0, "tote_bag", on=1).passes(1).use(0, "tongs", on=1)
    assert [game.seen(seat, StoleItem)[0].item for seat in range(3)] == ["wagyu", "wagyu", None]
    assert [game.seen(seat, StoleCard)[0].card for seat in range(3)] == ["M1", "M1", None]


@pytest.mark.parametrize("item", ["tongs", "tote_bag"])
@pytest.mark.parametrize("target", [None, 0, 1, 2])
def test_a_theft_needs_another_seat_with_such_a_card(item, target):
    game = bambam(["M1", ""], items=["tongs tote_bag"])
    game.refuses(UseItem(item, target), "must be another seat that holds")


def test_a_victim_with_any_item_is_asked_about_cctv_before_the_pick():
    game = bambam(["", "M1"], items=["tongs", "wagyu"]).use(0, "tongs", on=1)
    assert (game.asked, game.actions, game.hand(1)) == ((1, "cctv"), [Pass()], "M1")
    assert game.passes(1).asked == (0, "turn")


@pytest.mark.parametrize("item", ["tongs", "tote_bag"])
def test_a_cctv_cancels_a_theft_and_both_items_are_spent(item):
    game = bambam(["", "M1"], items=[item, "cctv wagyu"]).use(0, item, on=1).use(1, "cctv")
    assert (game.hand(1), game.items(1), game.items(0)) == ("M1", "wagyu", "")
    assert (game.asked, game.state.used_items) == ((0, "turn"), [item, "cctv"])


def test_a_tote_bag_may_steal_a_cctv_that_was_not_used():
    game = bambam(items=["tote_bag", "cctv"]).use(0, "tote_bag", on=1).passes(1)
    assert game.items(0) == "cctv"


def test_a_cloche_comes_after_every_challenge_and_before_the_reveal():
    game = bambam([WEAK, STRONG, ""], items=["cloche"]).cook(0, "MPC").challenge(1).passes(2)
    assert (game.asked, game.seen(0, Revealed)) == ((0, "cloche"), [])


def test_a_cloched_dish_returns_unseen_with_no_consolation():
    game = bambam([WEAK, STRONG], items=["cloche"], item_deck="tongs")
    game.cook(0, "MPC").challenge(1).use(0, "cloche", on=1)
    assert (game.winner(), game.hand(1), game.items(1)) == (0, "C1 M5 P5", "")
    assert [plate.seat for plate in game.seen(0, Revealed)[0].plates] == [0]


def test_anyone_may_cloche_a_lone_initiator_whose_action_is_then_spent():
    game = bambam([WEAK, ""], items=["", "cloche"], guguk=0)
    game.cook(0, "MPC").passes(1).use(1, "cloche", on=0)
    assert (game.state.recipe_row[0], game.state.guguk_slot) == (game.id_of("MPC"), 0)
    assert (game.hand(0), game.asked) == ("C3 M1 P2", (1, "turn"))


def test_a_challenger_wins_if_the_initiator_is_cloched():
    game = bambam([STRONG, WEAK], items=["", "cloche"]).cook(0, "MPC").challenge(1)
    assert game.use(1, "cloche", on=0).has_claimed(1, "MPC")


@pytest.mark.parametrize("target", [None, 0, 2])
def test_a_cloche_is_aimed_at_another_cook(target):
    game = bambam([WEAK, STRONG, ""], items=["cloche"]).cook(0, "MPC").challenge(1).passes(2)
    game.refuses(UseItem("cloche", target), "another seat that has a dish")


def test_the_cloche_window_asks_whoever_holds_any_item_and_could_have_a_target():
    game = bambam([WEAK, "", "", ""], items=["cloche", "wagyu", "", "cctv"])
    assert game.cook(0, "MPC").passes(1, 2, 3).view(0).waiting == (1, 3)


def test_an_item_inside_a_dish_still_counts_as_held_for_the_cloche_window():
    game = bambam([WEAK, "P1 C1"], items=["", "wagyu"]).cook(0, "MPC").challenge(1)
    assert game.asked == (1, "cloche")


def test_a_window_goes_round_until_all_pass_in_a_row():
    game = bambam([WEAK, WEAK, WEAK], items=["cctv", "cloche cctv", "cctv"])
    game.cook(0, "MPC").challenge(1).challenge(2).passes(0).use(1, "cloche", on=2)
    assert game.passes(2, 0).asked == (1, "cloche")
    assert game.passes(1).asked == (0, "condiment")


def test_a_condiment_comes_after_the_reveal_and_can_turn_the_result():
    game = bambam([STRONG, STRONG], items=["", "condiment"]).cook(0, "MPC").challenge(1).passes(1)
    assert game.view(1).cooking.dishes[0].cards == ("C1", "M5", "P5")
    assert game.use(1, "condiment").winner() == 1


def test_a_seat_that_passed_may_answer_a_condiment_with_its_own():
    game = bambam([STRONG, STRONG], items=["condiment", "condiment"])
    game.cook(0, "MPC").challenge(1).passes(0, 1).passes(0).use(1, "condiment")
    assert game.use(0, "condiment").winner() == 0


def test_the_condiment_window_asks_only_cooks():
    game = bambam([WEAK, STRONG, ""], items=["", "cctv", "condiment"])
    game.cook(0, "MPC").challenge(1).passes(2).passes(1, 2)
    assert (game.asked, game.view(0).waiting) == ((1, "condiment"), (1,))


def test_there_is_no_condiment_window_for_a_lone_dish():
    assert bambam([WEAK, ""], items=["condiment"]).cook(0, "MPC").passes(1).asked == (0, "end_turn")


@pytest.mark.parametrize("hand", ["P6 C6", "M6 C6", "M6 P6"])
def test_ingredients_is_a_six_of_any_type(hand):
    game = bambam([hand, ""], items=["ingredients"]).cook(0, "MPC").passes(1)
    assert game.view(1).last_cooking.dishes[0].label == "three of a kind, 6s"


@pytest.mark.parametrize(
    ("luxury", "others", "wrong"),
    [
        ("wagyu", "P2 U2 C2", "M2 U2 C2"),
        ("le_bonetto_potato", "M2 U2 C2", "M2 P2 C2"),
        ("truffle", "M2 P2 C2", "M2 P2 U2"),
        ("pecorino_romano", "M2 P2 U2", "P2 U2 C2"),
    ],
)
def test_a_luxury_has_one_type_and_any_value(luxury, others, wrong):
    game = bambam([others, ""], items=[luxury], recipes=["MPUC"]).cook(0, "MPUC").passes(1)
    assert game.view(1).last_cooking.dishes[0].label == "four of a kind, 2s"
    game = bambam([wrong, ""], items=[luxury], recipes=["MPUC"])
    game.refuses(Cook(game.id_of("MPUC")), "cannot make the recipe")


def test_an_empty_item_deck_is_remade_from_the_used_items():
    game = bambam([WEAK, STRONG], items=["spatula"]).use(0, "spatula").cook(0, "MPC").challenge(1)
    assert (game.items(0), game.state.used_items) == ("spatula", [])
