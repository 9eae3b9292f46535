"""Server-sent events for a table, and for a player across all their tables."""

import re
from collections.abc import Iterable
from itertools import islice

import msgspec
from flask import Response
from marshmallow import fields, validate

from events.moments import Moment
from events.times import now, rfc3339
from hosting.tables.state import Table
from projections.table_views import EntryView, TableView, Time, entry_view, names_of
from service.api.play import LOOK_REFUSALS, require_look, version_field, viewer_of
from service.api.table_forms import LookQuery, shown
from service.http.calls import Call
from service.http.event_streams import (
    Finished,
    Messages,
    StreamQuery,
    event_stream,
    last_event_id,
)
from service.http.forms import (
    optional,
)
from service.http.inputs import about
from service.http.problems import BadRequest
from service.http.routing import EVENT_STREAM, Access, Routes
from service.hub import Watch
from stores.inbox import Message

routes = Routes("Live")

_VERSION = re.compile(r"^[0-9]{1,9}\Z")
_NOTICE_ID = re.compile(r"^[0-9]{1,15}-[0-9]{1,9}\Z")


class TableUpdate(EntryView):
    """One version of a table: its events, and the table after them. `now` is the server's time."""

    table: TableView
    now: Time


class TableStreamQuery(LookQuery, StreamQuery):
    after = optional(version_field("Start after this version. Last-Event-ID outranks it."))


class PlayerStreamQuery(StreamQuery):
    after = optional(
        fields.String(
            validate=validate.Regexp(_NOTICE_ID, error="Not a message's id."),
            metadata=about("Start after the message with this id. Last-Event-ID outranks it."),
        )
    )


@routes.get(
    "/v1/tables/{id}/stream",
    media=EVENT_STREAM,
    reply=TableUpdate,
    refuses=LOOK_REFUSALS,
)
def stream_table(call: Call, id: str, query: TableStreamQuery) -> Response:
    """Follow a table.

    Each version is one message, whose `id` is the version. The stream ends when the table is
    over. A client that has the last version of such a table gets 204, which stops an EventSource.
    It also ends once the caller may no longer see what they asked for.
    """
    tables, newest = call.stores.tables, call.stores.tables.load(id)
    require_look(call, query, newest.state)
    after = int(_resume_from(_VERSION) or query.after or 0)
    if after > newest.version:
        after = newest.version - 1  # A restore or a failover lost what the client last had.
    if newest.state.is_over and after >= newest.version:
        return Response(status=204)
    last = newest if after >= newest.version else None

    def read(watch: Watch) -> Messages:
        nonlocal last
        moments: Iterable[Moment[Table]]
        if last is None:
            current = tables.load_as_of(id, watch.rung_at)
            moments = islice(tables.history(id), current.version)
        elif (later := tables.since(last, watch.version)) is not None:
            moments, current = later, later[-1] if later else last
        else:
            raise Finished
        require_look(call, query, current.state)
        for last in moments:
            if last.version > after:
                yield str(last.version), msgspec.json.encode(_update(call, query, last))
            if last.state.is_over:
                raise Finished

    return event_stream(call, tables.stream(id), read)


@routes.get(
    "/v1/me/stream",
    access=Access.PLAYER,
    media=EVENT_STREAM,
    reply=Message,
)
def stream_notices(call: Call, query: PlayerStreamQuery) -> Response:
    """Follow all the caller's tables and tournaments.

    A new stream starts from now, so list the waiting tables once it is open. The newest 200
    messages are kept for a day, to resume from. A turn that passes at once may go untold.
    """
    inbox, me = call.stores.inbox, call.me
    last = _resume_from(_NOTICE_ID) or query.after or inbox.newest(me)

    def read(watch: Watch) -> Messages:
        nonlocal last
        for last, message in inbox.after(me, last):  # noqa: B020
            yield last, message

    return event_stream(call, f"inbox:{me}", read)


def _resume_from(shape: re.Pattern[str]) -> str | None:
    id = last_event_id()
    if id and not shape.match(id):
        raise BadRequest("Last-Event-ID must be the id of one of this stream's messages")
    return id


def _update(call: Call, query: LookQuery, moment: Moment[Table]) -> TableUpdate:
    viewer = viewer_of(call, query, moment.state)
    table = shown(call, moment, viewer)
    entry = entry_view(moment.state.game, moment.entry, viewer, names_of(table), call.stores.player)
    return TableUpdate(entry.version, entry.at, entry.events, entry.receipt, table, rfc3339(now()))
