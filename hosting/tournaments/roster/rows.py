"""The name in each row below the header, and the rows that hold nobody."""

import re

from hosting.names import MAX_NAME, InvalidName, clean_name
from hosting.tournaments.refusals import BadRoster
from hosting.tournaments.roster import words
from hosting.tournaments.roster.columns import NameColumns
from hosting.tournaments.roster.headings import LONGEST_HEADING, parts_in
from hosting.tournaments.roster.layouts import Layout, label
from hosting.tournaments.roster.people import EMAIL
from hosting.tournaments.roster.sheets import Row, column_letters
from hosting.tournaments.roster.text_files import SEPARATORS
from hosting.tournaments.roster.words import words_of
from languages import _, ngettext

_RULE = re.compile(r"[-=_*~.:+|\s\u2013\u2014\u2500-\u257f]*")
_SERIAL = re.compile(r"#?\d+[.)]?")
_FORMULA_ERROR = re.compile(r"#(?:[A-Z/0]+[!?]|N/A|NV)")
_NAME_CELL = re.compile(rf'(?:^|[{SEPARATORS}]) ?"?name"? ?(?:$|[{SEPARATORS}])', re.IGNORECASE)
_SENTENCE_WORDS = 5
# Composing a name's accents takes time, so one that is far too long is refused before that.
_LONGEST_CELL = 5 * MAX_NAME


def named_rows(layout: Layout, name: NameColumns) -> tuple[list[tuple[Row, str]], list[Row]]:
    """Each row with its name, and the totals and footers. Ruled and spare rows are in neither."""
    rows = [_mended(row, layout) for row in layout.body if not _is_spare(row, layout, name)]
    end = _footer_start(rows, name)
    named: list[tuple[Row, str]] = []
    others = []
    for row in rows[:end]:
        if _is_total(row, name):
            others.append(row)
        else:
            _require_shape(row, layout, name, is_first=not named)
            named.append((row, _name(row, name)))
    return named, others + rows[end:]


def _is_spare(row: Row, layout: Layout, name: NameColumns) -> bool:
    """A rule, the header again, or a row with a number and nobody in it."""
    if layout.header and _is_header_again(row, layout.header):
        return True
    if not all(_RULE.fullmatch(row.cell(column)) for column in name.columns):
        return False
    cells = [cell for cell in row.filled if not _RULE.fullmatch(cell)]
    rest = cells[1:] if cells and _SERIAL.fullmatch(cells[0]) else cells
    return all(words.UNSET.issuperset(words_of(cell[:LONGEST_HEADING])) for cell in rest)


def _is_header_again(row: Row, header: Row) -> bool:
    pairs = zip(row.cells, header.cells, strict=False)
    is_alike = all(a.strip().casefold() == b.strip().casefold() for a, b in pairs)
    return is_alike and len(row.filled) == len(header.filled)


def _mended(row: Row, layout: Layout) -> Row:
    """A list of one column has no separator, so "García, Ana" may come without quotes."""
    separator = layout.sheet.separator
    if separator and layout.header and len(layout.header.cells) == 1 < len(row.cells):
        is_prose = row.line.count(f"{separator} ") == len(row.cells) - 1
        return row._replace(cells=[f"{separator} ".join(row.cells)]) if is_prose else row
    return row


def _footer_start(rows: list[Row], name: NameColumns) -> int:
    """Where the notes at the end begin. The search goes up, and stops at anyone's row."""
    start = len(rows)
    for at in reversed(range(1, len(rows))):
        row = rows[at]
        is_set_off = row.number > rows[at - 1].number + 1
        if _is_total(row, name) or _is_note(row, name):
            start = at
        elif EMAIL.search(" ".join(row.cells)):
            break
        elif not any(map(row.cell, name.columns)):
            if is_set_off or row.filled == [row.cell(0)] or _is_sentence(row.cell(0)):
                start = at
        elif is_set_off and len(row.filled) == 1 and _is_sentence(row.filled[0]):
            start = at
        else:
            break
    return start


def _is_sentence(text: str) -> bool:
    """It starts with a capital and ends without one, which even a long name does not."""
    said = text.split()
    return len(said) >= _SENTENCE_WORDS and said[0][0].isupper() and said[-1].islower()


