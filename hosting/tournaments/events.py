"""The facts of a tournament. All of them are public."""

from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from games.shapes import snake_case
from hosting.tables.setup import SeatSetup
from hosting.tournaments.plan import Format, Plan
from hosting.tournaments.state import (
    Attendance,
    Entrant,
    Finish,
    Outcome,
    Penalty,
    Round,
    RoundTable,
    Tournament,
    TournamentStatus,
)


class Event(Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True):
    def apply(self, state: Tournament) -> None:
        raise NotImplementedError


class TournamentCreated(Event, frozen=True):
    plan: Plan

    def apply(self, state: Tournament) -> None:
        """Nothing to apply: the decider builds the first state from this event."""


class EntrantAdded(Event, frozen=True):
    entrant: str
    player: str
    bot: str | None
    status: Attendance
    unclaimed: bool

    def apply(self, state: Tournament) -> None:
        state.entrants[self.entrant] = Entrant(
            self.entrant, self.player, self.bot, self.status, self.player, self.unclaimed
        )


class EntrantClaimed(Event, frozen=True):
    entrant: str
    player: str
    token: str | None

    def apply(self, state: Tournament) -> None:
        state.change_entrant(
            self.entrant, player=self.player, unclaimed=False, claim_token=self.token
        )


class EntrantPledged(Event, frozen=True):
    entrant: str
    pledge: str

    def apply(self, state: Tournament) -> None:
        count = state.entrants[self.entrant].pledges_this_round + 1
        state.change_entrant(self.entrant, pledge=self.pledge, pledges_this_round=count)


class AttendanceChanged(Event, frozen=True):
    entrant: str
    status: Attendance

    def apply(self, state: Tournament) -> None:
        before = state.entrants[self.entrant]
        rejoins = before.rejoins + (before.has_left and self.status is Attendance.ACTIVE)
        state.change_entrant(self.entrant, status=self.status, rejoins=rejoins)


class JudgeSet(Event, frozen=True):
    player: str
    judge: bool

    def apply(self, state: Tournament) -> None:
        state.judges = state.judges | {self.player: self.judge}


class HostChanged(Event, frozen=True):
    player: str

    def apply(self, state: Tournament) -> None:
        state.host, state.former_hosts = self.player, state.former_hosts | {state.host}


class RoundReleased(Event, frozen=True):
    """Releasing the first round starts the tournament."""

    number: int

    def apply(self, state: Tournament) -> None:
        state.status, state.released = TournamentStatus.PLAYING, self.number


class PairedTable(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    entrants: tuple[str, ...]


class RoundPaired(Event, frozen=True):
    number: int
    stage: Format
    tables: tuple[PairedTable, ...]
    byes: tuple[str, ...]
    pairing_version: int

    def apply(self, state: Tournament) -> None:
        place = {
            one.id: SeatSetup(one.player, one.bot, pledge=one.pledge)
            for one in state.entrants.values()
        }
        tables = tuple(
            RoundTable(table.id, table.entrants, tuple(place[one] for one in table.entrants))
            for table in self.tables
        )
        for table in tables:
            for entrant in table.entrants:
                state.spend_pledge(entrant)
        state.rounds += (Round(self.number, self.stage, tables, self.byes, self.pairing_version),)


class RoundOpened(Event, frozen=True):
    """Every table of the newest round exists."""

    def apply(self, state: Tournament) -> None:
        *earlier, newest = state.rounds
        state.rounds = (*earlier, replace(newest, opened_version=state.version))


class OutcomeCollected(Event, frozen=True):
    outcome: Outcome

    def apply(self, state: Tournament) -> None:
        state.change_table(self.outcome.table, outcome=self.outcome)


class TournamentFinished(Event, frozen=True):
    def apply(self, state: Tournament) -> None:
        state.status, state.finished_version = TournamentStatus.FINISHED, state.version


class RulingEvent(Event, frozen=True):
    """An official's decision. Its entry names the author."""

    reason: str


class TournamentStopped(RulingEvent, frozen=True):
    """No further round is paired."""

    def apply(self, state: Tournament) -> None:
        state.stopped = True


class ResultCorrected(RulingEvent, frozen=True):
    table: str
    finishes: tuple[Finish, ...]

    def apply(self, state: Tournament) -> None:
        state.change_table(self.table, correction=self.finishes, voided=False)


class TableEnded(RulingEvent, frozen=True):
    """The game is to be scored as it stands."""

    table: str

    def apply(self, state: Tournament) -> None:
        state.change_table(self.table, ended=True)


class TableVoided(RulingEvent, frozen=True):
    """The game counts for nobody."""

    table: str

    def apply(self, state: Tournament) -> None:
        state.change_table(self.table, ended=True, voided=True)


class PenaltyGiven(RulingEvent, frozen=True):
    penalty: str
    entrant: str
    points: int

    def apply(self, state: Tournament) -> None:
        state.penalties[self.penalty] = Penalty(self.penalty, self.entrant, self.points)


class PenaltyRevoked(RulingEvent, frozen=True):
    penalty: str

    def apply(self, state: Tournament) -> None:
        state.penalties[self.penalty] = replace(state.penalties[self.penalty], revoked=True)


class EntrantDisqualified(RulingEvent, frozen=True):
    entrant: str

    def apply(self, state: Tournament) -> None:
        state.change_entrant(self.entrant, status=Attendance.DISQUALIFIED)


class EntrantReinstated(RulingEvent, frozen=True):
    entrant: str

    def apply(self, state: Tournament) -> None:
        state.change_entrant(self.entrant, status=Attendance.ACTIVE)


AnyRuling = (
    TournamentStopped
    | ResultCorrected
    | TableEnded
    | TableVoided
    | PenaltyGiven
    | PenaltyRevoked
    | EntrantDisqualified
    | EntrantReinstated
)
EVENTS: tuple[type[Event], ...] = (
    *(kind for kind in Event.__subclasses__() if kind is not RulingEvent),
    *get_args(AnyRuling),
)
