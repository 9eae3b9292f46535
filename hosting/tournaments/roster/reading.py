"""From a file to its people: the sheet, the header, the name's columns, and then each row."""

from typing import NamedTuple

from hosting.tournaments.refusals import BadRoster
from hosting.tournaments.roster.columns import chosen_columns, guessed_columns
from hosting.tournaments.roster.layouts import Layout, layouts_of, sheets_in
from hosting.tournaments.roster.people import RosterRow, people_in
from hosting.tournaments.roster.plain_lists import below_title, require_sure_header, without_markers
from hosting.tournaments.roster.rows import named_rows
from hosting.tournaments.roster.sheets import Sheet
from languages import _

_LONGEST_SHOWN = 80


class Answers(NamedTuple):
    """What the host says about a file. The reader works out the rest, or asks."""

    name_columns: str | None = None
    sheet: str | None = None
    header_row: int | None = None
    repeats_are_others: bool | None = None


class Roster(NamedTuple):
    people: list[RosterRow]
    repeats: list[RosterRow]
    """Rows of someone who is in an earlier one."""
    others: list[RosterRow]
    """Titles, totals and footers, each with the start of its text."""


def read_roster(data: bytes) -> list[RosterRow]:
    """The names, in order. Rows are numbered as the lines of the file."""
    return roster_in(data, Answers()).people


def roster_in(data: bytes, answers: Answers) -> Roster:
    layout = _layout(sheets_in(data), answers)
    asked = answers.name_columns
    name = chosen_columns(layout, asked) if asked else guessed_columns(layout)
    named, footers = named_rows(layout, name)
    header = layout.header.number if layout.header else 0
    if not named:
        raise BadRoster(_("row {row}: there are no names from here on", row=header or 1))
    titles = [row for row in layout.sheet.rows if row.number <= header and row != layout.header]
    others = [RosterRow(row.number, row.filled[0][:_LONGEST_SHOWN]) for row in titles + footers]
    return Roster(*people_in(named, layout.headings, answers.repeats_are_others), others)


def _layout(sheets: list[Sheet], answers: Answers) -> Layout:
    headings = answers.name_columns.split(",") if answers.name_columns else []
    layout, *others = layouts_of(sheets, answers.sheet, answers.header_row, headings)
    if others:
        names = ", ".join(repr(one.sheet.name) for one in (layout, *others))
        raise BadRoster.asking(
            _("the names may be in any of the sheets {names}", names=names),
            _("say which, with sheet"),
        )
    for number in layout.sheet.broken:
        if not layout.header or number > layout.header.number:
            raise BadRoster(
                _(
                    "row {row}: a quote is stray or never closed, or a cell is too long; write a "
                    'quote inside a quoted cell as ""',
                    row=number,
                )
            )
    layout = without_markers(layout)
    if answers.header_row is not None:
        return layout
    if not layout.header:
        return below_title(layout)
    require_sure_header(layout, layout.header)
    return layout
