"""Entering the people in a spreadsheet or a list, and looking at one first."""

from enum import StrEnum

from marshmallow import fields, validate
from msgspec import Struct

from events.refusals import NotFound
from hosting.tournaments import refusals
from hosting.tournaments.permissions import require_host
from hosting.tournaments.roster import MAX_ROSTER_BYTES, MAX_ROSTER_LINES
from hosting.tournaments.roster.outlines import RosterOutline, outline_of
from hosting.tournaments.roster.reading import Answers
from hosting.tournaments.roster.workbooks import is_workbook
from projections.names import shown_name_of
from service.api.tournaments.entrants import ENTRY_REFUSALS
from service.api.tournaments.rosters import RosterEntrant, with_code
from service.http.calls import Call
from service.http.forms import Query, optional
from service.http.inputs import about
from service.http.routing import Access, Routes
from usecases.tables import TooManyTables
from usecases.tournaments import rosters

routes = Routes("Tournament entrants")

LARGE_ROSTER_BYTES = 100_000


def _add_or_skip(description: str) -> fields.String:
    return fields.String(validate=validate.OneOf(["add", "skip"]), metadata=about(description))


def _text(description: str) -> fields.String:
    return fields.String(validate=validate.Length(1, 500), metadata=about(description))


class SheetQuery(Query):
    sheet = optional(_text("The name of the workbook's sheet to read."))
    header_row = optional(
        fields.Integer(
            validate=validate.Range(0, MAX_ROSTER_LINES),
            metadata=about("The row above the names, or 0 if they start at the top."),
        )
    )


class RosterQuery(SheetQuery):
    name_columns = optional(
        _text("Headings or column letters, in the order of the name's parts. `$B` is a letter.")
    )
    repeated = optional(_add_or_skip("For a name that is twice in the file, if nothing tells."))
    already_entered = optional(_add_or_skip("For a name that is an entrant's. `add` a walk-in."))
    dry_run = optional(fields.Boolean(metadata=about("Answer as usual, but enter nobody.")))


class RowOutcome(StrEnum):
    ADDED = "added"
    ALREADY_ENTERED = "already_entered"
    REPEATED = "repeated"
    NOT_A_NAME = "not_a_name"


class ReadRow(Struct):
    """What became of a row of the file. `text` is its name, or the start of a title or footer."""

    row: int
    text: str
    outcome: RowOutcome


class EnteredRoster(Struct):
    """An entrant for each person, in order. `added` counts those that were not there before.

    A dry run gives no claim codes. `rows` leaves out the header, and blank, ruled and spare rows.
    """

    items: list[RosterEntrant]
    added: int
    rows: list[ReadRow]


@routes.post(
    "/v1/tournaments/{id}/roster",
    access=Access.PLAYER,
    body="text/csv",
    max_body=MAX_ROSTER_BYTES,
    status=201,
    idempotent=True,
    refuses=(
        *(*ENTRY_REFUSALS, refusals.NotHost, refusals.BadRoster),
        *(refusals.NameEntered, TooManyTables),
    ),
)
def enter_roster(call: Call, id: str, query: RosterQuery) -> EnteredRoster:
    """Enter everyone in a CSV, .xlsx or .ods file or a plain list, or nobody.

    A name that is already an entrant's is not entered again, so a longer roster can be sent later.
    The file's own bytes say what kind it is. Only the names are stored.
    """
    _count_if_costly(call)
    entered = rosters.enter_roster(
        call,
        id,
        call.data,
        Answers(query.name_columns, query.sheet, query.header_row, _adds(query.repeated)),
        call.limits.count_entered,
        all_are_new=_adds(query.already_entered),
        dry_run=bool(query.dry_run),
    )
    items = [
        RosterEntrant(
            one.id, entered.new.get(one.player) or shown_name_of(call.stores, one.player), None
        )
        if query.dry_run
        else with_code(call, one)
        for one in entered.entrants
    ]
    return EnteredRoster(items, len(entered.new), _rows(entered))


@routes.post(
    "/v1/tournaments/{id}/roster/columns",
    access=Access.PLAYER,
    body="text/csv",
    max_body=MAX_ROSTER_BYTES,
    refuses=(NotFound, refusals.NotHost, refusals.BadRoster),
)
def list_roster_columns(call: Call, id: str, query: SheetQuery) -> RosterOutline:
    """List a roster's sheets and columns, to choose `name_columns` from. Nothing is stored."""
    require_host(call.stores.tournaments.load(id).state, call.me)
    _count_if_costly(call)
    return outline_of(call.data, query.sheet, query.header_row)


def _adds(answer: str | None) -> bool | None:
    return None if answer is None else answer == "add"


def _count_if_costly(call: Call) -> None:
    if len(call.data) > LARGE_ROSTER_BYTES or is_workbook(call.data):
        call.limits.count_large_roster(call.me)


def _rows(entered: rosters.Entered) -> list[ReadRow]:
    roster, new = entered.roster, entered.new
    rows = [
        ReadRow(row.number, new[one.entered_as], RowOutcome.ADDED)
        if one.entered_as in new
        else ReadRow(*row, RowOutcome.ALREADY_ENTERED)
        for row, one in zip(roster.people, entered.entrants, strict=True)
    ]
    rows += [ReadRow(*row, RowOutcome.REPEATED) for row in roster.repeats]
    rows += [ReadRow(*row, RowOutcome.NOT_A_NAME) for row in roster.others]
    return sorted(rows, key=lambda one: one.row)
