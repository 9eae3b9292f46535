"""The reason that comes with an operator's request."""

from typing import Any

from marshmallow import fields, validate

from hosting.names import clean_name
from hosting.operator.acts import MAX_REASON
from languages import N_
from service.http.forms import Form, Query, optional, required
from service.http.inputs import about


class _Reason(fields.String):
    """One line, with nothing invisible in it."""

    def __init__(self) -> None:
        described = about(
            "It is kept for good, also after an erasure, so leave names out.",
            examples=["Ticket 4711: collusion"],
        )
        super().__init__(validate=validate.Length(1, MAX_REASON), metadata=described)

    def _deserialize(self, *args: Any, **kwargs: Any) -> str:
        text = super()._deserialize(*args, **kwargs)
        return clean_name(" ".join(text.split()), N_("a reason"), MAX_REASON)


class WithReason(Form):
    reason = required(_Reason())


class WithOptionalReason(Form):
    reason = optional(_Reason())


class ReasonQuery(Query):
    reason = optional(_Reason())
