"""Turn a request into a WebSocket, on the connection that it came by."""

import socket
from collections.abc import Callable

from flask import Response, request
from websockets.datastructures import Headers
from websockets.exceptions import InvalidHandshake
from websockets.http11 import Request
from websockets.server import ServerProtocol

from events.refusals import Forbidden
from languages import _, library_text
from service.http.calls import Call
from service.http.event_streams import limit_send_buffer
from service.http.headers import allowed_origins
from service.http.problems import UpgradeRequired
from service.sockets.websocket import WebSocket

_HANDSHAKE = ("Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")


class ForeignOrigin(Forbidden):
    """Pages of this origin may not open a socket."""


def upgraded(call: Call, serve: Callable[[WebSocket], None]) -> Response:
    """The reply that accepts the request. Once it is sent, `serve` is given the socket."""
    accept = _accept_key()
    _require_origin(call)
    connection: socket.socket | None = request.environ.get("gunicorn.socket")
    if connection is None:
        raise UpgradeRequired(_("this WSGI server has no WebSockets; run `sobremesa api`"))
    release = call.limits.hold_stream(call.who)

    def take_over() -> None:
        try:
            limit_send_buffer(connection)
            serve(WebSocket(connection))
        finally:
            release()

    headers = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Accept": accept}
    reply = Response(status=101, headers=headers)
    del reply.headers["Content-Type"]
    reply.call_on_close(take_over)
    return reply


def _accept_key() -> str:
    try:
        if request.method != "GET":
            raise InvalidHandshake("the method must be GET")  # untranslated: `library_text` below.
        sent = [(name, request.headers[name]) for name in _HANDSHAKE if name in request.headers]
        return ServerProtocol().process_request(Request(request.path, Headers(sent)))[0]
    except (InvalidHandshake, ValueError) as error:
        fault = library_text(error, _("this is no valid handshake"))
        raise UpgradeRequired(
            _("open this route with a WebSocket client: {fault}", fault=fault)
        ) from None


def _require_origin(call: Call) -> None:
    """Browsers apply no CORS to a socket. A program that sends no Origin is no browser."""
    origin, allowed = request.headers.get("Origin"), allowed_origins(call.services.settings)
    if origin is None or "*" in allowed or origin in allowed:
        return
    if origin.lower().partition("://")[2] != request.headers.get("Host", "").lower():
        raise ForeignOrigin(_("the operator must list this origin in SOBREMESA_CORS_ORIGINS"))
