"""A tournament's state. It holds no card, and only its events change it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from events.refusals import NotFound
from events.times import SECOND
from games.protocol import ranks
from hosting.tables.setup import SeatSetup, Setup
from hosting.tournaments.plan import Format, Plan
from languages import _


class TournamentStatus(StrEnum):
    """It is `open` until the host starts it. Results can be corrected even when `finished`."""

    OPEN = "open"
    PLAYING = "playing"
    FINISHED = "finished"


class Attendance(StrEnum):
    """Only active entrants are paired. A registered one has yet to check in."""

    REGISTERED = "registered"
    ACTIVE = "active"
    DROPPED = "dropped"
    DISQUALIFIED = "disqualified"


class Entrant(Struct, frozen=True):
    id: str
    player: str
    bot: str | None
    status: Attendance
    entered_as: str
    """The player that it first had. A claim may give it to another."""
    unclaimed: bool = False
    """Whether it came from a roster, and its claim code has not been used."""
    claim_token: str | None = None
    rejoins: int = 0
    pledge: str | None = None
    """For their next table."""
    spent_pledges: frozenset[str] = frozenset()
    pledges_this_round: int = 0
    row: str | None = None
    """The player that the host made for it, who has the roster's name and the claim code."""
    invited_version: int | None = None
    """When the host entered this player, if they have yet to accept."""
    merged_into: str | None = None

    @property
    def has_left(self) -> bool:
        return self.status in (Attendance.DROPPED, Attendance.DISQUALIFIED)


