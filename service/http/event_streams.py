"""Server-sent events: the framing, the heartbeats, and when a stream ends."""

import socket
from collections.abc import Callable, Iterator
from contextlib import suppress

from flask import Response, request
from marshmallow import fields

from events.connection import UNAVAILABLE
from events.refusals import Refusal
from service.http.calls import Call
from service.http.forms import (
    Query,
    optional,
)
from service.http.inputs import about
from service.http.routing import EVENT_STREAM
from service.hub import Watch

HEARTBEAT_SECONDS = 15.0
SEND_BUFFER = 64 * 1024
"""Left to itself, the kernel would keep megabytes for a reader who has stopped."""

Messages = Iterator[tuple[str, bytes]]
"""Each message's id and its JSON."""


class StreamQuery(Query):
    ticket = optional(
        fields.String(metadata=about("From POST /v1/me/tickets, in place of a token."))
    )


class Finished(Exception):
    """Raised by a stream's reader after its last message."""


def last_event_id() -> str | None:
    return request.headers.get("Last-Event-ID") or None


def event_stream(call: Call, stream: str, read: Callable[[Watch], Messages]) -> Response:
    """Send what `read` gives: at once, and again whenever the stream may have grown.

    Each client reads at its own pace from the log, so a slow one makes nothing pile up. The
    server drops one that stops reading.
    """
    hub, caller, stores = call.services.hub, call.caller, call.stores

    def is_welcome() -> bool:
        return not hub.closed.is_set() and (caller is None or caller.is_still_valid(stores))

    def frames() -> Iterator[bytes]:
        # When Redis is away or a right is lost, the stream ends, and a new request is told why.
        with hub.watch(stream) as watch, suppress(Finished, Refusal, *UNAVAILABLE):
            yield b"retry: 1000\n\n"
            while is_welcome():
                for id, data in read(watch):
                    if not is_welcome():
                        return
                    yield b"id: %s\ndata: %s\n\n" % (id.encode(), data)
                if not watch.wait(HEARTBEAT_SECONDS):
                    yield b": heartbeat\n\n"

    if connection := request.environ.get("gunicorn.socket"):
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
    reply = Response(frames(), content_type=EVENT_STREAM, headers={"X-Accel-Buffering": "no"})
    reply.call_on_close(call.limits.hold_stream(call.who))
    return reply
