"""A card set's `translations`: which texts they may give, and what is wrong with them."""

from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from typing import Any, TypeVar

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from games.cards.shape import FREE_TEXT_KEYS
from games.cards.toml_text import folded
from games.shapes import CardFault, CardSet
from languages.language import normal_tag

CardsT = TypeVar("CardsT", bound=CardSet)

_LONGEST_TEXT, _LONGEST_NAME, _LONGEST_NOTE = 60, 80, 500


def untranslated(cards: CardsT) -> CardsT:
    return replace(cards, translations=UNSET)


def reworded(value: Any, reword: Callable[[str], str], key: object = None) -> Any:
    """The set, or a part of it, with each `name` and `note` passed through the function."""
    if isinstance(value, str):
        return reword(value) if key in FREE_TEXT_KEYS and value else value
    if isinstance(value, Struct):
        return replace(value, **reworded(asdict(value), reword))
    if isinstance(value, dict):
        return {name: reworded(item, reword, name) for name, item in value.items()}
    if type(value) in (tuple, list):
        return type(value)(reworded(item, reword) for item in value)
    return value


def texts_of(cards: CardSet) -> dict[str, str]:
    """Each text that players read, by its one spelling, which is its key in a translation."""
    texts: dict[str, str] = {}
    reworded(untranslated(cards), lambda text: texts.setdefault(folded(text), text))
    return {folded(text): text for text in cards.other_texts()} | texts


def longest_translation(cards: CardSet, key: str) -> int:
    own = {folded(cards.name): _LONGEST_NAME, folded(cards.note): _LONGEST_NOTE}
    return own.get(key, _LONGEST_TEXT)


def without_leftovers(cards: CardsT, copied: Collection[str]) -> CardsT:
    """Less the translations of `copied` texts that the set no longer has.

    A set starts as a copy of the stand-in, and to rename a card there should not be a fault.
    """
    if not cards.translations:
        return untranslated(cards)
    gone = set(copied) - texts_of(cards).keys()
    kept = {
        tag: {key: text for key, text in table.items() if key not in gone}
        for tag, table in cards.translations.items()
    }
    return replace(cards, translations={tag: kept[tag] for tag in kept if kept[tag]} or UNSET)


def translation_faults(cards: CardSet) -> Iterator[CardFault]:
    texts, seen = texts_of(cards), set()
    # A hint takes time, and a file may hold thousands of wrong keys.
    hints = iter(range(20))
    for written, table in (cards.translations or {}).items():
        path, tag = ("translations", written), normal_tag(written)
        if tag is None:
            yield CardFault(path, "this is not a language's tag, such as es or pt-BR")
        elif tag in seen:
            yield CardFault(path, f"the language {tag} is given twice")
        seen.add(tag)
        for key, text in table.items():
            if key not in texts:
                close = get_close_matches(key[:60], texts, 1) if next(hints, -1) >= 0 else []
                hint = f"did you mean {texts[close[0]]!r}?" if close else "copy one as it stands"
                yield CardFault((*path, key), f"the set has no such name or note; {hint}")
            elif not 0 < len(text) <= (most := longest_translation(cards, key)):
                cause = f"this translation needs 1 to {most} characters, and has {len(text)}"
                yield CardFault((*path, key), cause)
