"""A league as callers see it, and the lists of leagues."""

from collections.abc import Callable, Mapping, Sequence
from threading import Lock

from cachetools import LRUCache, cached
from msgspec import Struct
from msgspec.structs import asdict

from events.moments import Moment
from events.times import rfc3339
from hosting.leagues.standings import LeagueStanding, standings_of
from hosting.leagues.state import League
from hosting.players.decider import Player
from hosting.spreadsheets import spreadsheet
from hosting.tournaments.state import Tournament, TournamentStatus
from projections.names import shown_name
from projections.table_views import Time
from stores.writes import Projected, highest_first, listed, put

SUMMARIES = "leagues"
EVERY_LEAGUE = "leagues:all"


class LeagueSummary(Struct, kw_only=True):
    """A league as lists show it. `events` counts the tournaments that are in its table."""

    id: str
    name: str
    game: str
    host: str
    version: int
    events: int
    created_at: Time


class LeagueTournament(Struct):
    """One is `counted` once it has finished, unless it was called off."""

    id: str
    name: str
    status: TournamentStatus
    counted: bool


class LeagueStandingView(LeagueStanding, frozen=True, kw_only=True):
    """`player` is the one that the member last played as, and `players` all who are this member."""

    name: str
    player: str
    players: tuple[str, ...]


class LeagueView(LeagueSummary, kw_only=True):
    """A league. `points` go by place in each tournament, best first."""

    points: tuple[int, ...]
    best_events: int | None
    tournaments: list[LeagueTournament]
    standings: list[LeagueStandingView]
    receipt: str


def leagues_index(host: str) -> str:
    return f"leagues:hosted:{host}"


def project(league: League) -> Projected:
    id, order = league.id, highest_first(league.created_at)
    hosts = sorted(league.former_hosts | {league.host})
    return Projected(
        [
            put(SUMMARIES, id, summary_of(league)),
            listed(EVERY_LEAGUE, order, id),
            *(listed(leagues_index(host), order, id, host == league.host) for host in hosts),
        ]
    )


def summary_of(league: League) -> LeagueSummary:
    return LeagueSummary(
        id=league.id,
        name=league.settings.name,
        game=league.settings.game,
        host=league.host,
        version=league.version,
        events=len(league.placings()),
        created_at=rfc3339(league.created_at),
    )


def league_view(
    moment: Moment[League],
    uncounted: Mapping[str, Tournament],
    players_among: Callable[[Sequence[str]], Mapping[str, Player]],
) -> LeagueView:
    league, rows = moment.state, _standings(moment)
    named = players_among([league.members[row.member][0] for row in rows])
    tournaments = []
    for id, counted in league.tournaments.items():
        if counted:
            tournaments.append(LeagueTournament(id, counted.name, TournamentStatus.FINISHED, True))
        elif other := uncounted.get(id):
            tournaments.append(LeagueTournament(id, other.plan.name, other.status, False))
    latest = {
        league.member_for(one): one.players[-1]
        for placings in league.placings().values()
        for one in placings
    }

    def standing(row: LeagueStanding) -> LeagueStandingView:
        players = league.members[row.member]
        name = shown_name(named.get(players[0]))
        return LeagueStandingView(
            **asdict(row), name=name, player=latest[row.member], players=players
        )

    return LeagueView(
        **asdict(summary_of(league)),
        points=league.settings.points,
        best_events=league.settings.best_events,
        tournaments=tournaments,
        standings=list(map(standing, rows)),
        receipt=moment.entry.hash,
    )


def league_csv(league: LeagueView, separator: str) -> bytes:
    """A column of points for each tournament. It is empty where the member did not play."""
    counted = [one for one in league.tournaments if one.counted]
    rows: list[list[object]] = [
        ["rank", "name", "member", "points", "events", *(one.name for one in counted)]
    ]
    for row in league.standings:
        won = {result.tournament: result.points for result in row.results}
        figures = [row.rank, row.name, row.member, row.points, row.events]
        rows.append([*figures, *(won.get(one.id, "") for one in counted)])
    return spreadsheet(rows, separator)


@cached(LRUCache(32), key=lambda moment: moment.entry.hash, lock=Lock())
def _standings(moment: Moment[League]) -> list[LeagueStanding]:
    return standings_of(moment.state)
