"""Hands and tapas as tuples in a fixed order, so that equal ones compare equal."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias, TypeVar

from games.tapas.cards import BASES, BREAD

T = TypeVar("T")

Cards: TypeAlias = tuple[str, ...]
"""Ingredient ids, sorted."""
Tapa: TypeAlias = tuple[str, ...]
"""Ingredient ids: the base, then the toppings, sorted."""

HAND_SIZE = 3
NO_TAPA: Tapa = ()


def as_tapa(cards: Iterable[str]) -> Tapa:
    return tuple(sorted(cards, key=lambda card: (card not in BASES, card)))


@lru_cache(maxsize=4096)
def topped(tapa: Tapa, card: str) -> Tapa:
    return as_tapa((*tapa, card))


@lru_cache(maxsize=8192)
def joined(hand: Cards, cards: Cards) -> Cards:
    return tuple(sorted(hand + cards))


@lru_cache(maxsize=8192)
def without(pile: Cards, cards: Cards) -> Cards:
    """The hand or tapa less one copy of each of those cards."""
    rest = list(pile)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def replaced(items: tuple[T, ...], old: T, *new: T) -> tuple[T, ...]:
    """The items with the first `old` taken out, and anything `new` in its place."""
    place = items.index(old)
    return items[:place] + new + items[place + 1 :]


def selections(cards: Cards) -> list[Cards]:
    """Each different way to pick one or more of the cards, the smallest first."""
    sizes = range(1, len(cards) + 1)
    return list(dict.fromkeys(picked for size in sizes for picked in combinations(cards, size)))


@lru_cache(maxsize=4096)
def tradable(hand: Cards) -> Cards:
    return tuple(card for card in hand if card != BREAD)
