"""A league's record, and the check of its tournaments and its table."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence

from events.decider import plain
from events.entries import FORMAT, Entry
from events.moments import Moment
from hosting.leagues.decider import LeagueDecider, command_of
from hosting.leagues.placings import placings_of
from hosting.leagues.standings import LeagueStanding, standings_of
from hosting.leagues.state import League
from hosting.records.differences import difference
from hosting.records.faults import Unsound
from hosting.records.files import tournaments_in
from hosting.records.format import Record
from hosting.records.logs import Document, checked_log, names_in, require_summary
from hosting.tournaments.record import TournamentRecord, check_tournament
from hosting.tournaments.state import Tournament


class LeagueRecord(Record, kw_only=True, tag="league"):
    """A league's log so far, and the record of each tournament that counts, for `sobremesa verify`.

    `members` has each one's players.
    """

    members: dict[str, tuple[str, ...]]
    standings: list[LeagueStanding]
    entries: Sequence[Entry]
    tournaments: Sequence[TournamentRecord]


def league_record(
    moment: Moment[League], entries: Iterable[Entry], name_of: Callable[[str], str]
) -> LeagueRecord:
    """All but the tournaments, which are too large to hold at once."""
    league = moment.state
    members = {id: players for id, players in league.members.items() if players}
    named = {league.host, *(players[0] for players in members.values())}
    return LeagueRecord(
        format=FORMAT,
        id=league.id,
        seed=moment.secret.hex(),
        unchecked_names={player: name_of(player) for player in sorted(named)},
        members=members,
        standings=standings_of(league),
        entries=list(entries),
        tournaments=(),
    )


def check_league(record: Document) -> tuple[Moment[League], list[Moment[Tournament]]]:
    """The league as its record ends, and its tournaments. Raises `Unsound` or `Unreadable`."""
    last = deque(checked_log(LeagueDecider(), command_of, record), maxlen=1).pop()
    stream, counted = f"{LeagueDecider.kind}:{last.id}", last.state.placings()
    inside = record.get("tournaments")
    if not isinstance(inside, list) or len(inside) != len(counted):
        raise Unsound(stream, last.version, f"the record should hold {len(counted)} tournaments")
    tournaments = [check_tournament(one) for one in tournaments_in(record)]
    for id, moment in zip(counted, tournaments, strict=True):
        if fault := _fault_in(moment.state, id, last.state):
            raise Unsound(stream, last.version, f"tournament {id} {fault}")
    expected = league_record(last, (), names_in(record))
    require_summary(record, expected, stream, last.version, "entries", "tournaments")
    return last, tournaments


def _fault_in(tournament: Tournament, id: str, league: League) -> str | None:
    if tournament.id != id:
        return f"is missing, and tournament {tournament.id} is in its place"
    if tournament.plan.league != league.id:
        return "was not played for this league"
    fault = difference(plain(league.placings()[id]), plain(placings_of(tournament)))
    return fault and f"did not end as the league has it: {fault}"
