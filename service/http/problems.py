"""Every error as an RFC 9457 problem document, with a stable code."""

from threading import Lock

import msgspec
import structlog
from cachetools import TTLCache, cached
from flask import Flask, Response, request
from msgspec import UNSET, Struct, UnsetType
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from events.cold import ArchiveUnavailable
from events.connection import UNAVAILABLE
from events.entries import DamagedStream
from events.refusals import Conflict, Forbidden, Invalid, NotFound, Refusal
from events.repository import Contended
from hosting.tables.refusals import IllegalAction
from hosting.tournaments.refusals import BadRoster
from languages import _, library_text
from service.http.headers import REQUEST_ID

PROBLEM_JSON = "application/problem+json"
_LONGEST_DETAIL = 1000

_log = structlog.get_logger()


class Problem(Struct):
    """What went wrong. `code` is stable, and `detail` is for people.

    A `bad_roster` whose detail ends by naming a parameter to send has the rest of it as `cause`.
    """

    type: str
    title: str
    status: int
    code: str
    detail: str
    request_id: str
    cause: str | UnsetType = UNSET
    rule: str | UnsetType = UNSET


class BadRequest(Refusal):
    """The request cannot be read."""


class MalformedHttp(BadRequest):
    """The request is not valid HTTP."""


class MalformedJson(BadRequest):
    """The body is not JSON."""


class Unauthorized(Refusal):
    """The request needs a valid token."""


class WrongMethod(Refusal):
    """The route does not take this method."""


class RequestTimeout(Refusal):
    """The request took too long to arrive."""


class BodyTooLarge(Refusal):
    """The body is over the route's limit."""


class UrlTooLong(Refusal):
    """The URL is over the limit."""


class UpgradeRequired(Refusal):
    """The route is a WebSocket."""


class HeadersTooLarge(Refusal):
    """The headers are over the limit."""


class InvalidRequest(Invalid):
    """A field is missing, unknown or of the wrong type."""


class TryLater(Refusal):
    def __init__(self, detail: str, seconds: int = 1) -> None:
        super().__init__(detail)
        self.seconds = seconds


class RateLimited(TryLater):
    """The caller has sent too many requests."""


class TooManyStreams(TryLater):
    """The caller has too many streams and long polls open."""


class Unavailable(TryLater):
    """The service cannot answer now. The request is safe to send again."""


class InternalError(Refusal):
    """The service failed."""


STATUSES: dict[type[Refusal], int] = {
    BadRequest: 400,
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    WrongMethod: 405,
    RequestTimeout: 408,
    Conflict: 409,
    BodyTooLarge: 413,
    UrlTooLong: 414,
    Invalid: 422,
    UpgradeRequired: 426,
    RateLimited: 429,
    TooManyStreams: 429,
    HeadersTooLarge: 431,
    InternalError: 500,
    Unavailable: 503,
}


def status_of(kind: type[Refusal]) -> int:
    return next(STATUSES[base] for base in kind.__mro__ if base in STATUSES)


def problem_of(refusal: Refusal, request_id: str) -> Problem:
    status, code = status_of(type(refusal)), refusal.code()
    detail = _sendable(str(refusal))
    problem = Problem(f"/docs#{code}", _(refusal.title()), status, code, detail, request_id)
    if isinstance(refusal, BadRoster) and refusal.cause:
        problem.cause = _sendable(refusal.cause)
    if isinstance(refusal, IllegalAction):
        problem.rule = refusal.rule
    return problem


def _sendable(text: str) -> str:
    return text[:_LONGEST_DETAIL].encode(errors="replace").decode()


def problem_reply(refusal: Refusal) -> Response:
    problem = problem_of(refusal, request.environ[REQUEST_ID])
    reply = Response(msgspec.json.encode(problem), problem.status, content_type=PROBLEM_JSON)
    if isinstance(refusal, Unauthorized):
        reply.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(refusal, UpgradeRequired):
        reply.headers.update({"Upgrade": "websocket", "Sec-WebSocket-Version": "13"})
    if isinstance(refusal, TryLater):
        reply.headers["Retry-After"] = str(refusal.seconds)
    return reply


def answer_errors(app: Flask) -> None:
    app.register_error_handler(Exception, _answer)


@cached(TTLCache(maxsize=16, ttl=60), lock=Lock())
def _report_archive(cause: str) -> None:
    """Once a minute for each cause, since anyone may ask."""
    _log.error("archived games cannot be read", cause=cause)


def _answer(error: Exception) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        reply = problem_reply(WrongMethod(_("this route takes {allowed}", allowed=allowed)))
        reply.headers["Allow"] = allowed
        return reply
    if isinstance(error, HTTPException) and error.code == 404:
        return problem_reply(NotFound(_("there is no such route; /docs lists them")))
    if isinstance(error, HTTPException):
        kind = RequestTimeout if error.code == 408 else BadRequest
        return problem_reply(
            kind(library_text(error.description, _("the request did not arrive whole")))
        )
    route = request.url_rule.rule if request.url_rule else None
    return problem_reply(refusal_of(error, route, request.environ[REQUEST_ID]))


def refusal_of(error: Exception, route: str | None, request_id: str) -> Refusal:
    """What the client is told of any error. One that is the service's own fault is logged."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, ArchiveUnavailable):
        _report_archive(str(error))
        return Unavailable(_("this game is in the archive, which is away; try later"), 5)
    if isinstance(error, (*UNAVAILABLE, Contended)):
        return Unavailable(_("the game store cannot take the request; try again"))
    _log.exception("a request failed", route=route, request_id=request_id)
    if isinstance(error, DamagedStream):
        return InternalError(_("the stored log is damaged; tell the operator"))
    return InternalError(_("the fault is the service's, and has been logged"))
