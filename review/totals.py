"""The reviews of some games, added up for each player and for each pair."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median_low

from msgspec import Struct

from review.tables import SeatReview, TableReview


class PlayerTotals(Struct, frozen=True):
    """The thinking times are None for a seat that never answered in person."""

    who: str
    name: str
    games: int
    decisions: int
    costly_decisions: int
    cost: float
    median_ms: int | None
    longest_ms: int | None
    thinking_ms: int
    timeouts: int
    absences: int
    away_ms: int
    resignations: int
    forfeits: int


class PairTotals(Struct, frozen=True):
    """How often `who` did each kind of thing to `other`."""

    who: str
    other: str
    counts: dict[str, int]


def player_totals(tables: Sequence[TableReview]) -> list[PlayerTotals]:
    """In the order in which they first sat."""
    seats: dict[str, list[SeatReview]] = defaultdict(list)
    costs: dict[str, list[float]] = defaultdict(list)
    for table in tables:
        for seat in table.seats:
            seats[seat.who].append(seat)
        for decision in table.costly_decisions:
            costs[table.seats[decision.seat].who].append(decision.cost)
    return [_totals(played, costs[who]) for who, played in seats.items()]


def pair_totals(tables: Sequence[TableReview]) -> list[PairTotals]:
    """The pair with the most between them first."""
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for table in tables:
        for one in table.interactions:
            counts[table.seats[one.seat].who, table.seats[one.other].who][one.kind] += 1
    ranked = sorted(counts.items(), key=lambda item: (-item[1].total(), item[0]))
    return [PairTotals(*pair, dict(sorted(kinds.items()))) for pair, kinds in ranked]


def _totals(seats: Sequence[SeatReview], costs: Sequence[float]) -> PlayerTotals:
    conducts = [seat.conduct for seat in seats]
    thoughts = [thought.ms for conduct in conducts for thought in conduct.thoughts]
    absences = [absence for conduct in conducts for absence in conduct.absences]
    away = [absence.ms for absence in absences if absence.cause == "away"]
    return PlayerTotals(
        who=seats[0].who,
        name=seats[-1].name,
        games=len(seats),
        decisions=sum(conduct.decisions for conduct in conducts),
        costly_decisions=len(costs),
        cost=round(sum(costs), 3),
        median_ms=median_low(thoughts) if thoughts else None,
        longest_ms=max(thoughts, default=None),
        thinking_ms=sum(thoughts),
        timeouts=sum(len(conduct.timeouts) for conduct in conducts),
        absences=len(away),
        away_ms=sum(away),
        resignations=sum(absence.cause == "resigned" for absence in absences),
        forfeits=sum(absence.cause == "forfeited" for absence in absences),
    )
