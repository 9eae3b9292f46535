"""Numbers, lists and libraries' words, as the current language writes them."""

import re
from collections.abc import Iterable
from typing import Literal

from languages.language import current_language

# Spanish changes "y" before the sound i, and "o" before the sound o. Babel does not.
_SPANISH_JOINS = {
    "and": (" y ", " e ", re.compile(r"h?[ií](?![aeoáéó])", re.IGNORECASE)),
    "or": (" o ", " u ", re.compile(r"h?[oó]|8", re.IGNORECASE)),
}


def number(value: float) -> str:
    """With its thousands marked: 10,000 or 10.000."""
    language = current_language()
    if language.is_english:
        return f"{value:,}"
    from babel.numbers import format_decimal

    return format_decimal(value, locale=language.locale)


def listed(words: Iterable[str], joined_by: Literal["and", "or"] = "and") -> str:
    """Such as "bread, oil and salt"."""
    language, words = current_language(), list(words)
    if len(words) < 2:
        return "".join(words)
    if language.is_english:
        return f"{', '.join(words[:-1])} {joined_by} {words[-1]}"
    from babel.lists import format_list

    text = format_list(words, "standard" if joined_by == "and" else "or", language.locale)
    usual, changed, sound = _SPANISH_JOINS[joined_by]
    if language.locale.language == "es" and sound.match(words[-1]):
        return text.removesuffix(usual + words[-1]) + changed + words[-1]
    return text


def library_text(english: object, otherwise: str) -> str:
    """A library says what is wrong only in English. Other languages get `otherwise`."""
    return str(english) if current_language().is_english else otherwise
