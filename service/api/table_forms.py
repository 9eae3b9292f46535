"""What the table routes share: their fields, their set-up and their reply."""

from collections.abc import Sequence
from typing import Any

from marshmallow import Schema, fields, validate

from events.moments import Moment
from events.refusals import Conflict
from games.registry import UnknownGame
from games.secrecy import Onlooker, Viewer
from games.shapes import BadSetup
from hosting.tables.access import require_entry
from hosting.tables.refusals import InvalidSetup
from hosting.tables.setup import MAX_CLOCK, MIN_CLOCK, SeatSetup, Setup, new_setup
from hosting.tables.state import Table
from projections.table_lists import active_index
from projections.table_views import TableView, table_view
from service.http.calls import Call
from service.http.inputs import Query, about, whole_number

MAX_ACTIVE_TABLES = 500
MAX_SEATS = 20
"""More than any game takes, so that the game itself can say what its range is."""


class TooManyTables(Conflict):
    """The caller is at as many unfinished tables as one may be."""


class NewClock(Schema):
    seconds_per_prompt = whole_number(MIN_CLOCK, MAX_CLOCK, "Up to 14 days.", required=True)


class ViewerField(fields.String):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if value in ("all", "spectator"):
            return Onlooker(value)
        if value.isascii() and value.isdigit() and len(value) <= 2:
            return int(value)
        raise self.make_error("invalid")


class LookQuery(Query):
    invite = fields.String(metadata=about("A private table's invite code."))
    viewer = ViewerField(
        error_messages={"invalid": "Must be a seat's number, all or spectator."},
        metadata=about(
            "Once the table is over: see it as this seat did, or with `all` cards open.",
            pattern="^([0-9]{1,2}|all|spectator)$",
        ),
    )


def game_field() -> fields.String:
    return fields.String(required=True, metadata=about("A game's id.", examples=["bambam"]))


def options_field() -> fields.Dict:
    described = about("The game's options. Each has a default.", **{"x-per-game": "options"})
    return fields.Dict(load_default=dict, metadata=described)


def entropy_field() -> fields.String:
    return fields.String(
        load_default="",
        validate=validate.Regexp(r"^[ -~]{0,128}\Z", error="Up to 128 printable ASCII characters."),
        metadata=about("Random text of the caller's own, which goes into every shuffle."),
    )


def setup_for(
    call: Call, game: str, options: object, places: Sequence[SeatSetup], **terms: Any
) -> Setup:
    open_seconds = call.services.settings.open_table_seconds
    try:
        setup = new_setup(
            call.services.cards, game, options, places, open_seconds=open_seconds, **terms
        )
        setup.rules()
    except (BadSetup, UnknownGame) as error:
        raise InvalidSetup(str(error)) from error
    return setup


def require_room(call: Call) -> None:
    """The count comes from a projection, so a burst may pass the limit by a few."""
    if not call.services.settings.rate_limits:
        return
    if call.stores.read_model.live().count(active_index(call.me)) >= MAX_ACTIVE_TABLES:
        raise TooManyTables(f"a player has at most {MAX_ACTIVE_TABLES} unfinished tables")


def admitted(call: Call, id: str, invite: str | None = None) -> Moment[Table]:
    """The table's newest moment, if the caller may look at it."""
    moment = call.stores.tables.load(id)
    require_entry(moment.state, call.player, invite)
    return moment


def shown(call: Call, moment: Moment[Table], viewer: Viewer | None = None) -> TableView:
    return table_view(moment, call.player, call.stores.player, viewer)