def _is_note(row: Row, name: NameColumns) -> bool:
    """Such as "Exported on 3 May", "12 players" or a web address."""
    text = row.filled[0][:LONGEST_HEADING]
    said = words_of(text)
    if len(row.filled) > 2 or not said:
        return False
    # Such text in another column, with a name beside it, is only something about that person.
    beside = " ".join(cell for cell in map(row.cell, name.columns) if cell != row.filled[0])
    if beside and not re.search(r"[\d:]", beside) and not text.endswith(":"):
        return False
    is_count = len(said) > 1 and said[0].isdigit() and said[1] in words.PERSON
    # "Last updated 3 May" and "Please note: ..." are notes, but "Tom Page 2" is not.
    second = words.NOTE if ":" in text else words.MADE
    is_noting = said[0] in words.NOTE or not second.isdisjoint(said[:2])
    is_dated = is_noting and re.search(r"[\d:]", text) is not None
    return is_count or is_dated or text.startswith(("http://", "https://", "www.", "# ", "©"))


def _is_total(row: Row, name: NameColumns) -> bool:
    text = next(filter(None, map(row.cell, sorted(name.columns))), "")
    if not text or text.isdigit():
        text = row.filled[0]
    said = {word for word in words_of(text[:LONGEST_HEADING]) if not word.isdigit()}
    is_whole_name = bool(name.halves) and all(
        re.search(r"[^\W\d]", row.cell(n)) for n in name.halves
    )
    sums = said - words.PERSON - words.FILLER if said & words.PERSON else said
    if said <= words.ALSO_SURNAMES and not re.search(r"[\d:]", " ".join(row.cells)):
        return False
    return bool(sums - {"grand"}) and sums <= words.TOTAL and not is_whole_name


def _require_shape(row: Row, layout: Layout, name: NameColumns, is_first: bool) -> None:
    header, separator, cells = layout.header, layout.sheet.separator, row.cells
    if not header or not header.cells:
        return
    if any(map(_NAME_CELL.search, cells)) or (is_first and _is_subheader(row, header, name)):
        raise BadRoster.asking(
            _(
                "row {row}: this is a second header, unlike row {header}",
                row=row.number,
                header=header.number,
            ),
            _("say which is the header, with header_row"),
        )
    width = max(len(header.cells), max(name.columns) + 1)
    if separator and any(cell.strip() for cell in cells[width:]):
        raise BadRoster(
            ngettext(
                "row {row}: it has {count} cell but the header has {width}; "
                "put quotes around a cell that holds {separator}",
                "row {row}: it has {count} cells but the header has {width}; "
                "put quotes around a cell that holds {separator}",
                len(cells),
                row=row.number,
                width=width,
                separator=repr(separator),
            )
        )
    if separator and len(cells) == 1 < width and any(other in cells[0] for other in ",;\t"):
        raise BadRoster(
            _(
                "row {row}: it is not split by {separator} as the header is",
                row=row.number,
                separator=repr(separator),
            )
        )


def _is_subheader(row: Row, header: Row, name: NameColumns) -> bool:
    """Such as "First" and "Last" below "Name". Below that word, one "Guest" is somebody."""
    column = name.columns[0]
    parts = parts_in(row.cells[column : column + 2])
    return len(parts) == 2 or (0 in parts and label(header.cell(column)) != "name")


def _name(row: Row, name: NameColumns) -> str:
    cells = [row.cell(column) for column in name.columns]
    text = " ".join(word for cell in cells if not _RULE.fullmatch(cell) for word in cell.split())
    if not text:
        raise BadRoster(
            _("row {row}: the name is empty; fill it in or remove the row", row=row.number)
        )
    for column in name.halves:
        if not row.cell(column):
            raise BadRoster(
                _(
                    "row {row}: {text} is half a name, as column {column} is empty; fill it in, or "
                    "put a dash there for someone who has one name",
                    row=row.number,
                    text=repr(text),
                    column=column_letters(column),
                )
            )
    if any(len(cell.splitlines()) > 1 for cell in cells):
        raise BadRoster(
            _("row {row}: the name runs over several lines; check its quotes", row=row.number)
        )
    if len(text) > _LONGEST_CELL:
        raise BadRoster(
            _("row {row}: a name has at most {most} characters", row=row.number, most=MAX_NAME)
        )
    if EMAIL.search(text):
        raise BadRoster(
            _("row {row}: the name holds an email address, which all would see", row=row.number)
        )
    if any(map(_FORMULA_ERROR.fullmatch, cells)):
        raise BadRoster(
            _("row {row}: {text} is a formula's error, not a name", row=row.number, text=repr(text))
        )
    try:
        return clean_name(text)
    except InvalidName as error:
        raise BadRoster(_("row {row}: {fault}", row=row.number, fault=error)) from error
