"""The list of what the operator has done."""

from marshmallow import fields

from projections.operator_lists import ACTS, EVERY_ACT, OperatorAction, acts_index
from projections.projector import wait_for_projections
from service.http.calls import Call
from service.http.forms import optional
from service.http.inputs import PageQuery, about
from service.http.routing import Access, Routes
from stores.read_model import Page

routes = Routes("The operator")


class ActionsQuery(PageQuery):
    subject = optional(
        fields.String(metadata=about("Only what was done to the thing with this id."))
    )


@routes.get("/v1/operator/actions", access=Access.OPERATOR)
def list_operator_actions(call: Call, query: ActionsQuery) -> Page[OperatorAction]:
    """List what the operator has done, and why, newest first. Signing users in is not listed."""
    wait_for_projections(call.stores)
    index = EVERY_ACT if query.subject is None else acts_index(query.subject)
    model = call.stores.read_model.live()
    return model.page(index, ACTS, OperatorAction, limit=query.limit, cursor=query.cursor)
