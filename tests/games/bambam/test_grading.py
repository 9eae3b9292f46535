"""The tricks, their order, and what luxuries and Condiments make of them."""

from collections import Counter
from itertools import combinations_with_replacement, pairwise, product

import pytest

from games.bambam.grading import TRICKS, grade


def graded(dish):
    """A dish is written as its values. L is a luxury, I is Ingredients, + is a Condiment."""
    foods = [{"L": "wagyu", "I": "ingredients"}.get(c, f"M{c}") for c in dish if c != "+"]
    return grade(tuple(foods), dish.count("+"))


def trick(dish):
    rank, *numbers = graded(dish)
    return TRICKS[rank], *numbers


@pytest.mark.parametrize(
    ("size", "lowest_trick_first"),
    [
        (3, [120, 90, 0, 6, 0, 0, 0, 0]),
        (4, [288, 720, 90, 120, 0, 6, 0, 72]),
        (5, [480, 3600, 1800, 1200, 300, 150, 6, 240]),
    ],
)
def test_every_roll_of_values_gives_the_poker_dice_counts(size, lowest_trick_first):
    counts = Counter(trick("".join(values))[0] for values in product("123456", repeat=size))
    assert [counts[name] for name in TRICKS] == lowest_trick_first


def test_the_lowest_of_each_trick_beats_the_highest_of_the_next():
    ladder = [
        ("12345", "66666"),
        ("11111", "66665"),
        ("11112", "66655"),
        ("11122", "66654"),
        ("11123", "66554"),
        ("11223", "66543"),
        ("11234", "65431"),
    ]
    assert all(graded(higher) > graded(lower) for higher, lower in ladder)


@pytest.mark.parametrize(
    "best_first",
    [
        pytest.param("23456 3456 12345 2345 1234", id="straights: the top card, then the length"),
        pytest.param("44411 33366 33355", id="full houses: the triple, then the pair"),
        pytest.param("5511 4433 4422", id="two pair: the high pair, then the low"),
        pytest.param("331 226", id="pairs: their number"),
        pytest.param("126 345 124", id="no trick: the highest card"),
    ],
)
def test_numbers_part_equal_tricks(best_first):
    assert all(graded(a) > graded(b) for a, b in pairwise(best_first.split()))


@pytest.mark.parametrize(
    ("one", "other"),
    [("336", "331"), ("55226", "55221"), ("2226", "2221"), ("33336", "33331"), ("542", "521")],
)
def test_spare_cards_never_count(one, other):
    assert graded(one) == graded(other)


@pytest.mark.parametrize(
    ("dish", "expected"),
    [
        pytest.param("234", ("none", 4), id="three cards make no straight"),
        pytest.param("234+", ("none", 6), id="nor do three and a Condiment"),
        pytest.param("12346", ("none", 6), id="a straight uses every ingredient"),
        pytest.param("23455", ("one_pair", 5), id="so a spare card breaks it"),
        pytest.param("45612", ("none", 6), id="a straight does not wrap"),
        pytest.param("L235", ("straight", 5, 4), id="a luxury fills a gap"),
        pytest.param("L234", ("straight", 5, 4), id="a luxury takes the higher end"),
        pytest.param("L44", ("three_of_a_kind", 4), id="a luxury joins a pair"),
        pytest.param("LLL", ("three_of_a_kind", 6), id="luxuries alone are sixes"),
        pytest.param("L2255", ("full_house", 5, 2), id="a luxury joins the higher pair"),
        pytest.param("I61", ("one_pair", 6), id="Ingredients is a 6"),
        pytest.param("I55", ("one_pair", 5), id="and nothing else"),
        pytest.param("552+", ("three_of_a_kind", 5), id="a Condiment is a 5"),
        pytest.param("662+", ("three_of_a_kind", 6), id="or a 6"),
        pytest.param("442+", ("one_pair", 4), id="and nothing lower"),
        pytest.param("12345+", ("straight", 6, 6), id="a Condiment lengthens a straight"),
        pytest.param("12346+", ("straight", 6, 6), id="a Condiment fills its gap"),
        pytest.param("11234+", ("one_pair", 1), id="but does not excuse a spare card"),
        pytest.param("23456+", ("straight", 6, 5), id="a Condiment never spoils a straight"),
        pytest.param("55555+", ("five_of_a_kind", 5), id="six alike count as five"),
        pytest.param("33445+", ("two_pair", 5, 4), id="three pairs count as the best two"),
        pytest.param("44466+", ("full_house", 6, 4), id="two triples count as a full house"),
        pytest.param("22225+", ("four_of_a_kind", 2), id="four and a pair count as four"),
        pytest.param("561++", ("three_of_a_kind", 6), id="two Condiments both count"),
    ],
)
def test_a_dish_is_the_best_trick_inside_it(dish, expected):
    assert trick(dish) == expected


@pytest.mark.parametrize("size", [3, 4, 5])
def test_a_condiment_never_makes_a_dish_worse(size):
    for values in combinations_with_replacement("123456L", size):
        dish = "".join(values)
        assert graded(dish + "+") >= graded(dish)
