"""The operator's webhooks."""

from marshmallow import fields, validate
from msgspec import Struct

from events.refusals import NotFound
from hosting.names import InvalidName
from hosting.webhooks.register import TooManyWebhooks
from hosting.webhooks.state import Webhook
from projections.webhook_views import (
    FailedDelivery,
    WebhookView,
    failure_view,
    notice_types,
    webhook_fields,
)
from service.api.operator.reasons import ReasonQuery, WithOptionalReason
from service.api.tournaments.replies import page_of
from service.http.calls import Call
from service.http.forms import listed, optional, required
from service.http.inputs import Flag, NumberedPageQuery, about
from service.http.routing import Access, Routes
from stores.read_model import Page
from usecases.operator import webhooks

routes = Routes("Webhooks")

_CHANGE = {"access": Access.OPERATOR, "idempotent": True, "refuses": (NotFound, InvalidName)}


class WebhookWithSecret(WebhookView, kw_only=True):
    """Keep the secret, which checks each delivery's signature: it is not shown again."""

    secret: str


class QueuedDelivery(Struct):
    """`id` is its `webhook-id`."""

    id: str


class NewWebhook(WithOptionalReason):
    url = required(
        fields.String(metadata=about("Where to post.", examples=["https://app.example/hooks"]))
    )
    types = optional(
        listed(
            fields.String(validate=validate.OneOf(notice_types())),
            validate=validate.Length(min=1),
            metadata=about("Every type if left out, with any that a later release adds."),
        )
    )


class WebhookChange(WithOptionalReason):
    paused = required(Flag(metadata=about("While it is paused, deliveries wait.")))


class ResendWish(WithOptionalReason):
    delivery = optional(fields.String(metadata=about("The id of one recent failure.")))


@routes.post(
    "/v1/operator/webhooks",
    access=Access.OPERATOR,
    status=201,
    idempotent=True,
    refuses=(NotFound, InvalidName, webhooks.InvalidUrl, TooManyWebhooks),
)
def create_webhook(call: Call, body: NewWebhook) -> WebhookWithSecret:
    """Have every player's notices posted to a URL from now on, as Standard Webhooks."""
    return _with_secret(webhooks.create_webhook(call, body.url, body.types, body.reason))


@routes.get("/v1/operator/webhooks", access=Access.OPERATOR)
def list_webhooks(call: Call) -> Page[WebhookView]:
    """List the webhooks, oldest first."""
    return Page([_shown(webhook) for webhook in call.stores.webhooks.all()], None)


@routes.get("/v1/operator/webhooks/{id}", access=Access.OPERATOR, refuses=(NotFound,))
def get_webhook(call: Call, id: str) -> WebhookView:
    """Get a webhook."""
    return _shown(webhooks.load_webhook(call.stores, id))


@routes.patch("/v1/operator/webhooks/{id}", **_CHANGE)
def change_webhook(call: Call, id: str, body: WebhookChange) -> WebhookView:
    """Pause a webhook, or let it go on."""
    return _shown(webhooks.set_paused(call, id, body.paused, body.reason))


@routes.delete(
    "/v1/operator/webhooks/{id}",
    access=Access.OPERATOR,
    status=204,
    refuses=(NotFound, InvalidName),
)
def delete_webhook(call: Call, id: str, query: ReasonQuery) -> None:
    """Delete a webhook, with its URL, its secret and all that waits for it."""
    webhooks.delete_webhook(call.stores, id, query.reason)


@routes.post("/v1/operator/webhooks/{id}/secret", **_CHANGE)
def replace_webhook_secret(call: Call, id: str, body: WithOptionalReason) -> WebhookWithSecret:
    """Replace a webhook's secret. For a day, each delivery is signed with the old one too."""
    return _with_secret(webhooks.replace_secret(call, id, body.reason))


@routes.post("/v1/operator/webhooks/{id}/test", status=202, **_CHANGE)
def test_webhook(call: Call, id: str, body: WithOptionalReason) -> QueuedDelivery:
    """Queue a delivery of the type `test`. If it does not arrive, it shows among the failures."""
    return QueuedDelivery(webhooks.send_test(call, id, body.reason))


@routes.get("/v1/operator/webhooks/{id}/failures", access=Access.OPERATOR, refuses=(NotFound,))
def list_webhook_failures(call: Call, id: str, query: NumberedPageQuery) -> Page[FailedDelivery]:
    """List the latest deliveries that a try has failed for or that were given up, newest first."""
    failures = list(webhooks.load_webhook(call.stores, id).failures.values())[::-1]
    return page_of(query, failures, lambda one: failure_view(one, call.stores.player))


@routes.post("/v1/operator/webhooks/{id}/resend", **_CHANGE)
def resend_deliveries(call: Call, id: str, body: ResendWish) -> WebhookView:
    """Send again at once, under the same ids: all that wait or were lately given up, or one."""
    return _shown(webhooks.resend(call, id, body.delivery, body.reason))


def _shown(webhook: Webhook) -> WebhookView:
    return WebhookView(**webhook_fields(webhook))


def _with_secret(webhook: Webhook) -> WebhookWithSecret:
    return WebhookWithSecret(**webhook_fields(webhook), secret=webhook.secret)
