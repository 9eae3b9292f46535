"""The reason that a ruling comes with."""

from marshmallow import fields, validate

from hosting.names import clean_name
from languages import N_
from service.http.forms import Form, optional, required
from service.http.inputs import about

LONGEST_REASON = 500


def _reason() -> fields.String:
    return fields.String(
        validate=validate.Length(1, LONGEST_REASON),
        metadata=about("It is public, and stays in the record.", examples=["Slow play"]),
    )


def _cleaned(reason: str) -> str:
    return clean_name(" ".join(reason.split()), N_("a reason"), LONGEST_REASON)


class Reasoned(Form):
    reason = required(_reason())

    @property
    def clean_reason(self) -> str:
        return _cleaned(self.reason)


class MayHaveReason(Form):
    reason = optional(_reason())

    @property
    def clean_reason(self) -> str:
        return _cleaned(self.reason) if self.reason else ""
