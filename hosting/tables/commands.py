"""What can be asked of a table. An accepted command is logged as its entry's action."""

from typing import Any

from msgspec import Struct

from games.shapes import snake_case
from hosting.tables.placing import PLACING_VERSION
from hosting.tables.setup import Setup


class Command(
    Struct,
    frozen=True,
    tag_field="type",
    tag=snake_case,
    omit_defaults=True,
    forbid_unknown_fields=True,
):
    pass


class OpenTable(Command, frozen=True):
    """The log leaves the set-up out of this action, since its event holds it."""

    setup: Setup


class Fill(Struct, frozen=True, forbid_unknown_fields=True):
    """A wish that a bot take each seat which is still open after a wait."""

    bot: str
    after_seconds: int


class TakeSeat(Command, frozen=True):
    seat: int | None = None
    entropy: str = ""
    fill: Fill | None = None
    pledge: str | None = None


class Reveal(Command, frozen=True):
    """A player gives their pledged entropy, and may pledge for a tournament's next table."""

    entropy: str
    next_pledge: str | None = None


class Deal(Command, frozen=True):
    """The time to reveal has run out, and the service deals with the entropy that it has."""


class LeaveSeat(Command, frozen=True):
    pass


class Decline(Command, frozen=True):
    """A player turns down the seat that is kept for them."""


class RemoveGuest(Command, frozen=True):
    player: str


class FillSeats(Command, frozen=True):
    bot: str


class CancelTable(Command, frozen=True):
    pass


class Move(Command, frozen=True):
    """A player answers a prompt."""

    prompt: str
    action: dict[str, Any]


class BotMove(Command, frozen=True):
    """A house bot answers a prompt. With `fault`, it failed, and this is the safe action."""

    prompt: str
    action: dict[str, Any]
    fault: bool = False


class TimeOut(Command, frozen=True):
    """The clock ran out, and the service plays the safe action."""

    prompt: str
    action: dict[str, Any]


class AutoMove(Command, frozen=True):
    """The service answers for a seat: by its standing `order`, or with none, by `auto_pass`."""

    prompt: str
    action: dict[str, Any]
    order: str | None = None


class SetOrders(Command, frozen=True):
    orders: tuple[str, ...]


class ExtendDeadline(Command, frozen=True):
    """Give back the time that an outage took from the deadline as it was."""

    prompt: str
    deadline: int
    lost_ms: int


class SetClockBack(Command, frozen=True):
    """The entry before was stamped by a clock that ran fast. This one has the right time."""


class Resign(Command, frozen=True):
    pass


class Return(Command, frozen=True):
    pass


class Expire(Command, frozen=True):
    """Give up a table that never filled, or that nobody has played at for a long time."""


class EndTable(Command, frozen=True):
    """A tournament's decision: score the game as it stands, or with `void`, abandon it.

    The operator may void any table.
    """

    void: bool = False
    forfeit_idle: bool = False
    """Whether each seat that has made no move of its own forfeits."""


class ForfeitSeats(Command, frozen=True):
    """A tournament's decision. Bots play these seats out, and the others play on."""

    seats: tuple[int, ...]


class ScoreGame(Command, frozen=True):
    """A logged action with no `placing` is of version 1."""

    placing: int = PLACING_VERSION


COMMANDS: tuple[type[Command], ...] = (
    *(OpenTable, TakeSeat, LeaveSeat, FillSeats, CancelTable),
    *(Reveal, Deal),
    *(Decline, RemoveGuest, AutoMove, SetOrders),
    *(Move, BotMove, TimeOut, ExtendDeadline, Resign, Return),
    *(Expire, EndTable, ForfeitSeats, ScoreGame, SetClockBack),
)
