"""The fields and queries that many routes share."""

from typing import Any

from marshmallow import fields, validate

from languages import N_
from service.http.forms import Input, Query, default, optional

MAX_PAGE = 200


class Flag(fields.Boolean):
    """JSON's true or false, and nothing that merely looks like them."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise self.make_error("invalid", input=value)
        return value


def whole_number(least: int, most: int, description: str) -> fields.Integer:
    """A field of a body."""
    limits = validate.Range(least, most)
    return fields.Integer(strict=True, validate=limits, metadata=about(description))


def about(description: str, **more: Any) -> dict[str, Any]:
    return {"description": description, **more}


def _cursor(pattern: str) -> Input[str | None]:
    shape = validate.Regexp(rf"^{pattern}\Z", error=N_("Not a list's `next` value."))
    return optional(fields.String(validate=shape, metadata=about("The `next` of the page before.")))


class PageQuery(Query):
    limit = default(fields.Integer(validate=validate.Range(1, MAX_PAGE)), 50)
    cursor = _cursor("[0-9a-z:~-]{1,200}")


class NumberedPageQuery(PageQuery):
    """For a list whose cursor is a position."""

    cursor = _cursor("[0-9]{1,9}")
