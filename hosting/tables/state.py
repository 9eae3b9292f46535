"""A table's state, with every hidden card in it. Only its events change it."""

from enum import StrEnum
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from events.entries import derive
from events.times import SECOND
from games.chance import Chance
from games.protocol import AnyGame
from games.shapes import Ask
from hosting.tables.setup import Setup


class Status(StrEnum):
    """A table stays `playing` until it is scored, so a finished one always has its result."""

    OPEN = "open"
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Presence(StrEnum):
    """A bot stands in for a player who is away or has resigned."""

    PRESENT = "present"
    AWAY = "away"
    RESIGNED = "resigned"


class Seat(Struct, frozen=True):
    player: str | None = None
    bot: str | None = None
    reserved_for: str | None = None
    entropy: str = ""
    fill_at: int | None = None
    """When this player wants the open seats given to `fill_with`."""
    fill_with: str | None = None
    presence: Presence = Presence.PRESENT
    timeouts: int = 0
    pledge: str | None = None
    """The SHA-256 of the entropy that its player reveals once the seats are locked."""
    revealed: bool = False
    next_pledge: str | None = None
    """What its player pledged for their next table in the tournament."""
    orders: tuple[str, ...] = ()
    order_changes: int = 0
    timed_out_version: int = 0
    """The table's version at this seat's latest timeout."""
    away_version: int = 0

    @property
    def is_open(self) -> bool:
        return self.player is None and self.bot is None

    @property
    def has_person(self) -> bool:
        """Whether a player, not a house bot, answers for it now."""
        return self.bot is None and self.player is not None and self.presence is Presence.PRESENT


class SeatResult(Struct, frozen=True, forbid_unknown_fields=True):
    """How one seat did. Tied seats share a rank. Last come those who resigned, then those away."""

    seat: int
    score: int
    rank: int
    breakdown: dict[str, int]
    presence: Presence


class Result(Struct, frozen=True, forbid_unknown_fields=True):
    """The outcome of a scored game."""

    seats: tuple[SeatResult, ...]


class Answer(Struct, frozen=True):
    seat: int
    action: dict[str, Any]


class Table(Struct, kw_only=True):
    id: str
    seed: bytes
    setup: Setup
    game: AnyGame
    creator: str | None
    opened_at: int
    seats: tuple[Seat, ...]
    status: Status = Status.OPEN
    state: Any = None
    """The game's own state, from the start on."""
    deal_key: bytes = b""
    answers: tuple[Answer, ...] = ()
    """Every prompt's answer so far. A prompt's id is its place here, counted from 1."""
    had_turn: frozenset[int] = frozenset()
    """The seats with a turn of their own answered, whether by a player, a bot or the clock."""
    moved: frozenset[int] = frozenset()
    """The seats that have answered a prompt themselves, and not by the clock or a stand-in."""
    forfeited: frozenset[int] = frozenset()
    cut_short: bool = False
    result: Result | None = None
    left: frozenset[str] = frozenset()
    """Players who gave up a seat before the start."""
    declined: dict[str, int] = {}
    """Who turned down a seat that was kept for them, and at which version."""
    removed: dict[str, int] = {}
    """Whom the creator removed, and at which version."""

    version: int = 0
    at: int = 0
    locked_version: int = 0
    started_version: int = 0
    asked_version: int = 0
    asked_at: int = 0
    """When the clock of the open prompt was last set."""
    deadline: int | None = None

    def copy(self) -> Self:
        twin = replace(self)
        if self.state is not None:
            twin.state = self.game.copy(self.state)
        return twin

    @property
    def ask(self) -> Ask | None:
        if self.status is not Status.PLAYING or self.cut_short:
            return None
        return self.game.asked(self.state)

    @property
    def prompt_id(self) -> str:
        return str(len(self.answers) + 1)

    @property
    def expires_at(self) -> int:
        """When the table is abandoned, if it is still open then."""
        return self.opened_at + self.setup.open_seconds * SECOND

    @property
    def is_over(self) -> bool:
        return self.status is Status.FINISHED or self.status is Status.ABANDONED

    @property
    def is_locked(self) -> bool:
        """Whether it is full and waits for reveals. Nothing that shapes the deal may change."""
        return self.status is Status.OPEN and self.locked_version > 0

    @property
    def unrevealed(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.pledge and not seat.revealed]

    @property
    def awaiting(self) -> list[int]:
        """The seats whose reveal the deal waits for."""
        pledged = self.unrevealed if self.is_locked else ()
        return [number for number in pledged if self.seats[number].has_person]

    @property
    def protected_seats(self) -> list[int]:
        """The seats whose own pledged entropy went into the deal."""
        return [n for n, seat in enumerate(self.seats) if seat.revealed and self.started_version]

    @property
    def time_allowed(self) -> int | None:
        """For the reveals, or else for a prompt."""
        return self.setup.reveal_wait if self.is_locked else self.setup.clock

    def seat_of(self, player: str | None) -> int | None:
        """The seat that this player answers for."""
        for number, seat in enumerate(self.seats):
            if player and seat.player == player and seat.bot is None:
                return number
        return None

    def seat_kept_for(self, player: str | None) -> int | None:
        kept = (n for n, seat in enumerate(self.seats) if player and seat.reserved_for == player)
        return next(kept, None)

    def change_seat(self, number: int, **changes: Any) -> None:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        self.seats = tuple(seats)

    def start_clock(self) -> None:
        self.asked_version, self.asked_at = self.version, self.at
        clock = self.time_allowed
        self.deadline = self.at + clock if clock else None

    def mixed_key(self) -> bytes:
        """The seed mixed with each seat's entropy, so that neither side alone picks the deal."""
        return derive(self.seed, "deal", *(seat.entropy for seat in self.seats))

    def chance(self, step: int) -> Chance:
        return Chance(self.deal_key, step)
