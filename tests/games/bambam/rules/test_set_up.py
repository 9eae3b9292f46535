"""The table at the start."""

from collections import Counter

import pytest

from games.bambam.actions import Draft
from games.bambam.options import MODULES
from tests.games.bambam.kitchen import dealt


def test_five_ingredients_and_five_recipes_lie_face_up_and_each_hand_has_four_cards():
    view = dealt(3, modules=[]).view(0)
    assert (len(view.row), view.deck_size) == (5, 72 - 5 - 3 * 4)
    assert (sum(map(bool, view.recipe_row)), view.recipe_deck_size) == (5, 19)
    assert [seat.hand_size for seat in view.seats] == [4, 4, 4]


@pytest.mark.parametrize("mix", range(8))
def test_each_module_brings_its_own_part_and_no_other(mix):
    modules = [module for bit, module in enumerate(MODULES) if mix >> bit & 1]
    view = dealt(3, modules=modules).view(0)
    assert {bool(seat.character) for seat in view.seats} == {"characters" in modules}
    assert {seat.item_count for seat in view.seats} == {2 if "items" in modules else 0}
    assert view.item_deck_size == (18 if "items" in modules else 0)
    assert (view.guguk_slot, view.spare_guguks) == ((4, 7) if "guguk" in modules else (None, 0))


def test_the_default_is_all_three_modules():
    assert dealt().view(0).modules == ("characters", "items", "guguk")


def test_the_first_seat_has_the_first_turn():
    assert dealt(4, first_seat=2).asked == (2, "turn")


@pytest.mark.parametrize("modules", [["characters"], ["characters", "guguk"]])
def test_characters_differ_and_mr_fox_needs_mr_guguk(modules):
    casts = [dealt(6, seed, modules=modules).state.characters for seed in range(10)]
    assert all(len(set(cast)) == 6 for cast in casts)
    assert ("mr_fox" in Counter(sum(casts, ()))) == ("guguk" in modules)


def test_characters_are_drafted_in_reverse_turn_order():
    game = dealt(3, first_seat=1, character_choice="draft")
    assert len(game.actions) == 7
    game.act(0, Draft("turtul")).act(2, Draft("rangga"))
    game.refuses(Draft("turtul"), "Turtul is not among the characters left")
    game.act(1, Draft("bambam"))
    assert game.state.characters == ("turtul", "bambam", "rangga")
    assert game.asked == (1, "turn")


def test_there_is_no_draft_without_characters():
    assert dealt(first_seat=0, modules=[], character_choice="draft").asked == (0, "turn")
