"""The stand-in card set, and what makes a set unplayable."""

from collections import Counter

import pytest
from msgspec.structs import replace

from games.cards.files import read_cards
from games.tapas import Tapas
from games.tapas.cards import Customer, Dish, Ingredient, LuckyCounts
from tests.games.tapas.position import CARDS


def faults(**changes):
    return {fault.path: fault.cause for fault in Tapas.card_faults(replace(CARDS, **changes))}


def test_the_stand_in_says_that_it_is_one_and_has_its_cards():
    assert "stand-in" in CARDS.name
    assert (len(CARDS.ingredient_deck()), len(CARDS.menu), len(CARDS.customers)) == (80, 14, 20)
    assert faults() == {}


def test_the_lucky_cards_are_the_nineteen_that_the_rulebook_lists():
    assert Counter(CARDS.lucky_deck()) == {
        "rotten_bread": 3,
        "rotten_tomato": 3,
        "rotten_cheese": 3,
        "rotten_onion": 3,
        "extra_turn": 2,
        "order_exchange": 2,
        "ingredient_thief": 3,
    }


@pytest.mark.parametrize(
    ("toppings", "place", "cause"),
    [
        (("ham", "caviar"), ("toppings", 1), "no ingredient has the id 'caviar'"),
        (("casserole",), ("toppings", 0), "is a base"),
        (("prawn",) * 6, ("toppings", 0), "needs 6 of 'prawn', and the deck has 5"),
        (("ham", "tomato"), (), "the same cards as 'Ham toast'"),
    ],
)
def test_a_dish_that_cannot_be_made_or_told_apart_is_a_fault(toppings, place, cause):
    found = faults(menu=(*CARDS.menu, Dish("New", "bread", toppings)))
    assert cause in found.pop(("menu", 14, *place))
    assert not found


def test_a_dish_needs_its_base_and_rotten_bread_needs_bread():
    found = faults(ingredients=CARDS.ingredients[1:])
    assert "no ingredient has the id 'bread'" in found["menu", 0, "base"]
    assert "make this 0" in found["lucky", "rotten_bread"]


def test_a_customer_who_can_eat_nothing_is_a_fault():
    found = faults(customers=(*CARDS.customers, Customer("New", ("gluten", "casserole"))))
    assert found == {("customers", 20): "this customer can eat nothing on the menu"}


def test_an_intolerance_to_nothing_in_the_deck_is_taken_for_a_typing_slip():
    found = faults(customers=(*CARDS.customers, Customer("New", ("egg", "glutten"))))
    assert found == {("customers", 20, "cannot_take", 1): "no ingredient is or contains 'glutten'"}


def test_an_ingredient_is_listed_once():
    found = faults(ingredients=(*CARDS.ingredients, Ingredient("egg", "egg", 1)))
    assert found == {("ingredients", 11, "id"): "'egg' is listed twice; keep one"}


def test_there_must_be_cards_enough_for_six_seats():
    few = tuple(replace(ingredient, count=2) for ingredient in CARDS.ingredients)
    assert (
        "there are 22, and 6 hands and the longest tapa need 23"
        in (faults(ingredients=few)["ingredients",])
    )
    assert "there are 5" in faults(customers=CARDS.customers[:5])["customers",]


def test_a_set_may_have_no_lucky_cards():
    assert faults(lucky=LuckyCounts()) == {}


def test_an_owner_without_the_expansion_leaves_the_lucky_cards_out():
    typed, _ = Tapas.stand_in_cards.read_bytes().split(b"[lucky]")
    assert read_cards(typed, "mine.toml").lucky_deck() == []
