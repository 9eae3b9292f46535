"""A tournament as callers see it. Only the invite code is not for everyone."""

from enum import StrEnum
from threading import Lock
from typing import Annotated, Any

from cachetools import LRUCache, cached
from msgspec import Struct
from msgspec.structs import asdict

from events.moments import Moment
from events.times import rfc3339
from hosting.players.decider import ERASED_NAME
from hosting.tournaments.pairing.sizes import TableSize
from hosting.tournaments.permissions import invite_code
from hosting.tournaments.plan import Format, TieBreak
from hosting.tournaments.points import as_number
from hosting.tournaments.progress import awaits_release
from hosting.tournaments.round_robins import struck_out
from hosting.tournaments.standings import Standing, standings_of
from hosting.tournaments.state import (
    Attendance,
    Entrant,
    Round,
    RoundTable,
    Tournament,
    TournamentStatus,
)
from hosting.tournaments.tallies import counted_finishes, points_for
from projections.table_views import Clock, Profiles, Time, per_game


class TournamentSummary(Struct, kw_only=True):
    """A tournament as lists show it. `entrants` counts those who have not left."""

    id: str
    name: str
    game: str
    format: Format
    status: TournamentStatus
    version: int
    host: str
    entrants: int
    cap: int
    invite_only: bool
    round: int
    planned_rounds: int | None
    created_at: Time


class EntrantView(Struct):
    """`bot` is a house bot's kind. An `unclaimed` entrant's claim code has not been used.

    `pledge` is for their next table.
    """

    id: str
    name: str
    status: Attendance
    player: str
    bot: str | None
    outside_bot: bool
    unclaimed: bool
    pledge: str | None = None


class RoundTableStatus(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    VOID = "void"


class EntrantResult(Struct):
    """How an entrant did at a table. One who was `absent` at the end forfeits."""

    entrant: str
    rank: int
    score: int
    points: float
    absent: bool


class RoundTableView(Struct):
    """`id` is a table's id. `entrants` and `result` are in seat order."""

    id: str
    entrants: tuple[str, ...]
    status: RoundTableStatus
    result: list[EntrantResult] | None
    corrected: bool


class RoundView(Struct):
    """The rounds of a top cut have the stage `knockout`, and give no points."""

    number: int
    stage: Format
    tables: list[RoundTableView]
    byes: tuple[str, ...]


class StandingView(Standing, frozen=True, kw_only=True):
    """`decided_by` is what parted this entrant from the last of those level with them.

    `opponents` is their opponents' points a round, and `game_score` their own average score.
    """

    name: str
    player: str
    bot: str | None


class TournamentView(TournamentSummary, kw_only=True):
    """A tournament. `you` is the caller's entrant, and `invite` is shown to its officials."""

    options: Annotated[Any, per_game("options")]
    clock: Clock | None
    rated: bool = True
    auto_pass: bool = False
    table_size: TableSize
    top_cut: int | None
    advance: int
    points: tuple[int, ...]
    bye_points: int
    tie_breaks: tuple[TieBreak, ...]
    check_in: bool
    late_entry: bool
    manual_rounds: bool
    drop_absent: bool
    seed: str
    judges: list[str]
    awaits_release: bool
    stopped: bool
    you: EntrantView | None
    invite: str | None
    receipt: str
    rounds: list[RoundView]
    standings: list[StandingView]


def summary_of(tournament: Tournament) -> TournamentSummary:
    plan = tournament.plan
    return TournamentSummary(
        id=tournament.id,
        name=plan.name,
        game=plan.setup.game,
        format=plan.format,
        status=tournament.status,
        version=tournament.version,
        host=tournament.host,
        entrants=tournament.headcount,
        cap=plan.cap,
        invite_only=plan.invite_only,
        round=len(tournament.rounds) - bool(tournament.unopened),
        planned_rounds=plan.rounds,
        created_at=rfc3339(tournament.created_at),
    )


def entrant_view(entrant: Entrant, profiles: Profiles) -> EntrantView:
    player = profiles(entrant.player)
    name, outside_bot = (player.name, player.outside_bot) if player else (ERASED_NAME, False)
    return EntrantView(
        entrant.id,
        name,
        entrant.status,
        entrant.player,
        entrant.bot,
        outside_bot,
        entrant.unclaimed,
        pledge=entrant.pledge,
    )


def tournament_view(
    moment: Moment[Tournament], caller: str | None, profiles: Profiles
) -> TournamentView:
    tournament, plan = moment.state, moment.state.plan
    own, seconds = tournament.entrant_of(caller), plan.setup.seconds_per_prompt
    return TournamentView(
        **asdict(summary_of(tournament)),
        options=plan.setup.options,
        clock=Clock(seconds) if seconds else None,
        rated=not plan.setup.unrated,
        auto_pass=bool(plan.setup.auto_pass),
        table_size=plan.table_size,
        top_cut=plan.top_cut,
        advance=plan.advance,
        points=plan.points,
        bye_points=plan.bye_points,
        tie_breaks=plan.tie_breaks,
        check_in=plan.check_in,
        late_entry=plan.late_entry,
        manual_rounds=plan.manual_rounds,
        drop_absent=plan.drop_absent,
        seed=plan.seed,
        judges=[player for player, judge in tournament.judges.items() if judge],
        awaits_release=awaits_release(tournament),
        stopped=tournament.stopped,
        you=entrant_view(own, profiles) if own else None,
        invite=invite_for(moment, caller),
        receipt=moment.entry.hash,
        rounds=_results(moment)[0],
        standings=named_standings(moment, profiles),
    )


def invite_for(moment: Moment[Tournament], caller: str | None) -> str | None:
    shown = moment.state.plan.invite_only and moment.state.is_official(caller)
    return invite_code(moment.secret) if shown else None


def named_standings(moment: Moment[Tournament], profiles: Profiles) -> list[StandingView]:
    rows = _results(moment)[1]
    entrants = (entrant_view(moment.state.entrants[row.entrant], profiles) for row in rows)
    return [
        StandingView(**asdict(row), name=entrant.name, player=entrant.player, bot=entrant.bot)
        for row, entrant in zip(rows, entrants, strict=True)
    ]


@cached(LRUCache(32), key=lambda moment: moment.entry.hash, lock=Lock())
def _results(moment: Moment[Tournament]) -> tuple[list[RoundView], list[Standing]]:
    """Worked out once for each version, however many are watching."""
    tournament, struck = moment.state, struck_out(moment.state)
    rounds = [
        RoundView(
            round.number,
            round.stage,
            [_table_view(tournament, round, table, struck) for table in round.tables],
            round.byes,
        )
        for round in tournament.rounds
        if round.opened_version
    ]
    return rounds, standings_of(tournament)


def _table_view(
    tournament: Tournament, round: Round, table: RoundTable, struck: frozenset[str]
) -> RoundTableView:
    if table.finishes is None:
        status = RoundTableStatus.VOID if table.outcome else RoundTableStatus.PLAYING
        return RoundTableView(table.id, table.entrants, status, None, False)
    counted = counted_finishes(table, struck) if round.stage is tournament.plan.format else {}
    won = points_for(tournament.plan, list(counted.values())) if counted else []
    points = dict(zip(counted, won, strict=True))
    result = [
        EntrantResult(id, finish.rank, finish.score, as_number(points.get(id, 0)), finish.absent)
        for id, finish in zip(table.entrants, table.finishes, strict=True)
    ]
    corrected = table.correction is not None
    return RoundTableView(table.id, table.entrants, RoundTableStatus.FINISHED, result, corrected)
