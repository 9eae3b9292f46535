"""The stand-in cards, and sets that cannot be played."""

import pytest
from msgspec.structs import replace

from games.bambam import Bambam
from games.cards.library import stand_in
from tests.games.bambam.kitchen import Kitchen, rules

CARDS = stand_in(Bambam)


def faults(**changes):
    return [(fault.path, fault.cause) for fault in Bambam.card_faults(replace(CARDS, **changes))]


def test_the_stand_in_has_the_rulebooks_totals_and_says_what_it_is():
    counts = len(CARDS.ingredient_cards()), len(CARDS.recipes), len(CARDS.item_cards())
    assert (counts, CARDS.name) == ((72, 24, 24), "Stand-in")


@pytest.mark.parametrize(
    ("key", "too_few", "counts"),
    [
        (
            "ingredients",
            dict.fromkeys(CARDS.ingredients, (2, 1, 1, 1, 1, 1)),
            "30, and there are 28",
        ),
        ("items", {"tongs": 11}, "12, and there are 11"),
        ("recipes", CARDS.recipes[:8], "9, and there are 8"),
    ],
)
def test_too_few_cards_for_a_full_table_are_a_fault(key, too_few, counts):
    [(path, cause)] = faults(**{key: too_few})
    assert path == (key,)
    assert cause.endswith(counts)


def test_a_recipe_that_nobody_can_cook_is_a_fault():
    assert faults(ingredients=CARDS.ingredients | {"meat": (2, 0, 0, 0, 0, 0)}) == [
        (("recipes", 22, "ingredients"), "nobody can cook this: it needs 3 meat; the set has 2")
    ]


def test_the_smallest_set_that_passes_serves_a_full_table():
    ingredients = dict.fromkeys(CARDS.ingredients, (2, 1, 1, 1, 1, 1)) | {
        "meat": (9, 0, 0, 0, 0, 0)
    }
    cards = replace(CARDS, ingredients=ingredients, items={"tongs": 12}, recipes=CARDS.recipes[:9])
    view = Kitchen(rules(6, cards, modules=["characters", "items"])).deal().view(0)
    assert not list(Bambam.card_faults(cards))
    assert {(seat.hand_size, seat.item_count) for seat in view.seats} == {(4, 2)}
    assert (view.deck_size, view.recipe_deck_size) == (1, 1)


def test_the_order_of_a_files_keys_does_not_change_the_deal():
    backwards = replace(
        CARDS,
        ingredients=dict(reversed(CARDS.ingredients.items())),
        items=dict(reversed(CARDS.items.items())),
    )
    assert Kitchen(rules(cards=backwards)).deal().events == Kitchen(rules()).deal().events
