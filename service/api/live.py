"""Server-sent events for a table, and for a player across all their tables."""

import re

from flask import Response
from marshmallow import fields, validate

from service.api.followers import NoticeFollower, TableFollower
from service.api.play import LOOK_REFUSALS, version_field
from service.api.table_forms import LookQuery
from service.following.table_renderings import TableUpdate
from service.http.calls import Call
from service.http.event_streams import (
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
from stores.inbox import Message

routes = Routes("Live")

_VERSION = re.compile(r"^[0-9]{1,9}\Z")
_NOTICE_ID = re.compile(r"^[0-9]{1,15}-[0-9]{1,9}\Z")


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
    follower = TableFollower(call, id, query, int(_resume_from(_VERSION) or query.after or 0))
    return Response(status=204) if follower.is_finished else event_stream(call, follower)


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
    return event_stream(call, NoticeFollower(call, _resume_from(_NOTICE_ID) or query.after))


def _resume_from(shape: re.Pattern[str]) -> str | None:
    id = last_event_id()
    if id and not shape.match(id):
        raise BadRequest("Last-Event-ID must be the id of one of this stream's messages")
    return id
