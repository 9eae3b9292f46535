"""Which sheet holds the roster, and which of its rows is the header."""

from collections import Counter
from typing import NamedTuple

from hosting.tournaments.refusals import BadRoster
from hosting.tournaments.roster import words
from hosting.tournaments.roster.headings import LONGEST_HEADING, Part, parts_in
from hosting.tournaments.roster.people import EMAIL, name_key
from hosting.tournaments.roster.sheets import MAX_ROSTER_BYTES, Row, Sheet
from hosting.tournaments.roster.text_files import text_sheets
from hosting.tournaments.roster.workbooks import is_workbook, workbook_sheets
from languages import _, number, pgettext

# The header is looked for among so many of a file's first cells, which keeps a huge file cheap.
_CELLS_SEARCHED = 20_000
_ROWS_SEARCHED = 200
_ALSO_VALUES = {"no", "paid", "tim", "nick", "nik", "parent"}


class Layout(NamedTuple):
    sheet: Sheet
    header: Row | None

    @property
    def body(self) -> list[Row]:
        return [
            row for row in self.sheet.rows if not self.header or row.number > self.header.number
        ]

    @property
    def headings(self) -> list[str]:
        """One for each column, and blank where the header has none."""
        width = max(len(row.cells) for row in self.sheet.rows)
        return [" ".join(self.header.cell(n).split()) if self.header else "" for n in range(width)]


def sheets_in(data: bytes) -> list[Sheet]:
    if len(data) > MAX_ROSTER_BYTES:
        raise BadRoster(_("the roster is larger than {most} bytes", most=number(MAX_ROSTER_BYTES)))
    sheets = workbook_sheets(data) if is_workbook(data) else text_sheets(data)
    if not any(sheet.rows for sheet in sheets):
        raise BadRoster(_("there are no names in this file"))
    return [sheet for sheet in sheets if sheet.rows]


def layouts_of(
    sheets: list[Sheet], name: str | None, header_row: int | None, headings: list[str]
) -> list[Layout]:
    """The likeliest, or one for each of a workbook's sheets that are as likely.

    `headings` are those that the host has named, and a `header_row` of 0 says that there is none.
    """
    if name is not None:
        names = ", ".join(repr(sheet.name) for sheet in sheets if sheet.name) or pgettext(
            "no sheets", "none"
        )
        if not (sheets := [one for one in sheets if name_key(one.name) == name_key(name)]):
            raise BadRoster(
                _(
                    "there is no sheet {name} with rows; the sheets are {names}",
                    name=repr(name),
                    names=names,
                )
            )
    cells = _CELLS_SEARCHED // len(sheets)
    headed = [(found, one) for one in sheets if (found := _header(one, headings, cells))]
    if sheets[0].separator:
        best = min(headed, key=lambda one: one[0][0], default=None)
        layouts = [Layout(best[1], best[0][1]) if best else _unheaded(max(sheets, key=_splits))]
    else:
        layouts = [Layout(one, found[1]) for found, one in headed] or list(map(_unheaded, sheets))
    if header_row is None:
        return layouts
    return [Layout(one.sheet, _row(one.sheet, header_row)) for one in layouts]


def label(cell: str) -> str:
    return name_key(cell[:LONGEST_HEADING]).strip('"')


def _header(sheet: Sheet, named: list[str], cells: int) -> tuple[tuple[int, ...], Row] | None:
    """The row that is most like a header, after how unlike one it is."""
    found = []
    for row in sheet.rows[:_ROWS_SEARCHED]:
        if cells <= 0:
            break
        cells -= len(row.cells)
        labels, parts = set(map(label, row.cells)), set(parts_in(row.cells).values())
        is_named = bool(named) and labels.issuperset(map(label, named))
        if is_named or "name" in labels or (parts and not EMAIL.search(" ".join(row.cells))):
            # A title such as "Players" has one cell. "Name, Vorname;Verein" is not split by commas.
            is_title = (len(row.filled) == 1 or _is_label_and_value(row)) and "name" not in labels
            is_weak = parts == {Part.PERSON} or (
                len(parts) == 1 and labels & words.ALSO_GIVEN_NAMES
            )
            is_unsplit = any(";" in cell or "\t" in cell for cell in row.cells)
            doubt = (not is_named, is_title, bool(is_weak), row.number, is_unsplit)
            found.append(((*doubt, -len(row.cells)), row))
    return min(found, default=None, key=lambda one: one[0])


def _is_label_and_value(row: Row) -> bool:
    return [cell.endswith(":") for cell in row.filled] == [True, False]


def _splits(sheet: Sheet) -> tuple[int, bool]:
    return sum(len(row.cells) > 1 for row in sheet.rows) - len(sheet.broken), sheet.separator != "|"


def _unheaded(sheet: Sheet) -> Layout:
    """No heading is a name's. The first full row is a header if it has other usual headings."""
    usual = Counter(len(row.filled) for row in sheet.rows).most_common(1)[0][0]
    first = next(row for row in sheet.rows if len(row.filled) >= usual)
    is_header = not EMAIL.search(" ".join(first.cells)) and any(
        (words.OTHER - _ALSO_VALUES).issuperset(said)
        for cell in first.filled
        if (said := [word for word in words.words_of(cell[:40]) if word not in ("e", "address")])
    )
    return Layout(sheet, first if is_header else None)


def _row(sheet: Sheet, number: int) -> Row | None:
    """A blank row will do as the header: the names start below it."""
    return next(
        (row for row in sheet.rows if row.number == number), Row(number, []) if number else None
    )
