"""Tell a form that was sent twice from two people of one name, and name those two apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container
from itertools import count
from typing import NamedTuple

from hosting.names import MAX_NAME
from hosting.tournaments.refusals import BadRoster
from hosting.tournaments.roster import words
from hosting.tournaments.roster.headings import has_word
from hosting.tournaments.roster.sheets import Row
from languages import _

EMAIL = re.compile(r"\w@[\w-]{1,63}\.\w")

# What a spreadsheet's autocorrection makes of quotes and hyphens.
_AS_TYPED = dict(zip("\u2018\u2019\u201c\u201d\u2010\u2013\u2014", "''\"\"---", strict=True))
# A time of day, as text or as a workbook keeps it: in days since 1900.
_TIMESTAMP = re.compile(r"\d.{4,12}[ T]\d{1,2}[:.]\d\d|\d{5}\.\d{3}")
MAX_NAMESAKES = 10


class RosterRow(NamedTuple):
    number: int
    name: str


def name_key(name: str) -> str:
    """What is equal in two spellings of one name."""
    key = unicodedata.normalize("NFKC", " ".join(name.split())).casefold()
    for corrected, typed in _AS_TYPED.items():
        key = key.replace(corrected, typed)
    return key


def has_letter(text: str) -> bool:
    return re.search(r"[^\W\d_]", text) is not None


def told_apart(name: str, taken: Container[str]) -> str:
    """The name, with the lowest number that makes its key one that is not taken."""
    numbered = (name[: MAX_NAME - len(mark)] + mark for n in count(2) if (mark := f" ({n})"))
    if name_key(name) not in taken:
        return name
    return next(one for one in numbered if name_key(one) not in taken)


class _Clues(NamedTuple):
    """What else a row says of who it is. It is compared, and never kept."""

    number: int
    emails: frozenset[str]
    identity: dict[int, str]
    answers: tuple[str, ...] | None
    """For a form's row, all but the time at which it was sent."""


def people_in(
    named: list[tuple[Row, str]], headings: list[str], repeats_are_others: bool | None
) -> tuple[list[RosterRow], list[RosterRow]]:
    """The people, and the rows that only repeat one of them.

    `repeats_are_others` settles a repeated name where the other columns do not.
    """
    identity = {n for n, heading in enumerate(headings) if has_word(heading, words.IDENTITY)}
    keys = [name_key(name) for _, name in named]
    uses, taken = Counter(keys), set(keys)
    seen: dict[str, list[_Clues]] = {}
    people, repeats = [], []
    for (row, name), key in zip(named, keys, strict=True):
        if uses[key] == 1:
            people.append(RosterRow(row.number, name))
            continue
        clues, earlier = _clues(row, identity), seen.setdefault(key, [])
        verdicts = [_is_same(clues, other) for other in earlier]
        if None in verdicts and not any(verdicts) and repeats_are_others is None:
            first = earlier[verdicts.index(None)].number
            raise BadRoster.asking(
                _(
                    "row {row}: {name} is also in row {first}",
                    row=row.number,
                    name=repr(name),
                    first=first,
                ),
                _(
                    "say whether that is another person, with repeated=add, or not, with "
                    "repeated=skip"
                ),
            )
        if any(verdicts) or (None in verdicts and not repeats_are_others):
            repeats.append(RosterRow(row.number, name))
            continue
        if len(earlier) == MAX_NAMESAKES:
            raise BadRoster(
                _(
                    "row {row}: over {most} people are called {name}",
                    row=row.number,
                    most=MAX_NAMESAKES,
                    name=repr(name),
                )
            )
        people.append(RosterRow(row.number, told_apart(name, taken) if earlier else name))
        taken.add(name_key(people[-1].name))
        earlier.append(clues)
    return people, repeats


def _clues(row: Row, identity: set[int]) -> _Clues:
    cells = [cell.strip().casefold() for cell in row.cells]
    answers = tuple(cell for cell in cells if not _TIMESTAMP.match(cell))
    return _Clues(
        row.number,
        frozenset(cell for cell in cells if "@" in cell and EMAIL.search(cell)),
        {n: text for n, cell in enumerate(cells) if n in identity and (text := _bare(cell))},
        answers if len(answers) < len(cells) else None,
    )


def _bare(cell: str) -> str:
    return re.sub(r"\W", "", cell)


def _is_same(one: _Clues, other: _Clues) -> bool | None:
    if one.emails and other.emails:
        return not one.emails.isdisjoint(other.emails)
    if both := one.identity.keys() & other.identity.keys():
        return all(one.identity[column] == other.identity[column] for column in both)
    return True if one.answers is not None and one.answers == other.answers else None
