"""Make, change and delete webhooks."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from events.moments import propose
from events.refusals import Invalid, NotFound
from events.times import now
from hosting.operator import OPERATOR
from hosting.operator.acts import ActType, Deed
from hosting.webhooks import commands
from hosting.webhooks.commands import Command
from hosting.webhooks.register import REGISTER_ID, SetListed
from hosting.webhooks.signing import new_secret
from hosting.webhooks.state import Delivery, Webhook
from languages import _, number
from projections.webhook_views import TEST
from stores.stores import Stores
from usecases.context import Context
from usecases.operator.acts import act_on, act_once

MAX_URL = 2000


class InvalidUrl(Invalid):
    """That cannot be a webhook's URL."""


def load_webhook(stores: Stores, id: str) -> Webhook:
    webhook = stores.webhooks.streams.load(id).state
    if webhook.deleted:
        raise NotFound(_("webhook {id} was deleted", id=id))
    return webhook


def create_webhook(
    context: Context, url: str, types: list[str] | None, reason: str | None
) -> Webhook:
    """Its stream comes first. A crash halfway leaves one that is not listed, and gets nothing."""
    _require_url(url)
    id, register = context.new_id("webhook"), context.stores.webhooks.register
    listed = SetListed(id, True)
    propose(register.decider, REGISTER_ID, register.find(REGISTER_ID), listed, at=now())
    command = commands.CreateWebhook(
        url, tuple(sorted(set(types))) if types else None, new_secret()
    )
    deed = Deed(ActType.ADD_WEBHOOK, id)
    act_on(context, context.stores.webhooks.streams, id, command, deed, reason)
    webhook = load_webhook(context.stores, id)
    register.execute(REGISTER_ID, listed, OPERATOR)
    return webhook


def set_paused(context: Context, id: str, paused: bool, reason: str | None) -> Webhook:
    type = ActType.PAUSE_WEBHOOK if paused else ActType.RESUME_WEBHOOK
    return _change(context, id, commands.SetPaused(paused), type, reason)


def replace_secret(context: Context, id: str, reason: str | None) -> Webhook:
    command = commands.ReplaceSecret(new_secret(), context.new_id("secret"))
    return _change(context, id, command, ActType.REPLACE_WEBHOOK_SECRET, reason)


def send_test(context: Context, id: str, reason: str | None) -> str:
    """Returns the delivery's id."""
    delivery = Delivery(f"msg_{context.new_id('test')}", TEST, now(), {})
    _change(context, id, commands.Enqueue((delivery,)), ActType.TEST_WEBHOOK, reason)
    return delivery.id


def resend(context: Context, id: str, delivery: str | None, reason: str | None) -> Webhook:
    return _change(context, id, commands.Resend(delivery), ActType.RESEND_DELIVERIES, reason)


def delete_webhook(stores: Stores, id: str, reason: str | None) -> None:
    stores.webhooks.streams.load(id)
    act_once(stores, Deed(ActType.DELETE_WEBHOOK, id), reason, carry_out_deletion)


def carry_out_deletion(stores: Stores, id: str) -> None:
    stores.webhooks.streams.execute(id, commands.DeleteWebhook(), OPERATOR)
    with suppress(NotFound):  # A crash may have kept it from ever being listed.
        stores.webhooks.register.execute(REGISTER_ID, SetListed(id, False), OPERATOR)


def _change(
    context: Context, id: str, command: Command, type: ActType, reason: str | None
) -> Webhook:
    load_webhook(context.stores, id)
    return act_on(context, context.stores.webhooks.streams, id, command, Deed(type, id), reason)


def _require_url(url: str) -> None:
    if not re.fullmatch(f"[!-~]{{1,{MAX_URL}}}", url):
        raise InvalidUrl(
            _("a URL has at most {most} ASCII characters, and no space", most=number(MAX_URL))
        )
    try:
        parts = urlsplit(url)
        is_whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_whole = False
    if not is_whole:
        raise InvalidUrl(_("give a whole http or https URL, such as https://app.example/hooks"))
    if "@" in parts.netloc:
        raise InvalidUrl(
            _("a URL may hold no password; have the receiver check the signature instead")
        )