class Finish(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How one seat did. One that was absent at the end forfeits the game."""

    rank: int
    score: int
    absent: bool = False
    forfeited: bool = False
    """Whether the tournament took the seat, which also makes it `absent`."""


def with_forfeits(finishes: Sequence[Finish], seats: Sequence[int]) -> tuple[Finish, ...]:
    """The finishes once these seats have forfeited: all who are absent share the last place."""
    if not seats:
        return tuple(finishes)
    marked = [Finish(0, 0, True, True) if n in seats else one for n, one in enumerate(finishes)]
    places = ranks([(0,) if one.absent else (1, -one.rank) for one in marked])
    return tuple(replace(one, rank=place) for one, place in zip(marked, places, strict=True))


class Outcome(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a table ended: its last entry's hash, and each seat's finish unless it was abandoned.

    A table in person has no log, and its `hash` is empty.
    """

    table: str
    hash: str
    finishes: tuple[Finish, ...] | None
    next_pledges: tuple[str | None, ...] = ()
    """What each seat pledged beside its reveal, if any did."""


class Report(Struct, frozen=True):
    """A result in person, as one entrant gives it, or with no `entrant`, an official."""

    entrant: str | None
    finishes: tuple[Finish, ...]


class RoundTable(Struct, frozen=True):
    id: str
    entrants: tuple[str, ...]
    places: tuple[SeatSetup, ...]
    outcome: Outcome | None = None
    ended: bool = False
    """Whether an official stopped play."""
    voided: bool = False
    correction: tuple[Finish, ...] | None = None
    clock_seconds: int | None = None
    forfeits: tuple[int, ...] = ()
    """The seats that a ruling has taken."""
    reports: tuple[Report, ...] = ()
    """The newest from each who has given one."""
    reports_made: int = 0
    replay_version: int | None = None
    """When it took the place of a void table."""

    @property
    def finishes(self) -> tuple[Finish, ...] | None:
        """The result that counts, if there is one."""
        return None if self.voided else self.last_finishes

    @property
    def last_finishes(self) -> tuple[Finish, ...] | None:
        """The result as it was last set, even if the table has since been voided."""
        if self.outcome is None or self.correction:
            return self.correction
        return self.outcome.finishes and with_forfeits(self.outcome.finishes, self.forfeits)

    @property
    def absent(self) -> list[str]:
        return [
            id for id, one in zip(self.entrants, self.finishes or (), strict=False) if one.absent
        ]

    @property
    def has_winner(self) -> bool:
        return any(not finish.absent for finish in self.finishes or ())

    @property
    def playing(self) -> list[str]:
        """Its entrants, but for those who have forfeited."""
        return [id for seat, id in enumerate(self.entrants) if seat not in self.forfeits]

    @property
    def disputed(self) -> bool:
        """Whether a report differs from another or from the result, until an official rules."""
        claims = {with_forfeits(report.finishes, self.forfeits) for report in self.reports}
        claims |= {self.finishes} if claims and self.finishes else set()
        return len(claims) > 1 and not (self.correction or self.voided)


class Round(Struct, frozen=True):
    number: int
    stage: Format
    tables: tuple[RoundTable, ...]
    byes: tuple[str, ...]
    pairing_version: int
    opened_version: int | None = None
    """When its tables were all open. Nobody is told of a round before that."""

    @property
    def entrants(self) -> list[str]:
        return [one for table in self.tables for one in table.entrants] + list(self.byes)


class Timer(Struct, frozen=True):
    """The newest round's time: `left` milliseconds at `set_at`, running down unless paused."""

    set_at: int
    left: int
    paused: bool = False

    @property
    def ends_at(self) -> int | None:
        return None if self.paused else self.set_at + self.left

    def left_at(self, at: int) -> int:
        return self.left if self.paused else max(0, self.set_at + self.left - at)


class Penalty(Struct, frozen=True):
    id: str
    entrant: str
    points: int | float
    revoked: bool = False


class Ruling(Struct, frozen=True):
    """An official's decision, with its author."""

    version: int
    at: int
    by: str
    event: Any
    role: str = "host"


class Tournament(Struct, kw_only=True):
    id: str
    host: str
    plan: Plan
    created_at: int
    version: int = 0
    at: int = 0
    status: TournamentStatus = TournamentStatus.OPEN
    finished_version: int | None = None
    judges: dict[str, bool] = {}
    """Everyone who was ever named, and whether they still judge."""
    former_hosts: frozenset[str] = frozenset()
    entrants: dict[str, Entrant] = {}
    rounds: tuple[Round, ...] = ()
    released: int = 0
    """The last round that the host has released."""
    stopped: bool = False
    penalties: dict[str, Penalty] = {}
    rulings: tuple[Ruling, ...] = ()
    apart: frozenset[frozenset[str]] = frozenset()
    """Pairs of entrants who are not to share a table, where the pairing can help it."""
    called_off: bool = False
    start_missed: bool = False
    """Whether `starts_at` came when it could not start, so that it waits for the host."""
    held: bool = False
    """Whether the next step waits for the host, even without `manual_rounds`."""
    swaps: tuple[tuple[str, str], ...] = ()
    """Entrants who change seats in the round that is paired next."""
    withdrawn: tuple[RoundTable, ...] = ()
    """Tables that a ruling took out of their round. They are void, and stay for the record."""
    timer: Timer | None = None
    league_is_behind: bool = False
    """Whether its league has yet to hear of its finish, or of a change since."""
    former_players: frozenset[str] = frozenset()
    """Those whose place went to a new claim code."""

    def copy(self) -> Self:
        return replace(self, entrants=dict(self.entrants), penalties=dict(self.penalties))

    @property
    def active(self) -> list[str]:
        return [one.id for one in self.entrants.values() if one.status is Attendance.ACTIVE]

    @property
    def is_called_off(self) -> bool:
        return self.called_off or (self.stopped and not self.rounds)

    @property
    def headcount(self) -> int:
        """How many count towards the cap."""
        return sum(not one.has_left for one in self.entrants.values())

    @property
    def in_play(self) -> list[RoundTable]:
        """The tables whose outcome is not yet known here."""
        newest = self.rounds[-1].tables if self.rounds else ()
        return [table for table in (*newest, *self.withdrawn) if not table.outcome]

    @property
    def unopened(self) -> Round | None:
        return next((last for last in self.rounds[-1:] if not last.opened_version), None)

    def tables(self) -> Iterator[RoundTable]:
        return (table for round in self.rounds for table in round.tables)

    def dealt_tables(self) -> list[RoundTable]:
        """The tables that have a log of their own, in the order of the record."""
        return [] if self.plan.in_person else [*self.tables(), *self.withdrawn]

    def is_withdrawn(self, id: str) -> bool:
        return any(table.id == id for table in self.withdrawn)

    def table_of(self, entrant: str) -> RoundTable | None:
        """Where the entrant is playing now."""
        return next((table for table in self.in_play if entrant in table.playing), None)

    def table(self, id: str) -> RoundTable:
        for table in self.tables():
            if table.id == id:
                return table
        raise NotFound(_("this tournament has no table {id}", id=id))

    def entrant(self, id: str) -> Entrant:
        if id not in self.entrants:
            raise NotFound(_("this tournament has no entrant {id}", id=id))
        return self.entrants[id]

    def entrant_of(self, player: str | None) -> Entrant | None:
        return next((one for one in self.entrants.values() if one.player == player), None)

    def is_official(self, player: str | None) -> bool:
        return player == self.host or self.judges.get(str(player), False)

    def setup_of(self, table: RoundTable) -> Setup:
        terms: dict[str, Any] = {"places": table.places, "seconds_per_prompt": table.clock_seconds}
        return replace(self.plan.setup, tournament=self.id, **terms)

    def new_table(self, id: str, entrants: tuple[str, ...]) -> RoundTable:
        """A new table, with the players and the clock as they are now. It spends their pledges."""
        sitting = [self.entrants[one] for one in entrants]
        places = tuple(SeatSetup(one.player, one.bot, pledge=one.pledge) for one in sitting)
        for entrant in entrants:
            self.spend_pledge(entrant)
        return RoundTable(id, entrants, places, clock_seconds=self.plan.setup.seconds_per_prompt)

    def start_timer(self) -> None:
        seconds = self.plan.round_seconds
        self.timer = Timer(self.at, seconds * SECOND) if seconds else None

    def withdraw(self, tables: Sequence[RoundTable]) -> None:
        """A table in person is closed at once. A worker closes the others."""
        for table in tables:
            closed = Outcome(table.id, "", None) if self.plan.in_person else table.outcome
            self.withdrawn += (replace(table, outcome=closed, ended=True, voided=True),)

    def change_entrant(self, id: str, **changes: Any) -> None:
        self.entrants[id] = replace(self.entrants[id], **changes)

    def spend_pledge(self, id: str) -> None:
        """Even if no reveal comes, the operator may have seen one."""
        if pledge := self.entrants[id].pledge:
            spent = self.entrants[id].spent_pledges | {pledge}
            self.change_entrant(id, pledge=None, spent_pledges=spent, pledges_this_round=0)

    def change_table(self, id: str, **changes: Any) -> None:
        self.withdrawn = tuple(replace(t, **changes) if t.id == id else t for t in self.withdrawn)
        for round in reversed(self.rounds):
            if any(table.id == id for table in round.tables):
                tables = tuple(replace(t, **changes) if t.id == id else t for t in round.tables)
                earlier, later = self.rounds[: round.number - 1], self.rounds[round.number :]
                self.rounds = (*earlier, replace(round, tables=tables), *later)
                return
