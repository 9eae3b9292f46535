"""What can be asked of a webhook."""

from msgspec import Struct

from games.shapes import snake_case
from hosting.webhooks.state import Delivery


class Command(Struct, frozen=True, tag_field="type", tag=snake_case):
    pass


class CreateWebhook(Command, frozen=True):
    url: str
    types: tuple[str, ...] | None
    secret: str


class SetPaused(Command, frozen=True):
    paused: bool


class ReplaceSecret(Command, frozen=True):
    """A retry has the same `secret_id`, and does nothing."""

    secret: str
    secret_id: str


class DeleteWebhook(Command, frozen=True):
    pass


class Enqueue(Command, frozen=True):
    """`turns_from` has, for some tables, the version before which every `your_turn` has passed."""

    deliveries: tuple[Delivery, ...]
    turns_from: dict[str, int] = {}


class ReportTries(Command, frozen=True):
    """For each delivery's id, why its try failed, or None if it arrived."""

    errors: dict[str, str | None]


class Resend(Command, frozen=True):
    """One recent failure, or else all that wait or were given up."""

    delivery: str | None = None


class NoteRestore(Command, frozen=True):
    """The stream came from a backup, which has every notice from before `since` in it."""

    since: int
    pause: bool


class Compact(Command, frozen=True):
    pass


COMMANDS: tuple[type[Command], ...] = tuple(Command.__subclasses__())
