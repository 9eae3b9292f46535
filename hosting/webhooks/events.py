"""What happens to a webhook."""

from msgspec import Struct
from msgspec.structs import replace

from games.shapes import snake_case
from hosting.webhooks.state import Delivery, DeliveryStatus, Webhook


class Event(Struct, frozen=True, tag_field="type", tag=snake_case):
    def apply(self, state: Webhook) -> None:
        raise NotImplementedError


class WebhookSet(Event, frozen=True):
    """The whole state. It opens the stream, or opens it anew."""

    webhook: Webhook


class PauseSet(Event, frozen=True):
    paused: bool

    def apply(self, state: Webhook) -> None:
        state.paused = self.paused


class SecretReplaced(Event, frozen=True):
    secret: str
    secret_id: str
    old_until: int

    def apply(self, state: Webhook) -> None:
        state.old_secret, state.old_secret_until = state.secret, self.old_until
        state.secret, state.secret_id = self.secret, self.secret_id


class RestoreNoted(Event, frozen=True):
    since: int

    def apply(self, state: Webhook) -> None:
        state.since = self.since


class DeliveryQueued(Event, frozen=True):
    delivery: Delivery

    def apply(self, state: Webhook) -> None:
        state.waiting[self.delivery.id] = self.delivery
        if self.delivery.id in state.failures:
            state.failures[self.delivery.id] = self.delivery


class TryFailed(Event, frozen=True):
    id: str
    error: str
    at: int
    again_at: int

    def apply(self, state: Webhook) -> None:
        old = state.waiting[self.id]
        changes = {"error": self.error, "failed_at": self.at, "due_at": self.again_at}
        state.waiting[self.id] = replace(old, tries=old.tries + 1, **changes)
        state.note_failure(state.waiting[self.id])


class DeliveryEnded(Event, frozen=True):
    id: str
    status: DeliveryStatus

    def apply(self, state: Webhook) -> None:
        ended = replace(state.waiting.pop(self.id), status=self.status)
        state.delivered += self.status is DeliveryStatus.DELIVERED
        if self.status is DeliveryStatus.GIVEN_UP:
            state.given_up += 1
            state.note_failure(ended)
        elif self.id in state.failures:
            state.failures[self.id] = ended


EVENTS: tuple[type[Event], ...] = tuple(Event.__subclasses__())
