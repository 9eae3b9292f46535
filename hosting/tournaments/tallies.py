"""What each entrant has won, and whom they have met, added up from the rounds."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, field

from hosting.tables.placing import is_win
from hosting.tournaments.pairing.field import Contender
from hosting.tournaments.plan import Plan
from hosting.tournaments.points import POINT, points_at_table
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
    for round in tournament.rounds:
        gives_points = round.stage is plan.format
        for table in round.tables:
            _add_seating(tallies, table, plan)
            if table.finishes and gives_points:
                _add_points(tallies, table.entrants, table.finishes, plan)
        for tally in map(tallies.__getitem__, round.byes):
            tally.byes += 1
            if gives_points:
                tally.earned += plan.bye_points * POINT
                tally.scored_rounds += 1
    for penalty in tournament.penalties.values():
        if not penalty.revoked:
            tallies[penalty.entrant].penalties += penalty.points * POINT
    return tallies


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
        if finishes := table.finishes:
            tally.games += 1
            tally.wins += is_win(finishes[seat].rank, finishes[seat].absent)


def _add_points(
    tallies: dict[str, Tally], entrants: Sequence[str], finishes: Sequence[Finish], plan: Plan
) -> None:
    seats = list(zip(entrants, finishes, strict=True))
    for (id, finish), won in zip(seats, points_for(plan, finishes), strict=True):
        tally = tallies[id]
        tally.earned += won
        tally.scored_rounds += 1
        tally.scores.append(finish.score)
        tally.rivals += [other for other in entrants if other != id]
        tally.beaten.update(other for other, theirs in seats if theirs.rank > finish.rank)
