"""A tournament's state. It holds no card, and only its events change it."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from events.refusals import NotFound
from hosting.tables.setup import SeatSetup, Setup
from hosting.tournaments.plan import Format, Plan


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

    @property
    def has_left(self) -> bool:
        return self.status in (Attendance.DROPPED, Attendance.DISQUALIFIED)


class Finish(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How one seat did. One that was absent at the end forfeits the game."""

    rank: int
    score: int
    absent: bool = False


class Outcome(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a table ended: its last entry's hash, and each seat's finish unless it was abandoned."""

    table: str
    hash: str
    finishes: tuple[Finish, ...] | None
    next_pledges: tuple[str | None, ...] = ()
    """What each seat pledged beside its reveal, if any did."""


class RoundTable(Struct, frozen=True):
    id: str
    entrants: tuple[str, ...]
    places: tuple[SeatSetup, ...]
    outcome: Outcome | None = None
    ended: bool = False
    """Whether an official stopped play."""
    voided: bool = False
    correction: tuple[Finish, ...] | None = None

    @property
    def finishes(self) -> tuple[Finish, ...] | None:
        """The result that counts, if there is one."""
        if self.voided or self.outcome is None:
            return None
        return self.correction or self.outcome.finishes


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


class Penalty(Struct, frozen=True):
    id: str
    entrant: str
    points: int
    revoked: bool = False


class Ruling(Struct, frozen=True):
    """An official's decision, with its author."""

    version: int
    at: int
    by: str
    event: Any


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

    def copy(self) -> Self:
        return replace(self, entrants=dict(self.entrants), penalties=dict(self.penalties))

    @property
    def active(self) -> list[str]:
        return [one.id for one in self.entrants.values() if one.status is Attendance.ACTIVE]

    @property
    def headcount(self) -> int:
        """How many count towards the cap."""
        return sum(not one.has_left for one in self.entrants.values())

    @property
    def in_play(self) -> list[RoundTable]:
        """The tables whose outcome is not yet known here."""
        return [table for last in self.rounds[-1:] for table in last.tables if not table.outcome]

    @property
    def unopened(self) -> Round | None:
        return next((last for last in self.rounds[-1:] if not last.opened_version), None)

    def tables(self) -> Iterator[RoundTable]:
        return (table for round in self.rounds for table in round.tables)

    def table(self, id: str) -> RoundTable:
        for table in self.tables():
            if table.id == id:
                return table
        raise NotFound(f"this tournament has no table {id}")

    def entrant(self, id: str) -> Entrant:
        if id not in self.entrants:
            raise NotFound(f"this tournament has no entrant {id}")
        return self.entrants[id]

    def entrant_of(self, player: str | None) -> Entrant | None:
        return next((one for one in self.entrants.values() if one.player == player), None)

    def is_official(self, player: str | None) -> bool:
        return player == self.host or self.judges.get(str(player), False)

    def setup_of(self, table: RoundTable) -> Setup:
        return replace(self.plan.setup, places=table.places, tournament=self.id)

    def change_entrant(self, id: str, **changes: Any) -> None:
        self.entrants[id] = replace(self.entrants[id], **changes)

    def spend_pledge(self, id: str) -> None:
        """Even if no reveal comes, the operator may have seen one."""
        if pledge := self.entrants[id].pledge:
            spent = self.entrants[id].spent_pledges | {pledge}
            self.change_entrant(id, pledge=None, spent_pledges=spent, pledges_this_round=0)

    def change_table(self, id: str, **changes: Any) -> None:
        for round in reversed(self.rounds):
            if any(table.id == id for table in round.tables):
                tables = tuple(replace(t, **changes) if t.id == id else t for t in round.tables)
                earlier, later = self.rounds[: round.number - 1], self.rounds[round.number :]
                self.rounds = (*earlier, replace(round, tables=tables), *later)
                return
