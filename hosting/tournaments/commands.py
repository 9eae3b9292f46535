"""What can be asked of a tournament. An accepted command is logged as its entry's action."""

from msgspec import Struct

from games.shapes import snake_case
from hosting.tournaments.plan import Plan
from hosting.tournaments.state import Outcome


class Command(
    Struct,
    frozen=True,
    tag_field="type",
    tag=snake_case,
    omit_defaults=True,
    forbid_unknown_fields=True,
):
    pass


class CreateTournament(Command, frozen=True):
    """The log leaves the plan out of this action, since its event holds it."""

    plan: Plan


class Enter(Command, frozen=True):
    """`invited` says that the caller brought the invite code, which stays out of the log."""

    invited: bool = False


class EnterBot(Command, frozen=True):
    player: str
    bot: str


class EnterRoster(Command, frozen=True):
    players: tuple[str, ...]


class Claim(Command, frozen=True):
    """The caller brought the entrant's code. `token` is the id of one made for its player."""

    entrant: str
    token: str | None = None


class Attend(Command, frozen=True):
    """Check in, or rejoin."""

    entrant: str


class Pledge(Command, frozen=True):
    """An entrant gives the SHA-256 of the entropy that they will reveal at their next table."""

    pledge: str


class Drop(Command, frozen=True):
    entrant: str


class SetJudge(Command, frozen=True):
    player: str
    judge: bool


class HandOver(Command, frozen=True):
    """The host makes another player the host."""

    player: str


class ReleaseRound(Command, frozen=True):
    number: int


class OpenRound(Command, frozen=True):
    """The service has opened each of the round's tables."""

    number: int


class CollectOutcomes(Command, frozen=True):
    outcomes: tuple[Outcome, ...]


class MoveOn(Command, frozen=True):
    """Pair the next round or finish, if the time for either has come."""


class Stop(Command, frozen=True):
    reason: str


class CorrectResult(Command, frozen=True):
    """In seat order. Without `scores`, the game's own stay."""

    table: str
    reason: str
    ranks: tuple[int, ...]
    scores: tuple[int, ...] | None = None


class StopTable(Command, frozen=True):
    table: str
    reason: str


class VoidTable(Command, frozen=True):
    table: str
    reason: str


class GivePenalty(Command, frozen=True):
    penalty: str
    entrant: str
    points: int
    reason: str


class RevokePenalty(Command, frozen=True):
    penalty: str
    reason: str


class Disqualify(Command, frozen=True):
    entrant: str
    reason: str


class Reinstate(Command, frozen=True):
    entrant: str
    reason: str


COMMANDS: tuple[type[Command], ...] = tuple(Command.__subclasses__())
