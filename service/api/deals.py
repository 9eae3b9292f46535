"""A fair deal: the service's keys and receipts, and revealing the entropy that a seat pledged."""

from marshmallow import fields, validate
from msgspec import Struct

from events.refusals import NotFound
from hosting.signing.jws import KeySet
from hosting.tables import refusals
from hosting.tables.access import require_entry
from hosting.tables.commands import Reveal
from projections.table_views import TableView
from service.api.table_forms import MAX_ENTROPY, pledge_field, shown
from service.http.calls import Call
from service.http.forms import Form, Query, optional, required
from service.http.inputs import about
from service.http.routing import Access, Routes
from usecases.records import signed_receipt

routes = Routes("Fair deals")


class RevealedEntropy(Form):
    entropy = required(
        fields.String(
            validate=validate.Length(1, MAX_ENTROPY),
            metadata=about("The text whose SHA-256 is the pledge of the caller's seat."),
        )
    )
    next_pledge = pledge_field("In a tournament, the pledge for the caller's next table.")


class ReceiptQuery(Query):
    invite = optional(fields.String(metadata=about("A private table's invite code.")))


class Receipt(Struct):
    """A compact JSON Web Signature, by one of the service's keys, of a table as it stands.

    Its claims are `table`, `version`, `receipt`, `commitment`, `setup`, `game`, `options`, `seats`,
    `pledges` and `awaiting`.
    """

    jws: str


@routes.get("/v1/keys")
def get_keys(call: Call) -> KeySet:
    """Get the public keys that check the service's receipts and records."""
    return call.stores.keyring.public_keys()


@routes.get("/v1/tables/{id}/receipt", refuses=(NotFound, refusals.PrivateTable))
def get_receipt(call: Call, id: str, query: ReceiptQuery) -> Receipt:
    """Get the service's signed word on a table.

    Keep one before revealing entropy. If the table's record contradicts it, the two are proof for a
    third party.
    """
    moment = call.stores.tables.load(id)
    require_entry(moment.state, call.player, query.invite)
    return Receipt(signed_receipt(call.stores, moment))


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
