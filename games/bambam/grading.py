"""The trick that a dish forms."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from typing import Literal, TypeAlias, get_args

from games.bambam.cards import ANY_VALUE, VALUE_OF, VALUES, Dish

Trick: TypeAlias = Literal[
    "none",
    "one_pair",
    "two_pair",
    "three_of_a_kind",
    "full_house",
    "four_of_a_kind",
    "five_of_a_kind",
    "straight",
]
TRICKS: tuple[Trick, ...] = get_args(Trick)
NONE, ONE_PAIR, TWO_PAIR, THREE, FULL_HOUSE, FOUR, FIVE, STRAIGHT = range(len(TRICKS))

Grade: TypeAlias = tuple[int, ...]
"""The trick's place in `TRICKS`, then the numbers that break ties. Higher is better."""

_SHORTEST_STRAIGHT = 4
_CONDIMENT_VALUES = (5, 6)


def grade(dish: Dish, condiments: int = 0) -> Grade:
    """The best that the dish can be, with each luxury and Condiment at its best value."""
    return _best(tuple(sorted([VALUE_OF[food] for food in dish])), condiments)


@cache
def _best(values: tuple[int, ...], condiments: int) -> Grade:
    fixed = tuple(value for value in values if value != ANY_VALUE)
    return max(
        _trick(fixed + luxuries + added, may_run=len(values) >= _SHORTEST_STRAIGHT)
        for luxuries in combinations_with_replacement(VALUES, len(values) - len(fixed))
        # A Condiment that would spoil a straight is left out.
        for used in range(condiments + 1)
        for added in combinations_with_replacement(_CONDIMENT_VALUES, used)
    )


def _trick(values: tuple[int, ...], may_run: bool) -> Grade:
    groups = sorted(((count, value) for value, count in Counter(values).items()), reverse=True)
    most, value = groups[0]
    pair = max((other for count, other in groups[1:] if count >= 2), default=None)
    if most == 1:
        runs = may_run and value - min(values) == len(values) - 1
        return (STRAIGHT, value, len(values)) if runs else (NONE, value)
    if most == 2:
        return (TWO_PAIR, value, pair) if pair else (ONE_PAIR, value)
    if most == 3:
        return (FULL_HOUSE, value, pair) if pair else (THREE, value)
    return (FOUR if most == 4 else FIVE, value)
