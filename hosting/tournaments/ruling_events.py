"""The facts that are an official's decisions. They are public, with their authors and reasons."""

from typing import Any

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from hosting.tournaments.events import Event
from hosting.tournaments.plan import changed_plan
from hosting.tournaments.state import (
    Attendance,
    Finish,
    Penalty,
    Tournament,
    TournamentStatus,
    with_forfeits,
)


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
    """It takes `points`, and if there are any, `hundredths` of a point more."""

    penalty: str
    entrant: str
    points: int
    hundredths: int | UnsetType = UNSET

    def apply(self, state: Tournament) -> None:
        points = (100 * self.points + self.hundredths) / 100 if self.hundredths else self.points
        state.penalties[self.penalty] = Penalty(self.penalty, self.entrant, points)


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


class SettingsChanged(RulingEvent, frozen=True):
    """`changes` has each setting's new value."""

    changes: dict[str, Any]

    def apply(self, state: Tournament) -> None:
        state.plan = changed_plan(state.plan, self.changes)
        state.start_missed &= "starts_at" not in self.changes


class TournamentCalledOff(RulingEvent, frozen=True):
    """It has no winner, and the games in play count for nobody."""

    def apply(self, state: Tournament) -> None:
        state.stopped = state.called_off = True
        for table in state.in_play:
            state.change_table(table.id, ended=True, voided=True)


class TournamentReopened(RulingEvent, frozen=True):
    """It is no longer finished. If it is `held`, its next step waits for the host."""

    held: bool

    def apply(self, state: Tournament) -> None:
        has_begun = state.rounds or state.withdrawn
        state.status = TournamentStatus.PLAYING if has_begun else TournamentStatus.OPEN
        state.finished_version, state.released = None, len(state.rounds)
        state.stopped = state.called_off = False
        state.held, state.start_missed = self.held, True


class SeatsSwapped(RulingEvent, frozen=True):
    """Two entrants change places in the round that is paired next."""

    round: int
    entrants: tuple[str, str]

    def apply(self, state: Tournament) -> None:
        state.swaps += (self.entrants,)


class EntrantsKeptApart(RulingEvent, frozen=True):
    """With `apart` false, they may meet again."""

    entrants: tuple[str, str]
    apart: bool

    def apply(self, state: Tournament) -> None:
        pair = {frozenset(self.entrants)}
        state.apart = state.apart | pair if self.apart else state.apart - pair


class RoundWithdrawn(RulingEvent, frozen=True):
    """The newest round is taken back, to be paired again when the host releases it."""

    round: int

    def apply(self, state: Tournament) -> None:
        state.withdraw(state.rounds[-1].tables)
        state.rounds, state.released, state.held = state.rounds[:-1], self.round - 1, True


class TableReplayed(RulingEvent, frozen=True):
    """The table `replay`, with the same entrants, takes the place of one that has no winner."""

    table: str
    replay: str

    def apply(self, state: Tournament) -> None:
        old, (*earlier, newest) = state.table(self.table), state.rounds
        gone = tuple(n for n, id in enumerate(old.entrants) if state.entrants[id].has_left)
        new = state.new_table(self.replay, old.entrants)
        new = replace(new, forfeits=gone, replay_version=state.version)
        if not state.in_play or (state.timer and not state.timer.left_at(state.at)):
            state.start_timer()
        tables = tuple(new if table is old else table for table in newest.tables)
        state.rounds = (*earlier, replace(newest, tables=tables))
        state.withdraw([old])


class EntrantForfeited(RulingEvent, frozen=True):
    """Last place and no points at this table."""

    table: str
    entrant: str

    def apply(self, state: Tournament) -> None:
        table = state.table(self.table)
        seat = table.entrants.index(self.entrant)
        correction = table.correction and with_forfeits(table.correction, [seat])
        forfeits = tuple(sorted({*table.forfeits, seat}))
        state.change_table(table.id, forfeits=forfeits, correction=correction)


class EntrantRenamed(RulingEvent, frozen=True):
    """The name on a roster's row was changed. Names are never in this log."""

    entrant: str

    def apply(self, state: Tournament) -> None:
        """Nothing to apply: the row's player holds the name."""


class EntrantsMerged(RulingEvent, frozen=True):
    """`entrant` was a duplicate of `into`, and is paired no more."""

    entrant: str
    into: str

    def apply(self, state: Tournament) -> None:
        spare, kept = state.entrants[self.entrant], state.entrants[self.into]
        if kept.unclaimed and not spare.unclaimed:
            state.change_entrant(kept.id, player=spare.player, pledge=spare.pledge, unclaimed=False)
            state.change_entrant(spare.id, player=kept.player, pledge=None, unclaimed=True)
        # A row that was claimed with no account is now someone's own, and not the host's to rename.
        if spare.unclaimed or spare.row != spare.player:
            state.change_entrant(kept.id, row=kept.row or spare.row)
        state.change_entrant(spare.id, status=Attendance.DROPPED, merged_into=kept.id)


class ClaimCodeIssued(RulingEvent, frozen=True):
    """Whoever held the entrant's place has lost it, and any earlier code is void."""

    entrant: str
    player: str

    def apply(self, state: Tournament) -> None:
        state.former_players |= {state.entrants[self.entrant].player}
        state.change_entrant(
            self.entrant,
            player=self.player,
            row=self.player,
            unclaimed=True,
            claim_token=None,
            pledge=None,
        )


AnyRuling = (
    TournamentStopped
    | ResultCorrected
    | TableEnded
    | TableVoided
    | PenaltyGiven
    | PenaltyRevoked
    | EntrantDisqualified
    | EntrantReinstated
    | SettingsChanged
    | TournamentCalledOff
    | TournamentReopened
    | SeatsSwapped
    | EntrantsKeptApart
    | RoundWithdrawn
    | TableReplayed
    | EntrantForfeited
    | EntrantRenamed
    | EntrantsMerged
    | ClaimCodeIssued
)
