"""Looking at a table, and acting at it."""

from itertools import islice

from flask import Response
from marshmallow import fields, validate

from events.moments import Moment
from events.refusals import NotFound
from games.secrecy import Viewer
from hosting.tables import commands, refusals
from hosting.tables.access import NoSuchSeat, own_viewer, require_entry, require_viewer
from hosting.tables.state import Table
from languages import _
from projections.event_texts import stepping
from projections.table_views import EntryView, TableView, entry_view, seat_names
from service.api.table_forms import LookQuery, shown
from service.http.calls import Call
from service.http.forms import (
    Empty,
    Form,
    default,
    listed,
    optional,
    required,
)
from service.http.inputs import MAX_PAGE, about
from service.http.long_polls import long_poll, wait_field
from service.http.routing import Access, Routes, minimal_reply, prefers_minimal
from stores.read_model import Page

routes = Routes("Play")

MAX_ID = 64
MAX_VERSION = 10**9
MAX_ORDERS = 50
LOOK_REFUSALS = (NotFound, refusals.PrivateTable, refusals.NotOver, NoSuchSeat)
_SEAT_REFUSALS = (NotFound, refusals.NotSeated, refusals.NotPlaying)


def version_field(description: str, least: int = 0) -> fields.Integer:
    return fields.Integer(validate=validate.Range(least, MAX_VERSION), metadata=about(description))


class WaitQuery(LookQuery):
    after = optional(version_field("The last version that the caller has."))
    wait = wait_field()


class TableQuery(WaitQuery):
    at = optional(version_field("Show the table as it was at this version.", least=1))


class EventsQuery(WaitQuery):
    limit = default(fields.Integer(validate=validate.Range(1, MAX_PAGE)), MAX_PAGE)
    cursor = optional(version_field("The `next` of the page before. It outranks `after`."))


class Answer(Form):
    prompt = required(
        fields.String(validate=validate.Length(1, MAX_ID), metadata=about("The prompt's id."))
    )
    action = required(
        fields.Dict(metadata=about("One of the prompt's actions.", **{"x-per-game": "action"}))
    )


class Orders(Form):
    orders = required(
        listed(
            fields.String(validate=validate.Length(1, 64)),
            validate=validate.Length(max=MAX_ORDERS),
            metadata=about("Ids from the game's `standing_orders`.", examples=[["never_cloche"]]),
        )
    )


@routes.get("/v1/tables/{id}", refuses=LOOK_REFUSALS)
def get_table(call: Call, id: str, query: TableQuery) -> TableView:
    """Get a table as the caller may see it.

    With `after` and `wait` it is a long poll, which also ends when the table is over.
    """
    moment = _awaited(call, id, query, query.after or 0)
    at = query.at or moment.version
    if at > moment.version:
        raise NotFound(_("this table has versions 1 to {last}", last=moment.version))
    if at < moment.version:
        moment = next(call.stores.tables.history_from(id, at))
    return shown(call, moment, query.viewer)


@routes.get("/v1/tables/{id}/events", refuses=LOOK_REFUSALS)
def list_events(call: Call, id: str, query: EventsQuery) -> Page[EntryView]:
    """List what has happened at a table, as the caller may see it."""
    stores, after = call.stores, (query.after or 0) if query.cursor is None else query.cursor
    table = _awaited(call, id, query, after).state
    viewer = viewer_of(call, query, table)
    names = seat_names(table, stores.player)
    # No further than the state that the caller's seat was read from.
    count = max(0, min(query.limit, table.version - after))
    entries = islice(stores.log.read(stores.tables.stream(id), after + 1), count)
    at = stepping(lambda version: stores.tables.history_from(id, version))
    items = [entry_view(table.game, e.entry, viewer, names, stores.player, at) for e in entries]
    return Page(items, str(after + count) if after + count < table.version else None)


@routes.post(
    "/v1/tables/{id}/actions",
    access=Access.PLAYER,
    refuses=(
        *(*_SEAT_REFUSALS, refusals.NotYourPrompt, refusals.PromptPassed),
        *(refusals.UnknownPrompt, refusals.AlreadyResigned, refusals.IllegalAction),
    ),
    may_be_minimal=True,
    reply=TableView,
)
def post_action(call: Call, id: str, body: Answer) -> TableView | Response:
    """Answer a prompt.

    It is always safe to send again: the same action on the same prompt answers 200, and changes
    nothing. An action's `text` is ignored.
    """
    moment = answer_prompt(call, id, body)
    return minimal_reply() if prefers_minimal() else shown(call, moment)


def answer_prompt(call: Call, id: str, answer: Answer) -> Moment[Table]:
    answer.action.pop("text", None)
    return call.stores.tables.execute(id, commands.Move(answer.prompt, answer.action), call.me)


@routes.put(
    "/v1/tables/{id}/orders",
    access=Access.PLAYER,
    refuses=(
        *(*_SEAT_REFUSALS, refusals.AlreadyResigned),
        *(refusals.UnknownOrder, refusals.TooManyOrders),
    ),
)
def set_orders(call: Call, id: str, body: Orders) -> TableView:
    """Replace the caller's standing orders, before the start or during play.

    The service answers each prompt that an order covers, the open one included. An empty list
    clears them.
    """
    call.limits.count_change(call.me)
    orders = commands.SetOrders(tuple(body.orders))
    return shown(call, call.stores.tables.execute(id, orders, call.me))


@routes.post("/v1/tables/{id}/resign", access=Access.PLAYER, body=Empty, refuses=_SEAT_REFUSALS)
def resign(call: Call, id: str) -> TableView:
    """Resign.

    The caller ranks behind all who play on. A bot plays their seat out, unless only one seat is
    left in the game.
    """
    return shown(call, call.stores.tables.execute(id, commands.Resign(), call.me))


@routes.post(
    "/v1/tables/{id}/return",
    access=Access.PLAYER,
    body=Empty,
    refuses=(*_SEAT_REFUSALS, refusals.AlreadyResigned),
)
def return_to_seat(call: Call, id: str) -> TableView:
    """Take the caller's seat back from the bot that stood in after their timeouts."""
    return shown(call, call.stores.tables.execute(id, commands.Return(), call.me))


def viewer_of(call: Call, query: LookQuery, table: Table) -> Viewer:
    return own_viewer(table, call.player) if query.viewer is None else query.viewer


def require_look(call: Call, query: LookQuery, table: Table) -> None:
    """The caller must be allowed to look at the table through the eyes that they ask for.

    Rights change while a connection is open, so whatever waits checks again before each message.
    """
    require_entry(table, call.player, query.invite)
    if query.viewer is not None:
        require_viewer(table, call.player, query.viewer)


def _awaited(call: Call, id: str, query: WaitQuery, after: int) -> Moment[Table]:
    def ready(moment: Moment[Table]) -> bool:
        require_look(call, query, moment.state)
        return moment.version > after or moment.state.is_over

    return long_poll(call, call.stores.tables, id, query.wait, ready)
