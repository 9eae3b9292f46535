"""Read a request's body and query, within limits, and check them against their schemas."""

import math
from collections.abc import Iterator
from typing import Any

import msgspec
from flask import Request
from gunicorn.http.errors import ParseException
from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate

from service.http.problems import BodyTooLarge, InvalidRequest, MalformedHttp, MalformedJson

MAX_BODY = 64 * 1024
MAX_DEPTH = 16
MAX_PAGE = 200


class Flag(fields.Boolean):
    """JSON's true or false, and nothing that merely looks like them."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise self.make_error("invalid", input=value)
        return value


def whole_number(least: int, most: int, description: str, **options: Any) -> fields.Integer:
    """A field of a body."""
    limits = validate.Range(least, most)
    return fields.Integer(strict=True, validate=limits, metadata=about(description), **options)


def about(description: str, **more: Any) -> dict[str, Any]:
    return {"description": description, **more}


class Empty(Schema):
    """A body with no fields."""


class Query(Schema):
    """The base of query schemas. A parameter that is not declared is ignored."""

    class Meta:
        unknown = EXCLUDE


def _cursor(pattern: str) -> fields.String:
    return fields.String(
        load_default=None,
        allow_none=False,
        validate=validate.Regexp(rf"^{pattern}\Z", error="Not a list's `next` value."),
        metadata=about("The `next` of the page before."),
    )


class PageQuery(Query):
    limit = fields.Integer(load_default=50, validate=validate.Range(1, MAX_PAGE))
    cursor = _cursor("[0-9a-z:~-]{1,200}")


class NumberedPageQuery(PageQuery):
    """For a list whose cursor is a position."""

    cursor = _cursor("[0-9]{1,9}")


def read_body(request: Request, limit: int) -> bytes:
    data = b"" if (request.content_length or 0) > limit else _at_most(request, limit + 1)
    if max(request.content_length or 0, len(data)) > limit:
        raise BodyTooLarge(f"this route takes a body of at most {limit:,} bytes")
    return data


def _number(text: str) -> float:
    """To JSON Schema 2.0 is an integer, and some game engines write every number that way."""
    number = float(text)
    if math.isinf(number):
        raise ValueError("a number is out of range")
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


_DECODER = msgspec.json.Decoder(float_hook=_number)


def parse_json(data: bytes) -> Any:
    """An empty body stands for {}. The Content-Type is not asked for, so plain curl works."""
    too_deep = f"the JSON is nested more than {MAX_DEPTH} deep"
    try:
        parsed = _DECODER.decode((data or b"{}").removeprefix(b"\xef\xbb\xbf"))
    except RecursionError:
        raise MalformedJson(too_deep) from None
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise MalformedJson(f"the body must be JSON in UTF-8: {error}") from None
    if data.count(b"{") + data.count(b"[") > MAX_DEPTH and _depth(parsed) > MAX_DEPTH:
        raise MalformedJson(too_deep)
    return parsed


def checked(schema: Schema, data: Any) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise InvalidRequest("the body must be a JSON object")
    try:
        loaded: dict[str, Any] = schema.load(data)
    except ValidationError as error:
        raise InvalidRequest(" ".join(sorted(_faults(error.messages)))) from None
    return loaded


def _at_most(request: Request, size: int) -> bytes:
    data = b""
    try:
        while len(data) < size and (piece := request.stream.read(size - len(data))):
            data += piece
    except (OSError, ParseException):
        raise MalformedHttp("the body is cut short, or its chunks are badly framed") from None
    return data


def _depth(data: Any) -> int:
    depth, level = 0, [data]
    while level := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [v for item in level for v in (item.values() if isinstance(item, dict) else item)]
    return depth


def _faults(messages: Any, path: tuple[str, ...] = ()) -> Iterator[str]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _faults(inner, path if key == "_schema" else (*path, str(key)))
    else:
        yield f"{'.'.join(path) or 'body'}: {' '.join(map(str, messages))}"
