"""A round robin's starters, and what it makes of byes and of those who leave."""

from collections import defaultdict

from hosting.tournaments.pairing.round_robin import circle
from hosting.tournaments.plan import Format, Plan
from hosting.tournaments.state import Round, Tournament


def is_circle(plan: Plan, stage: Format) -> bool:
    """Whether it is a round robin at tables of two, whose first round fixes all the others."""
    return stage is Format.ROUND_ROBIN and plan.table_size.max == 2


def starters(tournament: Tournament) -> list[str]:
    """Those of the first round, in the drawn order that gives them their places in a schedule."""
    entrants = tournament.rounds[0].entrants if tournament.rounds else tournament.active
    return tournament.plan.chance("circle").shuffled(sorted(entrants))


def evens_out(plan: Plan) -> bool:
    """Whether it is a round robin with these rules. Version 1 paid for every bye and game."""
    return plan.format is Format.ROUND_ROBIN and plan.rules_version >= 2


def struck_out(tournament: Tournament) -> frozenset[str]:
    """Those who left having played under half of the others. Their games count for nobody."""
    if not evens_out(tournament.plan) or not tournament.rounds:
        return frozenset()
    played: dict[str, set[str]] = defaultdict(set)
    for round in tournament.rounds:
        for table in round.tables if round.stage is Format.ROUND_ROBIN else ():
            for seat, id in enumerate(table.entrants):
                if not (table.finishes and table.finishes[seat].absent):
                    played[id].update(other for other in table.entrants if other != id)
    field = tournament.rounds[0].entrants
    return frozenset(
        id
        for id in field
        if tournament.entrants[id].has_left
        if 2 * len(played[id]) < len(field) - 1
    )


def paid_byes(tournament: Tournament, round: Round, struck: frozenset[str]) -> set[str]:
    """Whose byes are worth the plan's `bye_points`, in a round that gives points."""
    if not evens_out(tournament.plan):
        return set(round.byes)
    if not is_circle(tournament.plan, round.stage):
        return set()
    ring = starters(tournament)
    pairs, resting = circle(ring, set(ring), round.number - 1)
    # An odd field rests each entrant once, unless it is stopped before all have had their turn.
    paid = [] if tournament.stopped and len(tournament.rounds) < len(ring) else resting
    paid += [id for pair in pairs if struck.isdisjoint(pair) for id in pair]
    return set(round.byes).intersection(paid) - struck
