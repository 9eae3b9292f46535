"""The list of tournaments, each player's own, and what a tournament tells its entrants."""

from collections.abc import Iterator

from hosting.tournaments.ruling_events import EntrantDisqualified, EntrantForfeited
from hosting.tournaments.state import Tournament, TournamentStatus
from projections.tournament_views import summary_of
from stores.inbox import Message
from stores.writes import Notice, Projected, highest_first, listed, put

SUMMARIES = "tournaments"
EVERY_TOURNAMENT = "tournaments:all"


class RoundStarted(Message, frozen=True):
    """The player's table in a new round of a tournament. It is null for a bye."""

    tournament: str
    round: int
    table: str | None


class TournamentEnded(Message, frozen=True):
    """A tournament that the player entered has finished."""

    tournament: str


class InvitedToTournament(Message, frozen=True):
    """The host has entered the player, who accepts by entering and declines by dropping."""

    tournament: str


class RuledOut(Message, frozen=True):
    """An official has taken the player's seat at `table`, or if that is null, disqualified them."""

    tournament: str
    table: str | None
    reason: str


def tournaments_index(player: str) -> str:
    """Those that the player hosts, has hosted, judges or has entered."""
    return f"tournaments:of:{player}"


def hosting_index(host: str) -> str:
    """The host's tournaments that are in play."""
    return f"tournaments:hosted:{host}"


def project(tournament: Tournament) -> Projected:
    id, order = tournament.id, highest_first(tournament.created_at)
    people = {one.id: one.player for one in tournament.entrants.values() if not one.bot}
    # A row that nobody has claimed may yet go to another player, so it is on nobody's list.
    entered = (one.player for one in tournament.entrants.values() if not (one.bot or one.unclaimed))
    hosts = (tournament.host, *sorted(tournament.former_hosts))
    former = dict.fromkeys(tournament.former_players, False)
    members = former | tournament.judges | dict.fromkeys((*hosts, *entered), True)
    is_playing = tournament.status is TournamentStatus.PLAYING
    writes = [
        put(SUMMARIES, id, summary_of(tournament)),
        listed(EVERY_TOURNAMENT, order, id),
        *(listed(tournaments_index(player), order, id, here) for player, here in members.items()),
        *(
            listed(hosting_index(host), order, id, host == tournament.host and is_playing)
            for host in hosts
        ),
    ]
    return Projected(
        writes, [*_personal_notices(tournament, people), *_notices(tournament, people)]
    )


def _notices(tournament: Tournament, people: dict[str, str]) -> Iterator[Notice]:
    if version := tournament.finished_version:
        for player in people.values():
            yield Notice(player, version, TournamentEnded(tournament.id))
    elif tournament.rounds and (version := (round := tournament.rounds[-1]).opened_version):
        tables = {entrant: table for table in round.tables for entrant in table.entrants}
        for entrant in filter(people.__contains__, round.entrants):
            table = tables.get(entrant)
            started = RoundStarted(tournament.id, round.number, table.id if table else None)
            yield Notice(people[entrant], (table and table.replay_version) or version, started)


def _personal_notices(tournament: Tournament, people: dict[str, str]) -> Iterator[Notice]:
    for entrant in tournament.entrants.values():
        if entrant.invited_version:
            yield Notice(
                entrant.player, entrant.invited_version, InvitedToTournament(tournament.id)
            )
    # A disqualification in play is two rulings of one version, and the later names the table.
    last_of_version = {
        ruling.version: ruling.event
        for ruling in tournament.rulings
        if isinstance(ruling.event, EntrantDisqualified | EntrantForfeited)
    }
    for version, event in last_of_version.items():
        if event.entrant in people:
            table = event.table if isinstance(event, EntrantForfeited) else None
            yield Notice(
                people[event.entrant], version, RuledOut(tournament.id, table, event.reason)
            )
