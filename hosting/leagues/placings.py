"""What a league takes from a tournament: who came where, and which member each of them is."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from hosting.leagues.state import League, Placing
from hosting.tournaments.roster.people import name_key
from hosting.tournaments.standings import standings_of
from hosting.tournaments.state import Attendance, Entrant, Tournament, TournamentStatus

_RECENT_PLAYERS = 4


def placings_of(tournament: Tournament) -> tuple[Placing, ...] | None:
    """None unless it has a winner. House bots, the disqualified and no-shows get no place."""
    if tournament.status is not TournamentStatus.FINISHED or tournament.is_called_off:
        return None
    came = {
        id for table in tournament.tables() for id in set(table.playing) - set(table.absent)
    } | {id for round in tournament.rounds for id in round.byes}
    entrants = (tournament.entrants[row.entrant] for row in standings_of(tournament))
    placed = [
        one
        for one in entrants
        if one.id in came and one.status is not Attendance.DISQUALIFIED
        if not (one.bot or one.merged_into)
    ]
    return tuple(
        Placing(place, _players(one), entered_self=one.row is None)
        for place, one in enumerate(placed, 1)
    )


def players_to_name(league: League, placings: Sequence[Placing]) -> list[str]:
    """Those whose names `namesakes` needs."""
    new = [player for one in placings if not league.member_for(one) for player in one.players]
    known = (player for players in league.members.values() for player in _naming(players))
    return [*new, *known] if new else []


def namesakes(
    league: League, placings: Sequence[Placing], names: Mapping[str, str]
) -> dict[str, str]:
    """For each placing whose players are new, by its last player: the one member of that name.

    Two who both came with their own accounts are two people, and so are two in one tournament.
    """
    by_name: dict[str, set[str]] = defaultdict(set)
    for member, players in league.members.items():
        for player in filter(names.__contains__, _naming(players)):
            by_name[name_key(names[player])].add(member)
    earlier = (one for counted in league.placings().values() for one in counted)
    with_accounts = {league.member_for(one) for one in earlier if one.entered_self}
    taken, found = set(map(league.member_for, placings)), {}
    for placing in (one for one in placings if not league.member_for(one)):
        name = next(filter(None, map(names.get, placing.players)), "")
        fits = by_name[name_key(name)] - taken - (with_accounts if placing.entered_self else set())
        if len(fits) == 1:
            taken |= fits
            found[placing.players[-1]] = fits.pop()
    return found


def _players(entrant: Entrant) -> tuple[str, ...]:
    earlier = dict.fromkeys(filter(None, (entrant.row, entrant.entered_as)))
    return (*(player for player in earlier if player != entrant.player), entrant.player)


def _naming(players: tuple[str, ...]) -> tuple[str, ...]:
    """A roster makes a new player each week, so only the first and the newest are looked up."""
    return players[:1] + players[1:][-_RECENT_PLAYERS:]
