"""The faces of the cards, as typed into a file, and what makes a set unplayable."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from games.bambam.cards import (
    CINDY_RECIPES,
    LETTERS,
    ROW_SIZE,
    STARTING_HAND,
    STARTING_ITEMS,
    VALUES,
    Card,
    Ingredient,
    Item,
)
from games.shapes import CardFault, CardSet

MAX_SEATS = 6

Copies: TypeAlias = Annotated[int, Meta(ge=0, le=12)]


class RecipeCard(Struct, frozen=True, forbid_unknown_fields=True):
    """A recipe: what it takes, what it scores, and how many cards its losers draw."""

    name: Annotated[str, Meta(min_length=1, max_length=60)]
    ingredients: Annotated[tuple[Ingredient, ...], Meta(min_length=2, max_length=5)]
    points: Annotated[int, Meta(ge=1, le=99)]
    losers_draw: Annotated[int, Meta(ge=0, le=6)]


class BambamCards(CardSet, frozen=True, kw_only=True):
    """The ingredient, item and recipe cards of one edition."""

    ingredients: Annotated[
        dict[Ingredient, Annotated[tuple[Copies, ...], Meta(min_length=6, max_length=6)]],
        Meta(description="For each type, how many cards have the values 1 to 6."),
    ]
    items: Annotated[dict[Item, Copies], Meta(description="How many there are of each item.")]
    recipes: Annotated[tuple[RecipeCard, ...], Meta(max_length=120)]

    # Both lists are sorted, so that the order of a file's keys never changes a shuffle.

    def ingredient_cards(self) -> list[Card]:
        return sorted(
            f"{LETTERS[ingredient]}{value}"
            for ingredient, copies in self.ingredients.items()
            for value, count in zip(VALUES, copies, strict=True)
            for _ in range(count)
        )

    def item_cards(self) -> list[Item]:
        return sorted(Counter(self.items).elements())


def card_faults(cards: BambamCards) -> Iterator[CardFault]:
    """A set must serve a full table with every module."""
    for key, count, least, purpose in (
        (
            "ingredients",
            len(cards.ingredient_cards()),
            ROW_SIZE + MAX_SEATS * STARTING_HAND + 1,
            f"the row, {MAX_SEATS} hands and a deck",
        ),
        ("items", len(cards.item_cards()), MAX_SEATS * STARTING_ITEMS, f"{MAX_SEATS} players"),
        ("recipes", len(cards.recipes), ROW_SIZE + CINDY_RECIPES + 1, "the row, Cindy and a deck"),
    ):
        if count < least:
            yield CardFault((key,), f"too few cards: {purpose} need {least}, and there are {count}")
    for index, recipe in enumerate(cards.recipes):
        for ingredient, needed in Counter(recipe.ingredients).items():
            count = sum(cards.ingredients.get(ingredient, ()))
            if count < needed:
                yield CardFault(
                    ("recipes", index, "ingredients"),
                    f"nobody can cook this: it needs {needed} {ingredient}; the set has {count}",
                )
