"""How much a seat wants each card, for the recipes that it may cook."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from games.bambam.cards import GUGUK_POINTS, INGREDIENT_OF, Card, RecipeId
from games.bambam.dishes import lacking
from games.bambam.state import State

Goals: TypeAlias = tuple[tuple[str, int], ...]
"""The needs and the worth of each recipe on a seat's menu."""

# The part of a recipe's worth that a hand has, by the number of cards that it lacks.
_NEARNESS = (1.0, 0.68, 0.55, 0.36, 0.28, 0.18)
# Recipes other than the best one count a little, since somebody may take that one first.
_FALLBACK = 0.12
_PER_MATCH = 0.12
_PER_PIP = 0.015


def worth(state: State, recipe: RecipeId) -> int:
    slot = state.guguk_slot
    with_guguk = slot is not None and state.recipe_row[slot] == recipe
    return state.recipes[recipe].points + GUGUK_POINTS * with_guguk


def goals_of(state: State, seat: int) -> Goals:
    return tuple([(state.recipes[r].needs, worth(state, r)) for r in state.menu(seat)])


@lru_cache(maxsize=1 << 14)
def outlook(types: str, goals: Goals) -> float:
    """Roughly the points that a hand with these card types can expect to score."""
    hopes = [points * _nearness(types, needs) for needs, points in goals]
    return max(hopes, default=0.0) + _FALLBACK * sum(hopes)


@lru_cache(maxsize=1 << 14)
def after_taking(types: str, goals: Goals) -> dict[str, float]:
    """The outlook with one more card of each type."""
    return {letter: outlook("".join(sorted(types + letter)), goals) for letter in INGREDIENT_OF}


@lru_cache(maxsize=1 << 14)
def after_losing(types: str, goals: Goals) -> dict[str, float]:
    return {letter: outlook(types.replace(letter, "", 1), goals) for letter in set(types)}


def flavour(card: Card, values: str) -> float:
    """How much a card's number improves the tricks of a hand with these numbers."""
    return _PER_MATCH * values.count(card[1]) + _PER_PIP * int(card[1])


def types_and_values(hand: Sequence[Card]) -> tuple[str, str]:
    spelt = "".join(hand)
    return spelt[::2], spelt[1::2]


@lru_cache(maxsize=1 << 15)
def _nearness(types: str, needs: str) -> float:
    return _NEARNESS[len(lacking(types, needs))]
