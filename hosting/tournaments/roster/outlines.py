"""A roster's sheets and columns, for a host who is to say where the names are."""

from msgspec import Struct

from hosting.tournaments.roster.layouts import layouts_of, sheets_in
from hosting.tournaments.roster.sheets import column_letters

_LONGEST_SHOWN = 60
_ROWS_SEARCHED = 20


class RosterColumn(Struct):
    """`example` is its first value."""

    letter: str
    heading: str
    example: str


class RosterOutline(Struct):
    """The columns that hold anything, in one of a workbook's `sheets`, or in a text file.

    `header_row` is 0 if no header was found.
    """

    sheets: list[str]
    sheet: str | None
    header_row: int
    columns: list[RosterColumn]


def outline_of(data: bytes, sheet: str | None, header_row: int | None) -> RosterOutline:
    sheets = sheets_in(data)
    layout = layouts_of(sheets, sheet, header_row, [])[0]
    rows, columns = layout.body[:_ROWS_SEARCHED], []
    for n, heading in enumerate(layout.headings):
        example = next(filter(None, (row.cell(n) for row in rows)), "")[:_LONGEST_SHOWN]
        if heading or example:
            columns.append(RosterColumn(column_letters(n), heading[:_LONGEST_SHOWN], example))
    return RosterOutline(
        [one.name for one in sheets if one.name],
        layout.sheet.name or None,
        layout.header.number if layout.header else 0,
        columns,
    )
