"""Declare a route once, for Flask and for the spec alike."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar, get_type_hints

import msgspec
from flask import Flask, Request, Response, request
from werkzeug.http import generate_etag

from events.entries import canonical
from events.refusals import Refusal
from languages import _
from service.http import callers
from service.http.bodies import MAX_BODY, parse_json, read_body
from service.http.callers import Caller
from service.http.calls import Call
from service.http.forms import Empty, Form, Query
from service.http.limits import Limits, client_address
from service.http.problems import BadRequest, Unauthorized
from service.wiring import Services
from usecases.retries import RetryKey

JSON = "application/json"
EVENT_STREAM = "text/event-stream"
WEBSOCKET = "websocket"
MAX_KEY = 255

Handler = TypeVar("Handler", bound=Callable[..., Any])

_MINIMAL = re.compile(r'(^|,)\s*return\s*=\s*"?minimal"?\s*($|[,;])', re.IGNORECASE)
_ENCODER = msgspec.json.Encoder()


class Access(Enum):
    ANYONE = auto()
    """A token is optional, but a wrong one is refused."""
    PLAYER = auto()
    OPERATOR = auto()


@dataclass(frozen=True, kw_only=True)
class Operation:
    """The handler's name is the operation's id, and its docstring is its text in the spec.

    It takes a `Call`, the path's parameters, and a `query` or `body` if it has such a parameter,
    whose annotation is the form. It returns what its annotation says, which is sent as JSON, or a
    `Response` whose content is of the type `reply`.
    """

    method: str
    path: str
    handler: Callable[..., Any]
    tag: str
    access: Access = Access.ANYONE
    query: type[Query] | None = None
    body: type[Form] | str | None = None
    """Given only for `Empty`, or as the media type of a body that is taken as bytes."""
    max_body: int = MAX_BODY
    status: int = 200
    media: str = JSON
    reply: Any = None
    idempotent: bool = False
    """Whether it honours Idempotency-Key."""
    may_be_minimal: bool = False
    """Whether it honours Prefer: return=minimal."""
    messages: tuple[Sequence[type[Form]], Sequence[Any]] = ((), ())
    """What the client and the server send, if its media is `WEBSOCKET`."""
    refuses: tuple[type[Refusal], ...] = ()
    """Beside what follows from its access, query and body."""

    @property
    def is_api(self) -> bool:
        """Pages and probes lie outside /v1. They read no token, and are not counted."""
        return self.path.startswith("/v1/")


class Routes:
    """A group of operations: `@routes.get(path, ...)` takes the fields of `Operation`."""

    def __init__(self, tag: str) -> None:
        self.tag = tag
        self.operations: list[Operation] = []
        self.get = partial(self._add, "GET")
        self.post = partial(self._add, "POST")
        self.put = partial(self._add, "PUT")
        self.patch = partial(self._add, "PATCH")
        self.delete = partial(self._add, "DELETE")

    def _add(self, method: str, path: str, **terms: Any) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            forms = {k: v for k, v in get_type_hints(handler).items() if k in ("query", "body")}
            self.operations.append(
                Operation(method=method, path=path, handler=handler, tag=self.tag, **terms, **forms)
            )
            return handler

        return add

    def mount(self, app: Flask, services: Services, limits: Limits) -> None:
        for operation in self.operations:
            add_rule = partial(
                app.add_url_rule,
                re.sub(r"\{(\w+)\}", r"<\1>", operation.path),
                operation.handler.__name__,
                partial(_serve, operation, services, limits),
                methods=[operation.method],
            )
            add_rule()
            if operation.media == WEBSOCKET:
                add_rule(websocket=True)  # Flask routes a request that asks to upgrade apart.


def _serve(operation: Operation, services: Services, limits: Limits, /, **path: str) -> Response:
    asked: Request = request._get_current_object()  # type: ignore[attr-defined]
    call, forms = _read(operation, services, limits, asked)
    answer = operation.handler(call, **path, **forms)
    if isinstance(answer, Response):
        return answer
    if answer is None:
        return Response(status=204)
    reply = Response(_ENCODER.encode(answer), operation.status, content_type=JSON)
    return revalidated(reply) if operation.method == "GET" else reply


def prefers_minimal() -> bool:
    return _MINIMAL.search(request.environ.get("HTTP_PREFER", "")) is not None


def minimal_reply() -> Response:
    return Response(status=204, headers={"Preference-Applied": "return=minimal"})


def revalidated(reply: Response) -> Response:
    """Only the caller may keep the reply, and must ask whether it still holds before each use."""
    tag = generate_etag(reply.get_data())
    reply.set_etag(tag)
    reply.headers["Cache-Control"] = "private, no-cache"  # untranslated: a header.
    if request.if_none_match.contains_weak(tag):
        reply.status_code = 304
    return reply


def _read(
    operation: Operation, services: Services, limits: Limits, asked: Request
) -> tuple[Call, dict[str, Form]]:
    caller, who = _admit(operation, services, limits, asked) if operation.is_api else (None, "")
    forms: dict[str, Form] = {}
    if operation.query:
        forms["query"] = operation.query.load(asked.args.to_dict())
    data = read_body(asked, operation.max_body) if operation.body else b""
    if isinstance(operation.body, type):
        body = operation.body.load(parse_json(data))
        if operation.body is not Empty:
            forms["body"] = body
    retry = _retry_key(asked, who, forms, data) if operation.idempotent else None
    context = services.stores, services.cards, services.settings, caller.player if caller else None
    return Call(*context, retry, services, limits, caller, who, data), forms


def _retry_key(asked: Request, who: str, forms: dict[str, Form], data: bytes) -> RetryKey | None:
    key = asked.environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is None:
        return None
    if not 0 < len(key) <= MAX_KEY:
        raise BadRequest(
            _("an Idempotency-Key has 1 to {most} characters; a UUID is a good one", most=MAX_KEY)
        )
    body, query = forms.get("body"), forms.get("query")
    sent = canonical(body.as_data()) if body and body.loaded else data.strip().removeprefix(b"{}")
    # A parameter's default is left out, or adding one would fail a retry that spans an upgrade.
    if query and (given := {n: v for n, v in query.as_data().items() if n in asked.args}):
        sent += canonical(given)
    return RetryKey(key, (who, asked.path), sent)


def _admit(
    operation: Operation, services: Services, limits: Limits, asked: Request
) -> tuple[Caller | None, str]:
    """A wrong token counts against its address, so it cannot use up a player's allowance."""
    try:
        caller = _identify(operation, services, asked)
    except Refusal:
        limits.count_request(client_address())
        raise
    if operation.access is Access.OPERATOR:
        return None, "operator"
    who = caller.player if caller else client_address()
    limits.count_request(who)
    return caller, who


def _identify(operation: Operation, services: Services, asked: Request) -> Caller | None:
    stores, token = services.stores, callers.bearer(asked.environ.get("HTTP_AUTHORIZATION"))
    if operation.access is Access.OPERATOR:
        callers.require_operator(stores, services.settings.operator_key, token)
        return None
    if token is not None:
        return callers.token_caller(stores, token)
    if operation.media in (EVENT_STREAM, WEBSOCKET) and "ticket" in asked.args:
        return callers.ticket_caller(stores, asked.args["ticket"])
    if operation.access is Access.PLAYER:
        raise Unauthorized(_("send a player's token as: Authorization: Bearer TOKEN"))
    return None
