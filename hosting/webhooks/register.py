"""The one stream that lists the webhooks, so that one read tells a projector if there are any."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct

from events.decider import Context, Decider
from events.entries import Entry
from events.refusals import Conflict
from games.shapes import snake_case
from languages import _

REGISTER_ID = "all"
MAX_WEBHOOKS = 10


class TooManyWebhooks(Conflict):
    """The service has as many webhooks as it may."""


class SetListed(Struct, frozen=True, tag_field="type", tag=snake_case):
    webhook: str
    listed: bool


class WebhooksListed(Struct, frozen=True, tag_field="type", tag=snake_case):
    webhooks: tuple[str, ...]


class RegisterDecider(Decider[tuple[str, ...]]):
    """The state is the webhooks' ids, the oldest first."""

    kind = "webhooks"
    last_entry_is_state = True

    def decide(
        self, state: tuple[str, ...] | None, command: SetListed, context: Context
    ) -> Sequence[WebhooksListed] | None:
        ids = state or ()
        if command.listed == (command.webhook in ids):
            return None
        if not command.listed:
            return [WebhooksListed(tuple(id for id in ids if id != command.webhook))]
        if len(ids) >= MAX_WEBHOOKS:
            raise TooManyWebhooks(
                _("a service has at most {most} webhooks; delete one first", most=MAX_WEBHOOKS)
            )
        return [WebhooksListed((*ids, command.webhook))]

    def evolve(
        self, state: tuple[str, ...] | None, entry: Entry, context: Context
    ) -> tuple[str, ...]:
        return msgspec.convert(entry.events[0], WebhooksListed).webhooks
