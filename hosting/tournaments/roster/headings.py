"""What a column's heading says that it holds."""

import re
from enum import Enum, auto

from hosting.tournaments.roster import words
from hosting.tournaments.roster.words import words_of

LONGEST_HEADING = 120

_ASIDE = re.compile(r"[(\[\n].*", re.DOTALL)
_LIKE_A_NAME_WORD = re.compile(r"(?:na+m[en]?|navn|nome?)[ns]?\b|\bapel|^(?:first|last)$")
_NAMING = words.NAME | words.FULL_NAME | words.GIVEN | words.FAMILY | words.MIDDLE
_QUALIFYING = words.FULL | words.FIRST | words.LAST | words.SECOND
_KNOWN = _NAMING | _QUALIFYING | words.PERSON | words.FILLER


class Part(Enum):
    FULL = auto()
    NAME = auto()
    """Whole, or the half that no other column has."""
    PERSON = auto()
    """Such as "Player". It is as `NAME`, where no column is."""
    GIVEN = auto()
    MIDDLE = auto()
    FAMILY = auto()
    SECOND_FAMILY = auto()


def parts_in(cells: list[str]) -> dict[int, Part]:
    """The part of a name that each column holds, if this row is a header."""
    headings = {at: cell for at, cell in enumerate(cells) if 0 < len(cell) <= LONGEST_HEADING}
    found = {at: _part(cell) or _part_before_aside(cell) for at, cell in headings.items()}
    # A bare "First" or "Last" is a heading only beside the other.
    bare = {cell.strip().casefold(): at for at, cell in headings.items()}
    if "first" in bare and "last" in bare:
        found |= {bare["first"]: Part.GIVEN, bare["last"]: Part.FAMILY}
    # Without its dotless letter, the Turkish for "name" is as likely to be somebody's.
    if Part.FAMILY not in found.values():
        found |= {at: None for at, cell in headings.items() if cell.strip() in ("Ad", "Adi", "adi")}
    return {at: part for at, part in found.items() if part}


def has_word(text: str, vocabulary: frozenset[str]) -> bool:
    return not vocabulary.isdisjoint(words_of(text[:LONGEST_HEADING]))


def may_be_a_name_part(heading: str) -> bool:
    """Whether an unknown heading looks as if it were over the other half of a name."""
    text = " ".join(words_of(heading[:LONGEST_HEADING]))
    is_naming = has_word(heading, _NAMING) or _LIKE_A_NAME_WORD.search(text)
    return bool(is_naming) and not has_word(heading, words.OTHER)


def is_unknown_half(heading: str) -> bool:
    """Whether it speaks of a given name or a family name, among words that are not known."""
    is_half = has_word(heading, words.GIVEN | words.FAMILY) and not has_word(heading, words.OTHER)
    return is_half and not parts_in([heading])


def _part_before_aside(heading: str) -> Part | None:
    """As in "Name (as on your card)", but not "Name (team)"."""
    before = _ASIDE.sub("", heading)
    is_other = has_word(heading, words.OTHER - {"id", "no"})
    return None if before == heading or is_other else _part(before)


def _part(heading: str) -> Part | None:
    said = set(words_of(heading))
    if not said <= _KNOWN or not said & (_NAMING | words.PERSON):
        return None
    # "Full member" and "First player" are not about names.
    if said & _QUALIFYING and not said & _NAMING:
        return None
    given, family = said & (words.GIVEN | words.FIRST), said & (words.FAMILY | words.LAST)
    if said & words.SECOND:
        return Part.SECOND_FAMILY if family else Part.MIDDLE if said & words.NAME else None
    if said & words.MIDDLE:
        return None if given or family else Part.MIDDLE
    if (given and family) or (said & (words.FULL | words.FULL_NAME) and not given and not family):
        return Part.FULL
    if said & words.NAME and not said & (words.FIRST | words.LAST):
        return Part.NAME
    if given or family:
        return Part.GIVEN if given else Part.FAMILY
    # "Player 1" and "Player A" stand in for names more often than they are headings.
    return None if re.search(r"(?:\d| \w)$", heading) else Part.PERSON
