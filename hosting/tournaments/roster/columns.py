"""Which columns make the name. When in doubt, the refusal lists them and asks."""

import re
from typing import NamedTuple

from hosting.tournaments.refusals import BadRoster
from hosting.tournaments.roster import words
from hosting.tournaments.roster.headings import (
    Part,
    has_word,
    is_unknown_half,
    may_be_a_name_part,
    parts_in,
)
from hosting.tournaments.roster.layouts import Layout, label
from hosting.tournaments.roster.people import has_letter
from hosting.tournaments.roster.sheets import column_letters, column_number
from languages import _

MAX_NAME_COLUMNS = 6

_LETTERS = re.compile(r"\$?([A-Z]{1,3})")
_SAMPLED_ROWS = 100
_GUEST = frozenset({"guest"})
_IN_ORDER = (Part.GIVEN, Part.MIDDLE, Part.FAMILY, Part.SECOND_FAMILY)


class NameColumns(NamedTuple):
    columns: list[int]
    """In the order in which they are joined."""
    halves: tuple[int, ...] = ()
    """Those of them that no row may leave empty."""


def chosen_columns(layout: Layout, asked: str) -> NameColumns:
    """`asked` has headings or column letters, with commas between them."""
    labels = list(map(label, layout.headings))
    if label(asked) not in labels and asked.count(",") >= MAX_NAME_COLUMNS:
        raise BadRoster(_("a name is made of at most {most} columns", most=MAX_NAME_COLUMNS))
    columns = []
    for one in [asked] if label(asked) in labels else asked.split(","):
        letters = _LETTERS.fullmatch(one.strip().upper())
        if one.strip() and labels.count(label(one)) == 1:
            columns.append(labels.index(label(one)))
        elif letters and column_number(letters[1]) < len(labels):
            columns.append(column_number(letters[1]))
        else:
            raise _question(
                layout,
                _("{column} is not the heading or letter of one column", column=repr(one.strip())),
            )
    return NameColumns(list(dict.fromkeys(columns)))


def guessed_columns(layout: Layout) -> NameColumns:
    parts = parts_in(layout.headings)
    if not parts:
        worded = {n for row in layout.body for n, cell in enumerate(row.cells) if has_letter(cell)}
        headed = [heading for heading in layout.headings if heading]
        if len(worded) == 1 and len(headed) <= 1 and not has_word("".join(headed), words.OTHER):
            return NameColumns(list(worded))
        raise _question(layout, _("no column is headed as a name"))
    plain = [column for column in parts if label(layout.headings[column]) == "name"]
    if len(plain) == 1:
        parts = {n: part for n, part in parts.items() if not has_word(layout.headings[n], _GUEST)}
        if _is_another_whole(layout, plain[0], parts):
            return NameColumns(plain)
    if Part.FULL in parts.values():
        return NameColumns([_only(layout, parts, Part.FULL)])
    pieces = {part: _only(layout, parts, part) for part in _IN_ORDER if part in parts.values()}
    missing = [part for part in (Part.GIVEN, Part.FAMILY) if part not in pieces]
    wholes = [Part.NAME, Part.PERSON] if missing else [Part.NAME]
    if kind := next((part for part in wholes if part in parts.values()), None):
        name = _only(layout, parts, kind)
        if len(missing) == 2 or _holds_the_pieces(layout, name, pieces):
            _require_whole(layout, name, kind)
            return NameColumns([name])
        if missing:
            pieces[missing.pop()] = name
    if missing:
        raise _question(layout, _("only a part of each name has a heading that is known"))
    halves = (pieces[Part.GIVEN], pieces[Part.FAMILY])
    return NameColumns([pieces[part] for part in _IN_ORDER if part in pieces], halves)


def _only(layout: Layout, parts: dict[int, Part], part: Part) -> int:
    first, *others = (column for column, one in parts.items() if one is part)
    if others:
        raise _question(layout, _("two columns are headed as the name, or as the same part of it"))
    return first


def _is_another_whole(layout: Layout, name: int, parts: dict[int, Part]) -> bool:
    """Whether "Name" stands beside a whole name and is no piece of it, as a nickname does."""
    others = {column: part for column, part in parts.items() if column != name}
    halves = {Part.GIVEN, Part.FAMILY}.intersection(others.values())
    wholes = [n for n, part in others.items() if part in (Part.FULL, Part.NAME)]
    if len(halves) == 1 or not (halves or any(" " in layout.headings[n] for n in wholes)):
        return False
    is_piece = [
        _words_in(row.cell(name)) < _words_in(" ".join(map(row.cell, others)))
        for row in layout.body[:_SAMPLED_ROWS]
        if row.cell(name)
    ]
    return 2 * sum(is_piece) < len(is_piece)


def _words_in(name: str) -> set[str]:
    return set(label(name).replace(",", " ").split())


def _holds_the_pieces(layout: Layout, name: int, pieces: dict[Part, int]) -> bool:
    """Whether "Name" is the whole, as beside a "First name" that only repeats some of it."""
    halves = [pieces[part] for part in (Part.GIVEN, Part.FAMILY) if part in pieces]
    repeats = [
        _words_in(row.cell(half)) < _words_in(row.cell(name))
        for row in layout.body[:_SAMPLED_ROWS]
        for half in halves
        if has_letter(row.cell(half)) and row.cell(name)
    ]
    return 2 * sum(repeats) > len(repeats) or not repeats


def _require_whole(layout: Layout, name: int, kind: Part) -> None:
    """Names of one word are doubted beside a column that may hold the rest of them."""
    headings, rows = layout.headings, [row for row in layout.body if row.cell(name)][:_SAMPLED_ROWS]
    if kind is Part.PERSON and rows and not any(has_letter(row.cell(name)) for row in rows):
        raise _question(
            layout, _("{heading} holds numbers, not names", heading=repr(headings[name]))
        )
    if 2 * sum(len(row.cell(name).split()) > 1 for row in rows) >= len(rows):
        # "Nombre" holds two given names as often as not, beside "Apellidos del alumno".
        if label(headings[name]) != "name" and any(map(is_unknown_half, headings)):
            raise _question(
                layout, _("{heading} may hold only half of each name", heading=repr(headings[name]))
            )
        return
    # A text row that is wider than its header has a stray separator, which is refused later.
    width = len(layout.header.cells) if layout.header and layout.sheet.separator else None
    for column, heading in enumerate(headings[:width]):
        is_merged = column == name + 1 and not heading
        is_suspect = column != name and (is_merged or may_be_a_name_part(heading))
        if is_suspect and 2 * sum(_is_like(r.cell(column), r.cell(name)) for r in rows) > len(rows):
            raise _question(
                layout, _("{heading} may hold only half of each name", heading=repr(headings[name]))
            )


def _is_like(cell: str, name: str) -> bool:
    """Whether it could be the rest of the name, as "paid" beside "Ana" could not."""
    return has_letter(cell) and (name.islower() or not cell.islower())


def _question(layout: Layout, doubt: str) -> BadRoster:
    header, body = layout.header, layout.body
    headings = layout.headings if header else (body[0].cells if body else [])
    columns = ", ".join(
        f"{column_letters(n)} {one[:40]!r}" for n, one in enumerate(headings) if one.strip()
    )
    if header:
        return BadRoster.asking(
            _("row {row}: {fault}", row=header.number, fault=doubt),
            _(
                "say which columns make the name, with name_columns. The columns are {columns}",
                columns=columns,
            ),
        )
    return BadRoster.asking(
        doubt,
        _(
            "say which columns make the name, with name_columns. The columns start with {columns}",
            columns=columns,
        ),
    )
