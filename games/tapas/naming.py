"""What the things of one card set are called, in the language of its names."""

from collections.abc import Iterable, Mapping
from functools import reduce

from games.cards.toml_text import folded
from games.tapas.cards import TapasCards
from games.tapas.menu import tapa_of
from games.tapas.piles import Tapa
from games.tapas.texts import pgettext
from languages import listed


class Naming:
    """`words` translates the ids of ingredients, and of what they contain."""

    def __init__(self, cards: TapasCards, words: Mapping[str, str] | None = None) -> None:
        self.ingredients = {ingredient.id: ingredient.name for ingredient in cards.ingredients}
        self.dishes = {tapa_of(dish): dish.name for dish in cards.menu}
        self.customers = cards.customers
        self._words = words or {}

    def cards(self, cards: Iterable[str]) -> str:
        return listed([self.ingredients[card] for card in cards])

    def tapa(self, tapa: Tapa) -> str:
        return self.dishes.get(tapa) or " + ".join([self.ingredients[card] for card in tapa])

    def words(self, ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(self._words.get(id, id) for id in ids)

    def none_of(self, ids: Iterable[str]) -> str:
        """What follows "cannot take"."""
        return reduce(
            lambda first, second: pgettext(
                "cannot take", "{first} or {second}", first=first, second=second
            ),
            self.words(ids),
        )


def words_of(cards: TapasCards, translations: Mapping[str, str]) -> dict[str, str]:
    """An ingredient's id reads as the translation of its name."""
    keys = {word: word for word in cards.other_texts()}
    keys |= {ingredient.id: folded(ingredient.name) for ingredient in cards.ingredients}
    return {id: translations[key] for id, key in keys.items() if key in translations}
