"""A webhook as the operator sees it, and a delivery as its receiver does."""

from typing import Any

from msgspec import Struct

from events.times import rfc3339
from hosting.webhooks.state import Delivery, DeliveryStatus, Webhook
from projections.table_views import Profiles, Time
from projections.webhook_notices import DEADLINE_NEAR
from stores.inbox import message_kinds

TEST = "test"


class WebhookBody(Struct):
    """`timestamp` is when it happened.

    `data` has the fields of the message of this type in `GET /v1/me/stream`, the `player` whom it
    is for, and their `user_id` or null. A `deadline_near` has the fields of its `your_turn`.
    """

    type: str
    timestamp: Time
    data: dict[str, Any]


class WebhookView(Struct, kw_only=True):
    """`types` is null for every type. The last three count deliveries."""

    id: str
    url: str
    types: list[str] | None
    paused: bool
    created_at: Time
    waiting: int
    delivered: int
    given_up: int


class FailedDelivery(Struct):
    """`error` is its last failed try's. It is null if too many were waiting for it to get one."""

    id: str
    body: WebhookBody
    status: DeliveryStatus
    tries: int
    error: str | None
    failed_at: Time | None
    next_try_at: Time | None


def notice_types() -> list[str]:
    return sorted([*(str(kind.__struct_config__.tag) for kind in message_kinds()), DEADLINE_NEAR])


def body_of(delivery: Delivery, profiles: Profiles) -> WebhookBody:
    data = delivery.data
    if "player" in data:
        player = profiles(data["player"])
        data = data | {"user_id": player.user_id if player else None}
    return WebhookBody(delivery.type, rfc3339(delivery.at), data)


def webhook_fields(webhook: Webhook) -> dict[str, Any]:
    return {
        "id": webhook.id,
        "url": webhook.url,
        "types": webhook.types,
        "paused": webhook.paused,
        "created_at": rfc3339(webhook.created_at),
        "waiting": len(webhook.waiting),
        "delivered": webhook.delivered,
        "given_up": webhook.given_up,
    }


def failure_view(delivery: Delivery, profiles: Profiles) -> FailedDelivery:
    return FailedDelivery(
        delivery.id,
        body_of(delivery, profiles),
        delivery.status,
        delivery.tries,
        delivery.error,
        rfc3339(delivery.failed_at) if delivery.failed_at else None,
        rfc3339(delivery.due_at) if delivery.status is DeliveryStatus.WAITING else None,
    )
