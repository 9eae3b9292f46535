"""Server-sent events for a table and for a player, and the socket that carries everything."""

import re

from flask import Response, request

from languages import _, current_language
from service.api.followers import NOTICE_ID, NoticeFollower, TableFollower, notice_id_field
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
from service.http.headers import REQUEST_ID
from service.http.problems import BadRequest, TooManyStreams, UpgradeRequired
from service.http.routing import EVENT_STREAM, WEBSOCKET, Access, Routes
from service.sockets.handshake import ForeignOrigin, upgraded
from service.sockets.messages import FROM_CLIENT, FROM_SERVER
from service.sockets.session import Session
from stores.inbox import Message

routes = Routes("Live")

_VERSION = re.compile(r"^[0-9]{1,9}\Z")


class TableStreamQuery(LookQuery, StreamQuery):
    after = optional(version_field("Start after this version. Last-Event-ID outranks it."))


class PlayerStreamQuery(StreamQuery):
    after = optional(
        notice_id_field("Start after the message with this id. Last-Event-ID outranks it.")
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
    return event_stream(call, NoticeFollower(call, _resume_from(NOTICE_ID) or query.after))


@routes.get(
    "/v1/socket",
    status=101,
    media=WEBSOCKET,
    messages=(FROM_CLIENT, FROM_SERVER),
    refuses=(UpgradeRequired, ForeignOrigin, TooManyStreams),
)
def open_socket(call: Call, query: StreamQuery) -> Response:
    """Open a WebSocket, to follow many tables and tournaments and to act at them.

    Each message is JSON text. The server answers the client's in order, each with an `ok` or an
    `error`. Each counts as a request, and each follow as an open stream.
    """
    request_id, language = request.environ[REQUEST_ID], current_language()
    return upgraded(call, lambda socket: Session(call, request_id, socket, language).run())


def _resume_from(shape: re.Pattern[str]) -> str | None:
    id = last_event_id()
    if id and not shape.match(id):
        raise BadRequest(_("Last-Event-ID must be the id of one of this stream's messages"))
    return id
