"""Which round comes next, who plays in it, and at which tables."""

from collections import Counter, defaultdict
from threading import Lock

from cachetools import LRUCache, cached
from msgspec import Struct
from msgspec.structs import replace

from events.ids import derived_id
from hosting.tournaments.events import PairedTable, RoundPaired
from hosting.tournaments.pairing import PAIRING_VERSION, round_robin
from hosting.tournaments.pairing.field import Contender, Pairing
from hosting.tournaments.pairing.knockout import going_through, knockout
from hosting.tournaments.pairing.swiss import swiss
from hosting.tournaments.plan import Format, Plan
from hosting.tournaments.round_robins import evens_out, is_circle, starters
from hosting.tournaments.standings import seeding
from hosting.tournaments.state import Round, RoundTable, Tournament
from hosting.tournaments.tallies import Tally, tallies_of

# Byes can keep the last two strangers apart, so a round robin has an end of its own.
_LONGEST_ROUND_ROBIN = 64


class ComingRound(Struct, frozen=True):
    """A round that is ready to be paired."""

    number: int
    stage: Format
    field: list[Contender]


def next_round(tournament: Tournament) -> ComingRound | None:
    """The round to follow those that have ended, or None if the tournament is over."""
    if tournament.stopped:
        return None
    plan, rounds, tallies = tournament.plan, tournament.rounds, tallies_of(tournament)
    number = len(rounds) + 1
    if plan.format is not Format.KNOCKOUT and all(one.stage is plan.format for one in rounds):
        field = _contenders(tournament, tallies, _main_stage_field(tournament))
        if len(field) >= plan.table_size.min and _has_more_rounds(tournament, field):
            return ComingRound(number, plan.format, field)
        if not plan.top_cut:
            return None
    field = _contenders(tournament, tallies, _knockout_field(tournament, tallies))
    return (
        ComingRound(number, Format.KNOCKOUT, field)
        if len(field) >= plan.knockout_size.min
        else None
    )


def paired(tournament: Tournament, coming: ComingRound) -> RoundPaired:
    return round_of(tournament, coming, _pairing(tournament, coming))


def round_of(tournament: Tournament, coming: ComingRound, pairing: Pairing) -> RoundPaired:
    tables = tuple(
        PairedTable(derived_id("round", tournament.id, coming.number, index), tuple(entrants))
        for index, entrants in enumerate(pairing.tables)
    )
    return RoundPaired(coming.number, coming.stage, tables, tuple(pairing.byes), PAIRING_VERSION)


def knockout_seeds(tournament: Tournament, coming: ComingRound) -> list[Contender]:
    """A bye before the cut does not count against a seed's bye in it."""
    rounds = [round for round in tournament.rounds if round.stage is Format.KNOCKOUT]
    byes = Counter(id for round in rounds for id in round.byes)
    return [replace(one, byes=byes[one.id]) for one in coming.field]


def _contenders(
    tournament: Tournament, tallies: dict[str, Tally], ids: list[str]
) -> list[Contender]:
    apart: dict[str, set[str]] = defaultdict(set)
    for one, other in tournament.apart:
        apart[one].add(other)
        apart[other].add(one)
    return [replace(tallies[id].contender(id), apart=tuple(sorted(apart[id]))) for id in ids]


def _main_stage_field(tournament: Tournament) -> list[str]:
    if not is_circle(tournament.plan, tournament.plan.format):
        return tournament.active
    ring = starters(tournament)
    return [id for id in tournament.active if id in ring]


def _has_more_rounds(tournament: Tournament, field: list[Contender]) -> bool:
    plan, played = tournament.plan, len(tournament.rounds)
    if plan.format is Format.SWISS:
        return played < (plan.rounds or 0)
    if is_circle(plan, plan.format):
        return played < round_robin.circle_rounds(len(starters(tournament)))
    if played >= _LONGEST_ROUND_ROBIN:
        return False
    if not round_robin.all_have_met(field):
        return True
    # It goes on until all have played equally often, unless that would more than double it.
    more = round_robin.rounds_to_equal_byes(field, plan.table_size)
    return evens_out(plan) and more is not None and 0 < more <= played


def _pairing(tournament: Tournament, coming: ComingRound) -> Pairing:
    plan = tournament.plan
    chance = plan.chance("pairing", coming.number)
    if coming.stage is Format.SWISS:
        return _swiss_round(plan, coming)
    if coming.stage is Format.KNOCKOUT:
        return knockout(
            knockout_seeds(tournament, coming), plan.knockout_size, chance, plan.advance
        )
    ring, field, size = starters(tournament), coming.field, plan.table_size
    if is_circle(plan, coming.stage):
        return round_robin.circle(ring, {one.id for one in field}, coming.number - 1)
    perfect = round_robin.perfect_round(ring, field, size, chance)
    return perfect or round_robin.most_new_meetings(field, size, chance)


@cached(
    LRUCache(1),
    key=lambda plan, coming: (
        plan.seed,
        plan.table_size,
        plan.rounds,
        coming.number,
        *coming.field,
    ),
    lock=Lock(),
)
def _swiss_round(plan: Plan, coming: ComingRound) -> Pairing:
    """Cached, so that a claim or ruling during a long search does not make it start again."""
    later_rounds = max(0, (plan.rounds or 0) - coming.number)
    return swiss(coming.field, plan.table_size, plan.chance("pairing", coming.number), later_rounds)


def _knockout_field(tournament: Tournament, tallies: dict[str, Tally]) -> list[str]:
    plan, order, active = tournament.plan, seeding(tournament, tallies), set(tournament.active)
    seeds = [id for id in order if id in active]
    if not tournament.rounds or (last := tournament.rounds[-1]).stage is not Format.KNOCKOUT:
        return seeds[: plan.top_cut]
    if _is_final(last):
        return []
    if plan.rules_version >= 2:
        absent = {id for table in last.tables for id in table.absent}
        seeds = [id for id in seeds if id not in absent]
    seed = {id: index for index, id in enumerate(order)}
    orders = [_by_place(table, seed) for table in last.tables]
    return going_through(orders, last.byes, seeds, plan.advance, plan.knockout_size.min)


def _is_final(round: Round) -> bool:
    return len(round.tables) == 1 and not round.byes


def _by_place(table: RoundTable, seed: dict[str, int]) -> list[str]:
    """The better seed wins a tie, and a table with no result is all one tie."""
    rank = {id: one.rank for id, one in zip(table.entrants, table.finishes or (), strict=False)}
    return sorted(table.entrants, key=lambda id: (rank.get(id, 1), seed[id]))
