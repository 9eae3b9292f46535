"""A card set's names in the current language."""

from contextlib import suppress

from games.cards.files import FaultyCards
from games.cards.library import stand_in
from games.cards.toml_text import folded
from games.cards.translations import (
    CardsT,
    longest_translation,
    reworded,
    texts_of,
    untranslated,
)
from games.protocol import AnyGame
from games.shapes import CardSet
from languages import Domain, current_language
from languages.caching import cached_by_language
from languages.language import normal_tag, tag_and_parents

STAND_IN_CONTEXT = "stand-in card set"  # untranslated: for translators.
"""A game's catalogue may translate its stand-in too, so that an operator's language has it."""


@cached_by_language(256)
def named(game: type[AnyGame], cards: CardsT) -> CardsT:
    """The set as a reader sees it. A text with no translation stays as it is."""
    found = translations_of(game, cards)
    shown: CardsT = reworded(untranslated(cards), lambda text: found.get(folded(text), text))
    return shown


def translations_of(game: type[AnyGame], cards: CardSet) -> dict[str, str]:
    """By each text's folded spelling. What `pt-BR` lacks comes from `pt`."""
    shipped = _as_stand_in(game, cards)
    tables = (shipped or cards).translations or {}
    by_tag = {normal_tag(tag): table for tag, table in tables.items()}
    found: dict[str, str] = {}
    for tag in reversed(tag_and_parents(current_language().tag)):
        found |= by_tag.get(tag, {})
    if shipped and isinstance(game.texts, Domain):
        for key, text in texts_of(cards).items():
            given = game.texts.pgettext(STAND_IN_CONTEXT, text)
            if given != text and len(given) <= longest_translation(cards, key):
                found[key] = given
    return found


def stand_in_texts_lacking(game: type[AnyGame], tag: str) -> list[str]:
    """The stand-in's texts that it does not give in that language by itself."""
    cards = stand_in(game)
    given = {normal_tag(own): table for own, table in (cards.translations or {}).items()}
    return [text for key, text in texts_of(cards).items() if key not in given.get(tag, ())]


def _as_stand_in(game: type[AnyGame], cards: CardSet) -> CardSet | None:
    """The stand-in with its translations, if these are its cards. Logs hold it without them."""
    # The file of an older version of the rules may not fit the newest.
    with suppress(FaultyCards):
        if cards in (shipped := stand_in(game), untranslated(shipped)):
            return shipped
    return None
