"""Which errors each operation can answer with, and how the spec shows them."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import msgspec

from events.refusals import IdempotencyKeyReused, NotFound, Refusal
from hosting.players.decider import Banned
from hosting.tables.setup import GameNotInstalled
from service.http import problems
from service.http.callers import NotOperator
from service.http.problems import PROBLEM_JSON, problem_of, status_of
from service.http.routing import EVENT_STREAM, Access, Operation
from service.spec.headers import reply_headers
from service.spec.schemas import Json, ref

BEFORE_ANY_ROUTE: tuple[type[Refusal], ...] = (
    *(problems.MalformedHttp, NotFound, problems.WrongMethod, problems.UrlTooLong),
    *(problems.RequestTimeout, problems.HeadersTooLarge),
    *(problems.InternalError, problems.Unavailable),
)
"""Any request may meet these, so they are each operation's `default` response."""


def refusals_of(operation: Operation) -> list[type[Refusal]]:
    return _in_order({*operation.refuses, *_implied(operation)})


def error_responses(operation: Operation) -> Json:
    groups = groupby(refusals_of(operation), status_of)
    return {str(status): _response(list(kinds), status) for status, kinds in groups}


def any_error() -> Json:
    return _response(_in_order(BEFORE_ANY_ROUTE))


def examples(operations: Iterable[Operation]) -> Json:
    """A problem document for each error code."""
    kinds = {*BEFORE_ANY_ROUTE, *(kind for each in operations for kind in refusals_of(each))}
    return {kind.code(): _example(kind) for kind in _in_order(kinds)}


def _implied(operation: Operation) -> Iterator[type[Refusal]]:
    if operation.is_api:
        yield from (problems.Unauthorized, Banned, problems.RateLimited)
    if operation.access is Access.OPERATOR:
        yield NotOperator
    if operation.path.startswith("/v1/tables/{id}"):
        yield GameNotInstalled
    if operation.query:
        yield problems.InvalidRequest
    if operation.body:
        yield from (problems.BodyTooLarge, problems.BadRequest)
    if isinstance(operation.body, type):
        yield from (problems.MalformedJson, problems.InvalidRequest)
    if operation.idempotent:
        yield from (problems.BadRequest, IdempotencyKeyReused)
    if operation.media == EVENT_STREAM:
        yield from (problems.BadRequest, problems.TooManyStreams)
    if operation.query and "wait" in operation.query.schema.fields:
        yield problems.TooManyStreams


def _in_order(kinds: Iterable[type[Refusal]]) -> list[type[Refusal]]:
    return sorted(kinds, key=lambda kind: (status_of(kind), kind.code()))


def _response(kinds: list[type[Refusal]], status: int | None = None) -> Json:
    codes = [kind.code() for kind in kinds]
    shown = {code: {"$ref": f"#/components/examples/{code}"} for code in codes}
    more = {401: ["WWW-Authenticate"], 429: ["Retry-After"], None: ["Retry-After"]}.get(status, [])
    return {
        "description": " ".join(f"`{kind.code()}`: {kind.title()}." for kind in kinds),
        "headers": reply_headers(*more),
        "content": {PROBLEM_JSON: {"schema": ref("Problem"), "examples": shown}},
    }


def _example(kind: type[Refusal]) -> Json:
    refusal = kind.__new__(kind, "The cause, and what would be right.")
    problem = problem_of(refusal, "5f0c9a7e21d4b3866e1f02ab")
    return {"summary": kind.title(), "value": msgspec.to_builtins(problem)}
