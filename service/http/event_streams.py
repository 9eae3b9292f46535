"""Server-sent events: the framing, the heartbeats, and when a stream ends."""

import socket
from collections.abc import Iterator
from contextlib import suppress

from flask import Response, request
from marshmallow import fields

from events.connection import UNAVAILABLE
from events.refusals import Refusal
from service.following.follower import Alarm, Follower
from service.http.calls import Call
from service.http.forms import (
    Query,
    optional,
)
from service.http.inputs import about
from service.http.routing import EVENT_STREAM

HEARTBEAT_SECONDS = 15.0
SEND_BUFFER = 64 * 1024
"""Left to itself, the kernel would keep megabytes for a reader who has stopped."""


class StreamQuery(Query):
    ticket = optional(
        fields.String(metadata=about("From POST /v1/me/tickets, in place of a token."))
    )


def last_event_id() -> str | None:
    return request.headers.get("Last-Event-ID") or None


def event_stream(call: Call, follower: Follower) -> Response:
    """Send what the follower takes. The server drops a client that stops reading."""
    hub, alarm = call.services.hub, Alarm()

    def frames() -> Iterator[bytes]:
        # When Redis is away or a right is lost, the stream ends, and a new request is told why.
        with hub.following(follower, call.player, alarm.ring), suppress(Refusal, *UNAVAILABLE):
            yield b"retry: 1000\n\n"
            while not hub.closed.is_set() and not follower.is_finished:
                if update := follower.next_update():
                    yield b"id: %s\ndata: %s\n\n" % (update.id.encode(), update.data)
                    continue
                while not alarm.wait(HEARTBEAT_SECONDS):
                    yield b": heartbeat\n\n"

    limit_send_buffer(request.environ.get("gunicorn.socket"))
    reply = Response(frames(), content_type=EVENT_STREAM, headers={"X-Accel-Buffering": "no"})
    reply.call_on_close(call.limits.hold_stream(call.who))
    return reply


def limit_send_buffer(connection: socket.socket | None) -> None:
    if connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
