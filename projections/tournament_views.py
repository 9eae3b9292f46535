"""A tournament as callers see it. Only the invite code is not for everyone."""

from enum import StrEnum
from threading import Lock
from typing import Annotated, Any

from cachetools import LRUCache, cached
from msgspec import Struct
from msgspec.structs import asdict

from events.moments import Moment
from events.times import SECOND, rfc3339
from hosting.tournaments.pairing.sizes import TableSize
from hosting.tournaments.permissions import invite_code
from hosting.tournaments.plan import Format, Play, TieBreak
from hosting.tournaments.points import as_number
from hosting.tournaments.progress import Awaited, waits_for
from hosting.tournaments.round_robins import struck_out
from hosting.tournaments.schedule import next_round
from hosting.tournaments.standings import Standing, standings_of
from hosting.tournaments.state import (
    Attendance,
    Entrant,
    Finish,
    Round,
    RoundTable,
    Tournament,
    TournamentStatus,
    with_forfeits,
)
from hosting.tournaments.tallies import counted_finishes, points_for
from hosting.tournaments.timer import is_timed
from projections.names import shown_name
from projections.table_views import Clock, Profiles, Time, per_game


class TournamentSummary(Struct, kw_only=True):
    """A tournament as lists show it. `entrants` counts those who have not left.

    One that is `called_off` has no winner. `starts_at` is null once it waits for its host instead.
    """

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
    play: Play = Play.ONLINE
    starts_at: Time | None = None
    called_off: bool = False


class EntrantView(Struct):
    """`bot` is a house bot's kind. An `unclaimed` entrant's claim code has not been used.

    `pledge` is for their next table. One who is `invited` has yet to accept. In the list of
    entrants, officials see a `roster_name` where a player of another name took a roster's row.
    """

    id: str
    name: str
    status: Attendance
    player: str
    bot: str | None
    outside_bot: bool
    unclaimed: bool
    pledge: str | None = None
    invited: bool = False
    merged_into: str | None = None
    roster_name: str | None = None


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


class ReportView(Struct):
    """What one entrant says that the result was, in seat order."""

    entrant: str
    scores: list[int]
    ranks: list[int]


class RoundTableView(Struct):
    """`entrants` and `result` are in seat order. Online, `id` is a table's id.

    `reports` are shown for as long as a result in person is unconfirmed or `disputed`. One that is
    `confirmed` is the entrants' own, and can still be disputed.
    """

    id: str
    entrants: tuple[str, ...]
    status: RoundTableStatus
    result: list[EntrantResult] | None
    corrected: bool
    number: int = 0
    forfeits: list[str] = []
    reports: list[ReportView] = []
    disputed: bool = False
    confirmed: bool = False


class RoundView(Struct):
    """The rounds of a top cut have the stage `knockout`, and give no points.

    `through` has those who go on from a knockout round, once all its tables have ended.
    """

    number: int
    stage: Format
    tables: list[RoundTableView]
    byes: tuple[str, ...]
    through: list[str] = []


class TimerView(Struct):
    """The time for the round in play: it runs until `ends_at`, or is paused with seconds left."""

    ends_at: Time | None
    paused_seconds: int | None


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
    description: str = ""
    round_seconds: int | None = None
    timer: TimerView | None = None
    awaits: Awaited | None = None
    apart: list[list[str]] = []
    league: str | None = None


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
        play=plan.play or Play.ONLINE,
        starts_at=None if tournament.start_missed else plan.starts_at or None,
        called_off=tournament.is_called_off,
    )


def entrant_view(entrant: Entrant, profiles: Profiles) -> EntrantView:
    player = profiles(entrant.player)
    return EntrantView(
        entrant.id,
        shown_name(player),
        entrant.status,
        entrant.player,
        entrant.bot,
        bool(player and player.outside_bot),
        entrant.unclaimed and not entrant.merged_into,
        entrant.pledge,
        bool(entrant.invited_version),
        entrant.merged_into,
    )


def tournament_view(
    moment: Moment[Tournament], caller: str | None, profiles: Profiles
) -> TournamentView:
    tournament, plan = moment.state, moment.state.plan
    own, seconds = tournament.entrant_of(caller), plan.setup.seconds_per_prompt
    awaits = waits_for(tournament)
    return TournamentView(
        **asdict(summary_of(tournament)),
        options=plan.setup.options,
        clock=Clock(seconds) if seconds and not plan.in_person else None,
        rated=not (plan.setup.unrated or plan.in_person),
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
        awaits_release=awaits is Awaited.RELEASE,
        stopped=tournament.stopped,
        you=entrant_view(own, profiles) if own else None,
        invite=invite_for(moment, caller),
        receipt=moment.entry.hash,
        rounds=_results(moment)[0],
        standings=named_standings(moment, profiles),
        description=plan.description or "",
        round_seconds=plan.round_seconds or None,
        timer=_timer_view(tournament),
        awaits=awaits,
        league=plan.league or None,
        apart=sorted(map(sorted, tournament.apart)),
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
            [_table_view(tournament, round, index, struck) for index in range(len(round.tables))],
            round.byes,
            _through(tournament, round),
        )
        for round in tournament.rounds
        if round.opened_version
    ]
    return rounds, standings_of(tournament)


def _through(tournament: Tournament, round: Round) -> list[str]:
    if round.stage is not Format.KNOCKOUT:
        return []
    if round is not tournament.rounds[-1]:
        return tournament.rounds[round.number].entrants
    coming = waits_for(tournament) is Awaited.RELEASE and next_round(tournament)
    return [one.id for one in coming.field] if coming else []


def _timer_view(tournament: Tournament) -> TimerView | None:
    if not (timer := tournament.timer) or not is_timed(tournament):
        return None
    if timer.ends_at is None:
        return TimerView(None, round(timer.left / SECOND))
    return TimerView(rfc3339(timer.ends_at), None)


def _table_view(
    tournament: Tournament, round: Round, index: int, struck: frozenset[str]
) -> RoundTableView:
    table = round.tables[index]
    status = RoundTableStatus.VOID if table.outcome else RoundTableStatus.PLAYING
    view = RoundTableView(table.id, table.entrants, status, None, False, index + 1)
    view.forfeits = [table.entrants[seat] for seat in table.forfeits]
    if table.disputed or not table.outcome:
        view.disputed = table.disputed
        view.reports = [
            _report_view(table, str(one.entrant), one.finishes) for one in table.reports
        ]
    if table.finishes is None:
        return view
    counted = counted_finishes(table, struck) if round.stage is tournament.plan.format else {}
    won = points_for(tournament.plan, list(counted.values())) if counted else []
    points = dict(zip(counted, won, strict=True))
    view.result = [
        EntrantResult(id, finish.rank, finish.score, as_number(points.get(id, 0)), finish.absent)
        for id, finish in zip(table.entrants, table.finishes, strict=True)
    ]
    view.status, view.corrected = RoundTableStatus.FINISHED, table.correction is not None
    view.confirmed = len(table.reports) > 1 and not view.corrected
    return view


def _report_view(table: RoundTable, entrant: str, said: tuple[Finish, ...]) -> ReportView:
    finishes = with_forfeits(said, table.forfeits)
    return ReportView(entrant, [one.score for one in finishes], [one.rank for one in finishes])
