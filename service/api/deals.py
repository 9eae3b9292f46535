"""A fair deal: revealing the entropy that a seat has pledged."""

from marshmallow import fields, validate

from events.refusals import NotFound
from hosting.tables import refusals
from hosting.tables.commands import Reveal
from projections.table_views import TableView
from service.api.table_forms import MAX_ENTROPY, pledge_field, shown
from service.http.calls import Call
from service.http.forms import Form, required
from service.http.inputs import about
from service.http.routing import Access, Routes

routes = Routes("Fair deals")


class RevealedEntropy(Form):
    entropy = required(
        fields.String(
            validate=validate.Length(1, MAX_ENTROPY),
            metadata=about("The text whose SHA-256 is the pledge of the caller's seat."),
        )
    )
    next_pledge = pledge_field("In a tournament, the pledge for the caller's next table.")


@routes.post(
    "/v1/tables/{id}/entropy",
    access=Access.PLAYER,
    refuses=(
        *(NotFound, refusals.NotSeated, refusals.RevealNotWanted),
        *(refusals.WrongEntropy, refusals.PledgeReused),
    ),
)
def reveal_entropy(call: Call, id: str, body: RevealedEntropy) -> TableView:
    """Reveal the entropy that the caller pledged.

    Send it only when the table's `deal.awaiting` holds the caller's seat, and never pledge the same
    entropy again. The last reveal deals the cards. It is safe to send again.
    """
    reveal = Reveal(body.entropy, body.next_pledge)
    return shown(call, call.stores.tables.execute(id, reveal, call.me))
