"""A list of names with no header, as people type one: with a title, numbers or bullets."""

import re

from hosting.tournaments.refusals import BadRoster
from hosting.tournaments.roster import words
from hosting.tournaments.roster.headings import has_word, parts_in
from hosting.tournaments.roster.layouts import Layout, label
from hosting.tournaments.roster.people import has_letter
from hosting.tournaments.roster.sheets import Row
from languages import _

_MARKER = re.compile(r"\s*(?:\d{1,4}[.)]|\d{1,4}\s-\s|[-*\u2022\u2013]\s)\s*")
_NOT_A_LIST = re.compile(r"[{}]|^<\W|^</?html|^%PDF", re.IGNORECASE)
_MOST_TITLES = 3


def without_markers(layout: Layout) -> Layout:
    """Take "1." or a bullet from the front of each line, if most lines of a list have one."""
    body = layout.body
    marked = {row.number: mark.end() for row in body if (mark := _MARKER.match(row.cells[0]))}
    if any(len(row.filled) > 1 for row in body) or 2 * len(marked) <= len(body):
        return layout
    rows = [
        row._replace(cells=[row.cells[0][marked.get(row.number, 0) :], *row.cells[1:]])
        for row in layout.sheet.rows
    ]
    header = layout.header
    if not header and (titles := [row for row in body if row.number < min(marked)]):
        header = Row(titles[-1].number, [])
    return Layout(layout.sheet._replace(rows=rows), header)


def below_title(layout: Layout) -> Layout:
    """Start below what is surely a title, and ask about a line that may be one."""
    rows = layout.body
    for row in rows:
        if _NOT_A_LIST.search(row.cell(0)):
            raise BadRoster(
                _("row {row}: this is not a list of names, CSV, .xlsx or .ods", row=row.number)
            )
    titles = [row for row in rows[: min(_MOST_TITLES, len(rows) - 1)] if _is_title(row)]
    start = titles[-1].number if titles else 0
    names = [row for row in rows if row.number > start]
    if doubted := _odd_opening(names):
        raise BadRoster.asking(
            _(
                "row {row}: {text} may be a title",
                row=doubted.number,
                text=repr(doubted.filled[0][:40]),
            ),
            _(
                "say header_row={row} if it is, and header_row=0 if it is a name",
                row=doubted.number,
            ),
        )
    return Layout(layout.sheet, Row(start, []) if start else None)


def require_sure_header(layout: Layout, header: Row) -> None:
    """A line such as "Guest" in the middle of a list must not make titles of the names above it."""
    above = [row for row in layout.sheet.rows if row.number == header.number - 1]
    if not above or _is_title(above[0]) or "name" in map(label, header.filled):
        return
    if len(header.filled) == 1:
        word, is_doubted = header.filled[0], not _has_digit(above[0].filled[0])
    else:
        parts = [header.cell(column) for column in parts_in(header.cells)]
        is_only_heading = len(parts) == 1 and not any(
            has_word(c, words.OTHER) for c in header.cells
        )
        word = "".join(parts)
        is_doubted = is_only_heading and len(above[0].filled) == len(header.filled)
    if is_doubted:
        raise BadRoster.asking(
            _(
                "row {header}: {word} may be the header or a name",
                header=header.number,
                word=repr(word),
            ),
            _(
                "say header_row={header} if the names start below it, and header_row=0 if not",
                header=header.number,
            ),
        )


def _is_title(row: Row) -> bool:
    text = " ".join(row.filled)
    if _is_title_or_name(row):
        return False
    is_listing = has_word(text, words.LIST) or (has_word(text, words.NOTE) and _has_digit(text))
    return is_listing or text.endswith(":") or not has_letter(text) or text.startswith("#")


def _is_title_or_name(row: Row) -> bool:
    """As "Friday Night" and "Anna List" are, and "Player list" is not."""
    text = " ".join(row.filled)
    is_plain = text.istitle() and not re.search(r"[\d:#]", text)
    known = (words.LIST | words.PERSON) - words.ALSO_SURNAMES
    is_surname = has_word(text.partition(" ")[2], words.ALSO_SURNAMES & words.LIST)
    return is_plain and is_surname and not has_word(text, known)


def _odd_opening(rows: list[Row]) -> Row | None:
    """A first line or two that are set off from the rest, or alone in having digits."""
    if len(rows) > 1 and _is_title_or_name(rows[0]):
        return rows[0]
    for at in range(1, min(_MOST_TITLES + 1, len(rows) - 1)):
        last, rest = rows[at - 1], rows[at : at + 3]
        is_set_off = rest[0].number > last.number + 1 and rest[1].number == rest[0].number + 1
        is_dated = _has_digit(last.filled[-1]) and not any(_has_digit(r.filled[-1]) for r in rest)
        if is_set_off or is_dated or (at == 1 and not has_letter(rest[0].filled[-1])):
            return last
    return None


def _has_digit(text: str) -> bool:
    return re.search(r"\d", text) is not None
