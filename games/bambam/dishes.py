"""Which dishes some cards can make. A recipe's `needs` are its types as sorted letters: "CMP"."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, combinations, product

from games.bambam.cards import ANY_TYPE, FOOD_ITEMS, TYPE_OF, Card, Dish


def larder(hand: Sequence[Card], items: Sequence[str]) -> str:
    """The types of a seat's food, one letter for each card. A recipe depends on nothing else."""
    types = "".join(hand)[::2]
    for item in items:
        if item in FOOD_ITEMS:
            types += FOOD_ITEMS[item]
    return types


def lacking(types: str, needs: str) -> str:
    """The needs that no card of their own type meets."""
    for letter in types:
        needs = needs.replace(letter, "", 1)
    return needs


@lru_cache(maxsize=1 << 15)
def can_make(types: str, needs: str) -> bool:
    return len(lacking(types, needs)) <= types.count(ANY_TYPE)


def matches(dish: Dish, needs: str) -> bool:
    return len(dish) == len(needs) and can_make("".join(TYPE_OF[food] for food in dish), needs)


def dishes(hand: Sequence[Card], items: Iterable[str], needs: str) -> list[Dish]:
    """Every different dish for the recipe, its cards sorted. The first spends the fewest items."""
    of_type: dict[str, list[str]] = {letter: [] for letter in needs + ANY_TYPE}
    for food in chain(hand, items):
        if (letter := TYPE_OF.get(food)) in of_type:
            of_type[letter].append(food)
    found = []
    for types in _ways_to_meet(needs, len(of_type[ANY_TYPE])):
        choices = [dict.fromkeys(combinations(of_type[letter], count)) for letter, count in types]
        found += [tuple(sorted(sum(parts, ()))) for parts in product(*choices)]
    return found


@lru_cache(maxsize=1024)
def _ways_to_meet(needs: str, wild: int) -> list[list[tuple[str, int]]]:
    """How many of each type a dish may hold, when up to `wild` cards stand for any type."""
    ways = dict.fromkeys(
        "".join(kept).ljust(len(needs), ANY_TYPE)
        for used in range(min(wild, len(needs)) + 1)
        for kept in combinations(needs, len(needs) - used)
    )
    return [[(letter, way.count(letter)) for letter in dict.fromkeys(way)] for way in ways]
