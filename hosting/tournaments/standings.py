"""The standings: points, then each tie-break in turn, and what settled each row."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from fractions import Fraction
from itertools import groupby
from typing import Any

from msgspec import Struct

from hosting.tournaments.plan import Format
from hosting.tournaments.points import as_number
from hosting.tournaments.state import Attendance, Tournament
from hosting.tournaments.tallies import Tally, tallies_of


class Criterion(StrEnum):
    """What may part two entrants."""

    DISQUALIFICATION = "disqualification"
    KNOCKOUT = "knockout"
    POINTS = "points"
    OPPONENTS = "opponents"
    GAME_SCORE = "game_score"
    HEAD_TO_HEAD = "head_to_head"
    DRAW = "draw"


class Standing(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    rank: int
    entrant: str
    status: Attendance
    points: float
    opponents: float
    game_score: float
    decided_by: Criterion
    games: int
    wins: int
    byes: int
    penalty_points: float


def standings_of(tournament: Tournament) -> list[Standing]:
    """A row for everyone who is active or has been paired, best first."""
    judge = _Judge(tournament, tallies_of(tournament))
    order = judge.ordered([Criterion.DISQUALIFICATION, Criterion.KNOCKOUT])
    return [
        Standing(
            rank=rank,
            entrant=id,
            status=tournament.entrants[id].status,
            points=as_number((tally := judge.tallies[id]).points),
            opponents=as_number(judge.opponents(id)),
            game_score=round(float(judge.game_score(id)), 3),
            decided_by=criterion,
            games=tally.games,
            wins=tally.wins,
            byes=tally.byes,
            penalty_points=as_number(tally.penalties),
        )
        for rank, (id, criterion) in enumerate(order, 1)
    ]


def seeding(tournament: Tournament, tallies: dict[str, Tally]) -> list[str]:
    """The order by points and tie-breaks alone, which seeds a knockout."""
    return [id for id, _ in _Judge(tournament, tallies).ordered([])]


class _Judge:
    def __init__(self, tournament: Tournament, tallies: dict[str, Tally]) -> None:
        self.tournament = tournament
        self.tallies = tallies
        # One number each, in order of entry, so that a late entry changes nobody else's.
        chance = tournament.plan.chance("draw")
        self.draws = {id: (chance.below(1 << 32), id) for id in tournament.entrants}
        self.reached = dict(self._knockout_runs())

    def ordered(self, first: Sequence[Criterion]) -> list[tuple[str, Criterion]]:
        tie_breaks = map(Criterion, self.tournament.plan.tie_breaks)
        active = set(self.tournament.active)
        ids = [id for id, one in self.tallies.items() if one.seats or one.byes or id in active]
        criteria = [*first, Criterion.POINTS, *tie_breaks, Criterion.DRAW]
        if len(ids) == 1:
            return [(ids[0], Criterion.POINTS)]
        return list(self._parted(ids, criteria))

    def opponents(self, id: str) -> Fraction:
        """Opponents' points for each round played, so that one who left early counts in full."""
        rivals = [self.tallies[rival] for rival in self.tallies[id].rivals]
        return Fraction(sum(r.earned for r in rivals), sum(r.scored_rounds for r in rivals) or 1)

    def game_score(self, id: str) -> Fraction:
        scores = self.tallies[id].scores
        return Fraction(sum(scores), len(scores) or 1)

    def _parted(
        self, tied: list[str], criteria: list[Criterion]
    ) -> Iterator[tuple[str, Criterion]]:
        measures = dict(zip(tied, map(self._measure(criteria[0], tied), tied), strict=True))
        best_first = sorted(tied, key=measures.__getitem__, reverse=True)
        for _, equals in groupby(best_first, key=measures.__getitem__):
            group = list(equals)
            if len(group) == 1:
                yield group[0], criteria[0]
            else:
                yield from self._parted(group, criteria[1:])

    def _measure(self, criterion: Criterion, tied: list[str]) -> Callable[[str], Any]:
        """More is better."""
        entrants, tallies, among = self.tournament.entrants, self.tallies, set(tied)

        def head_to_head(id: str) -> int:
            met = among.intersection(tallies[id].rivals)
            return sum(tallies[id].beaten[other] - tallies[other].beaten[id] for other in met)

        measures: dict[Criterion, Callable[[str], Any]] = {
            Criterion.DISQUALIFICATION: lambda id: entrants[id].status != Attendance.DISQUALIFIED,
            Criterion.KNOCKOUT: lambda id: self.reached.get(id, (0, 0)),
            Criterion.POINTS: lambda id: tallies[id].points,
            Criterion.OPPONENTS: self.opponents,
            Criterion.GAME_SCORE: self.game_score,
            Criterion.HEAD_TO_HEAD: head_to_head,
            Criterion.DRAW: self.draws.__getitem__,
        }
        return measures[criterion]

    def _knockout_runs(self) -> Iterator[tuple[str, tuple[int, int]]]:
        """Each round that an entrant reached, and their place in it, negated."""
        for round in self.tournament.rounds:
            if round.stage is Format.KNOCKOUT:
                yield from ((id, (round.number, -1)) for id in round.entrants)
                for table in round.tables:
                    for id, finish in zip(table.entrants, table.finishes or (), strict=False):
                        yield id, (round.number, -finish.rank)
