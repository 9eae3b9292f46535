"""The webhooks' streams, which are kept short as they are written."""

from contextlib import suppress

from prometheus_client import Counter

from events.entries import DamagedStream
from events.log import Log
from events.repository import Repository
from hosting.webhooks.commands import Command, Compact
from hosting.webhooks.decider import WebhookDecider
from hosting.webhooks.register import MAX_WEBHOOKS, REGISTER_ID, RegisterDecider
from hosting.webhooks.state import ENTRIES_KEPT, Webhook
from stores.webhook_positions import WebhookPositions

TRIES = Counter("sobremesa_webhook_tries", "Posts to webhooks.", ["result"])
for _result in "delivered", "failed":
    TRIES.labels(_result)  # An alert on an increase misses a series that starts at 1.


class Webhooks:
    def __init__(self, log: Log) -> None:
        self.streams = Repository(log, WebhookDecider(), remember=2 * MAX_WEBHOOKS)
        self.register = Repository(log, RegisterDecider())
        self.positions = WebhookPositions(log.redis)

    def ids(self) -> tuple[str, ...]:
        moment = self.register.find(REGISTER_ID)
        return moment.state if moment else ()

    def all(self) -> list[Webhook]:
        """Less any that is damaged, which `sobremesa audit` names."""
        found = []
        for id in self.ids():
            with suppress(DamagedStream):
                if (moment := self.streams.find(id)) and not moment.state.deleted:
                    found.append(moment.state)
        return found

    def run(self, id: str, command: Command, *, hold: bool = False) -> Webhook:
        moment = self.streams.execute(id, command, hold=hold)
        if moment.state.entries >= ENTRIES_KEPT:
            moment = self.streams.execute(id, Compact(), hold=hold)
        return moment.state
