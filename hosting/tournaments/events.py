"""The facts of a tournament, but for its rulings. All of them are public."""

from msgspec import Struct
from msgspec.structs import replace

from games.shapes import snake_case
from hosting.tournaments.plan import Format, Plan
from hosting.tournaments.state import (
    Attendance,
    Entrant,
    Finish,
    Outcome,
    Report,
    Round,
    Timer,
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
        row = self.player if self.unclaimed else None
        state.entrants[self.entrant] = Entrant(
            self.entrant, self.player, self.bot, self.status, self.player, self.unclaimed, row=row
        )


class EntrantInvited(Event, frozen=True):
    entrant: str

    def apply(self, state: Tournament) -> None:
        state.change_entrant(self.entrant, invited_version=state.version)


class InvitationAccepted(Event, frozen=True):
    entrant: str

    def apply(self, state: Tournament) -> None:
        state.change_entrant(self.entrant, invited_version=None)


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
        state.status, state.released, state.held = TournamentStatus.PLAYING, self.number, False


class StartMissed(Event, frozen=True):
    """The time to start came, with too few entrants or no room for them."""

    def apply(self, state: Tournament) -> None:
        state.start_missed = True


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
        tables = tuple(state.new_table(table.id, table.entrants) for table in self.tables)
        state.rounds += (Round(self.number, self.stage, tables, self.byes, self.pairing_version),)


class RoundRearranged(Event, frozen=True):
    """The round that was just paired, with the host's swaps, and new ids after a withdrawal."""

    tables: tuple[PairedTable, ...]
    byes: tuple[str, ...]

    def apply(self, state: Tournament) -> None:
        *earlier, newest = state.rounds
        for table in newest.tables:  # They were never opened, so their pledges are still good.
            for id, place in zip(table.entrants, table.places, strict=True):
                state.change_entrant(id, pledge=place.pledge)
        tables = tuple(state.new_table(table.id, table.entrants) for table in self.tables)
        state.rounds = (*earlier, replace(newest, tables=tables, byes=self.byes))


class RoundOpened(Event, frozen=True):
    """Every table of the newest round exists."""

    def apply(self, state: Tournament) -> None:
        *earlier, newest = state.rounds
        state.rounds = (*earlier, replace(newest, opened_version=state.version))
        state.start_timer()


class TimerSet(Event, frozen=True):
    left_ms: int
    paused: bool

    def apply(self, state: Tournament) -> None:
        state.timer = Timer(state.at, self.left_ms, self.paused)


class TimeCalled(Event, frozen=True):
    """The round's time is up, so each game in play is to be scored as it stands."""

    def apply(self, state: Tournament) -> None:
        *earlier, newest = state.rounds
        tables = tuple(one if one.outcome else replace(one, ended=True) for one in newest.tables)
        state.rounds = (*earlier, replace(newest, tables=tables))


class ResultReported(Event, frozen=True):
    """An official's report has no `entrant`, and takes the place of all the others."""

    table: str
    entrant: str | None
    finishes: tuple[Finish, ...]

    def apply(self, state: Tournament) -> None:
        table = state.table(self.table)
        others = (one for one in table.reports if self.entrant not in (None, one.entrant))
        reports = (*others, Report(self.entrant, self.finishes))
        state.change_table(table.id, reports=reports, reports_made=table.reports_made + 1)


class OutcomeCollected(Event, frozen=True):
    outcome: Outcome

    def apply(self, state: Tournament) -> None:
        state.change_table(self.outcome.table, outcome=self.outcome)


class TournamentFinished(Event, frozen=True):
    def apply(self, state: Tournament) -> None:
        state.status, state.finished_version = TournamentStatus.FINISHED, state.version
        state.league_is_behind = bool(state.plan.league)


class CountedInLeague(Event, frozen=True):
    def apply(self, state: Tournament) -> None:
        state.league_is_behind = False
