"""Read a request's body and parse its JSON, within limits."""

import math
from typing import Any

import msgspec
from flask import Request
from gunicorn.http.errors import ParseException

from languages import _, library_text, number
from service.http.problems import BodyTooLarge, MalformedHttp, MalformedJson

MAX_BODY = 64 * 1024
MAX_DEPTH = 16


def read_body(request: Request, limit: int) -> bytes:
    data = b"" if (request.content_length or 0) > limit else _at_most(request, limit + 1)
    if max(request.content_length or 0, len(data)) > limit:
        raise BodyTooLarge(
            _("this route takes a body of at most {limit} bytes", limit=number(limit))
        )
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
    try:
        parsed = _DECODER.decode((data or b"{}").removeprefix(b"\xef\xbb\xbf"))
    except RecursionError:
        raise _too_deep() from None
    except (msgspec.MsgspecError, UnicodeError) as error:
        fault = library_text(error, _("its syntax, its encoding or a number in it is bad"))
        raise MalformedJson(_("the body must be JSON in UTF-8: {fault}", fault=fault)) from None
    if data.count(b"{") + data.count(b"[") > MAX_DEPTH and _depth(parsed) > MAX_DEPTH:
        raise _too_deep()
    return parsed


def _too_deep() -> MalformedJson:
    return MalformedJson(_("the JSON is nested more than {most} deep", most=MAX_DEPTH))


def _at_most(request: Request, size: int) -> bytes:
    data = b""
    try:
        while len(data) < size and (piece := request.stream.read(size - len(data))):
            data += piece
    except (OSError, ParseException):
        raise MalformedHttp(_("the body is cut short, or its chunks are badly framed")) from None
    return data


def _depth(data: Any) -> int:
    depth, level = 0, [data]
    while level := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [v for item in level for v in (item.values() if isinstance(item, dict) else item)]
    return depth
