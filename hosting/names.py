"""What may stand as a name: any script, but nothing invisible that changes the text around it."""

import unicodedata
from collections.abc import Sequence

from events.refusals import Invalid
from languages import N_, _, ngettext

MAX_NAME = 80

# Persian, the Indic scripts and emoji are spelled with joiners, and flags with tags.
_SPELLING = {"\u200c", "\u200d", "\u180e", *map(chr, range(0xE0020, 0xE0080))}
_BLANKS = {"\u115f", "\u1160", "\u2800", "\u3164", "\uffa0"}
_REFUSED = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_A_NAME = N_("a name")


class InvalidName(Invalid):
    """That cannot be a name."""


def clean_name(text: str, what: str = _A_NAME, longest: int = MAX_NAME) -> str:
    """The name in its composed form, without spaces around it. `what` is a marked constant."""
    for character in text:
        if unicodedata.category(character) in _REFUSED and character not in _SPELLING:
            raise InvalidName(
                # Translators: {what} is such as "a name" or "a reason".
                _(
                    "{what} cannot hold the control or direction character {code}",
                    what=_(what),
                    code=f"U+{ord(character):04X}",
                )
            )
    name = unicodedata.normalize("NFC", text).strip()
    if all(unicodedata.category(c)[0] in "MZ" or c in _SPELLING or c in _BLANKS for c in name):
        raise InvalidName(_("{what} needs at least one visible character", what=_(what)))
    if len(name) > longest:
        raise InvalidName(
            ngettext(
                "{what} has at most {count} character, not {length}",
                "{what} has at most {count} characters, not {length}",
                longest,
                what=_(what),
                length=len(name),
            )
        )
    return name


def clean_text(text: str, what: str) -> str:
    """Lines of text, each held to the rules for a name. It may be empty."""
    lines = (" ".join(line.split()) for line in text.splitlines())
    return "\n".join(line and clean_name(line, what, 3 * len(line)) for line in lines).strip()


def told_apart(names: Sequence[str]) -> list[str]:
    """A table's names, in which namesakes get their seat's number."""
    lower = [name.lower() for name in names]
    return [
        f"{name} #{seat + 1}" if lower.count(lower[seat]) > 1 else name
        for seat, name in enumerate(names)
    ]
