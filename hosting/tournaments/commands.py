"""What can be asked of a tournament. An accepted command is logged as its entry's action."""

from typing import Any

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


class InvitePlayer(Command, frozen=True):
    """The host enters an existing player, who takes part only if they accept."""

    player: str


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


class CheckInAll(Command, frozen=True):
    entrants: tuple[str, ...]


class Drop(Command, frozen=True):
    """With `forfeit`, an official also takes the entrant's seat in a game in play."""

    entrant: str
    forfeit: bool = False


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
    hundredths: int = 0
    """Of a point, beside `points`. A log holds whole numbers only."""


class RevokePenalty(Command, frozen=True):
    penalty: str
    reason: str


class Disqualify(Command, frozen=True):
    """With `forfeit`, the entrant also loses their seat in a game in play."""

    entrant: str
    reason: str
    forfeit: bool = False


class Reinstate(Command, frozen=True):
    entrant: str
    reason: str


class ChangeSettings(Command, frozen=True):
    """`changes` has fields of the plan, and `seconds_per_prompt`. A null takes a setting away."""

    changes: dict[str, Any]
    reason: str


class StartOnTime(Command, frozen=True):
    """`has_room` says that the host's other tournaments leave room for this one's entrants."""

    has_room: bool


class CallOff(Command, frozen=True):
    reason: str


class Reopen(Command, frozen=True):
    reason: str


class SwapSeats(Command, frozen=True):
    number: int
    entrants: tuple[str, str]
    reason: str


class KeepApart(Command, frozen=True):
    entrants: tuple[str, str]
    apart: bool
    reason: str


class WithdrawRound(Command, frozen=True):
    """The caller has found that nobody has moved at the round's online tables."""

    number: int
    reason: str


class ReplayTable(Command, frozen=True):
    table: str
    reason: str


class Forfeit(Command, frozen=True):
    """Without `drop`, the plan's `drop_absent` says whether the entrant is also dropped."""

    table: str
    entrant: str
    reason: str
    drop: bool | None = None


class ReportResult(Command, frozen=True):
    """In seat order. Without `ranks`, the higher score is the better place."""

    table: str
    scores: tuple[int, ...]
    ranks: tuple[int, ...] | None = None
    reason: str = ""


class PauseTimer(Command, frozen=True):
    paused: bool


class ExtendTimer(Command, frozen=True):
    seconds: int


class CallTime(Command, frozen=True):
    """The round's time ran out at `ends_at`. With `lost_ms`, an outage took that much of it."""

    ends_at: int
    lost_ms: int = 0


class Rename(Command, frozen=True):
    """The name itself goes to the row's player, so that it stays out of this log."""

    entrant: str


class Merge(Command, frozen=True):
    entrant: str
    into: str
    reason: str


class IssueClaimCode(Command, frozen=True):
    """`player` is a new one, which takes the entrant's place until the code is used."""

    entrant: str
    player: str
    reason: str


class NoteCounted(Command, frozen=True):
    """The tournament's league has taken it in, as it stood at `version`."""

    version: int


COMMANDS: tuple[type[Command], ...] = tuple(Command.__subclasses__())
