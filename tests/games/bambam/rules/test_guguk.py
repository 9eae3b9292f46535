"""Module C: Mr Guguk and Mr Fox."""

import pytest

from games.bambam.actions import Pass, PlaceGuguk
from tests.games.bambam.kitchen import bambam

HANDS = ["M1 P2 C3", "M6 P6 C6"]


def test_the_winner_takes_mr_guguk_and_places_the_next_on_any_recipe_after_the_refill():
    game = bambam(HANDS, guguk=0).cook(0, "MPC").challenge(1)
    assert (game.state.guguks, game.asked) == ([0, 1], (1, "place_guguk"))
    assert game.actions == [PlaceGuguk(slot) for slot in range(5)]
    game.place_guguk(1, 3)
    assert (game.state.guguk_slot, game.state.spare_guguks, game.asked) == (3, 6, (1, "turn"))


def test_mr_guguk_stays_when_another_recipe_is_won():
    game = bambam(HANDS, guguk=1).cook(0, "MPC").passes(1)
    assert (game.state.guguks, game.state.guguk_slot, game.asked) == ([0, 0], 1, (1, "turn"))


def test_mr_guguk_goes_only_on_a_slot_that_holds_a_recipe():
    game = bambam(HANDS, guguk=0, recipes_left=0).cook(0, "MPC").passes(1)
    game.refuses(PlaceGuguk(0), "holds a recipe")


def test_nobody_is_asked_when_no_recipe_is_left_for_him():
    game = bambam(HANDS, recipes=["MPC", None, None, None, None], guguk=0, recipes_left=0)
    assert game.cook(0, "MPC").passes(1).asked == (1, "turn")


def test_the_eighth_mr_guguk_is_the_last():
    game = bambam(HANDS, guguk=0)
    game.state.spare_guguks = 0
    game.cook(0, "MPC").passes(1)
    assert (game.state.guguks, game.state.guguk_slot, game.asked) == ([1, 0], None, (1, "turn"))


@pytest.mark.parametrize(("start", "end", "taken"), [(1, 0, 1), (0, 1, 0)])
def test_mr_fox_moves_him_onto_or_off_the_recipe_after_his_dish_and_before_challenges(
    start, end, taken
):
    game = bambam(HANDS, characters=["mr_fox"], guguk=start).cook(0, "MPC").place_guguk(0, end)
    assert game.passes(1).state.guguks[0] == taken


@pytest.mark.parametrize(("start", "ends"), [(0, [1]), (2, [1, 3]), (4, [3])])
def test_mr_fox_moves_him_one_slot_without_wrapping_or_not_at_all(start, ends):
    game = bambam(HANDS, characters=["mr_fox"], guguk=start).cook(0, "MPC")
    assert game.actions == [Pass(), *map(PlaceGuguk, ends)]
    game.refuses(PlaceGuguk(start), "exactly one slot")
    assert (game.passes(0).state.guguk_slot, game.asked) == (start, (1, "challenge"))


def test_mr_fox_does_not_move_him_onto_an_empty_slot():
    game = bambam(HANDS, characters=["mr_fox"], recipes=["MPC", None], guguk=0)
    assert game.cook(0, "MPC").asked == (1, "challenge")


def test_mr_fox_moves_him_only_when_he_initiates():
    game = bambam(HANDS, characters=[None, "mr_fox"], guguk=2).cook(0, "MPC").challenge(1)
    assert game.asked == (1, "turn")
