"""What each entrant has won, and whom they have met, added up from the rounds."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from hosting.tables.placing import is_win
from hosting.tournaments.pairing.field import Contender
from hosting.tournaments.plan import Plan
from hosting.tournaments.points import POINT, points_at_table
from hosting.tournaments.round_robins import paid_byes, struck_out
from hosting.tournaments.state import Finish, RoundTable, Tournament


class Tally(Struct):
    """Points are in parts of a `POINT`. A top cut adds none, and nothing to the tie-breaks."""

    earned: int = 0
    penalties: int = 0
    scored_rounds: int = 0
    scores: list[int] = []
    rivals: list[str] = []
    """Opponents in the games that gave points."""
    beaten: Counter[str] = field(default_factory=Counter)
    games: int = 0
    wins: int = 0
    byes: int = 0
    opponents: list[str] = []
    seats: list[int] = []
    small_tables: int = 0

    @property
    def points(self) -> int:
        return self.earned - self.penalties

    def contender(self, id: str) -> Contender:
        return Contender(
            id, self.points, tuple(self.opponents), tuple(self.seats), self.small_tables, self.byes
        )


def tallies_of(tournament: Tournament) -> dict[str, Tally]:
    plan, tallies = tournament.plan, {id: Tally() for id in tournament.entrants}
    struck = struck_out(tournament)
    for round in tournament.rounds:
        gives_points = round.stage is plan.format
        for table in round.tables:
            _add_seating(tallies, table, plan)
            finishes = counted_finishes(table, struck if gives_points else frozenset())
            for id, finish in finishes.items():
                tallies[id].games += 1
                tallies[id].wins += is_win(finish.rank, finish.absent)
            if finishes and gives_points:
                _add_points(tallies, finishes, plan)
        for id in round.byes:
            tallies[id].byes += 1
        for id in paid_byes(tournament, round, struck) if gives_points else ():
            tallies[id].earned += plan.bye_points * POINT
            tallies[id].scored_rounds += 1
    for penalty in tournament.penalties.values():
        if not penalty.revoked:
            tallies[penalty.entrant].penalties += int(penalty.points * POINT + 0.5)
    return tallies


def counted_finishes(table: RoundTable, struck: frozenset[str]) -> dict[str, Finish]:
    """A table's result by entrant, placed as if those struck out had not been there."""
    finishes = dict(zip(table.entrants, table.finishes or (), strict=False))
    if struck.isdisjoint(finishes):
        return finishes
    left = {id: finish for id, finish in finishes.items() if id not in struck}
    return {
        id: replace(finish, rank=1 + sum(other.rank < finish.rank for other in left.values()))
        for id, finish in left.items()
        if len(left) > 1
    }


def points_for(plan: Plan, finishes: Sequence[Finish]) -> list[int]:
    """Each seat's points. An absent entrant has none, whatever the last place pays."""
    points = points_at_table(plan.points, [finish.rank for finish in finishes])
    return [0 if finish.absent else won for finish, won in zip(finishes, points, strict=True)]


def _add_seating(tallies: dict[str, Tally], table: RoundTable, plan: Plan) -> None:
    for seat, id in enumerate(table.entrants):
        tally = tallies[id]
        tally.opponents += [other for other in table.entrants if other != id]
        tally.seats.append(seat)
        tally.small_tables += len(table.entrants) < plan.table_size.preferred


def _add_points(tallies: dict[str, Tally], finishes: dict[str, Finish], plan: Plan) -> None:
    seats = finishes.items()
    for (id, finish), won in zip(seats, points_for(plan, list(finishes.values())), strict=True):
        tally = tallies[id]
        tally.earned += won
        tally.scored_rounds += 1
        tally.scores.append(finish.score)
        tally.rivals += [other for other in finishes if other != id]
        tally.beaten.update(other for other, theirs in seats if theirs.rank > finish.rank)
