"""Keep a league's log up with its tournaments, which are streams of their own."""

from contextlib import suppress

from events.moments import Moment
from hosting.leagues.commands import AddTournament, CountTournament, LeagueLimit
from hosting.leagues.placings import namesakes, placings_of, players_to_name
from hosting.leagues.state import League
from hosting.tournaments.plan import Plan
from hosting.tournaments.state import Tournament
from stores.stores import Stores
from usecases.context import Context


def add_tournament(context: Context, id: str, plan: Plan) -> None:
    """Call it before the tournament takes the plan, so that none names a league that refused it."""
    if plan.league:
        context.stores.leagues.execute(plan.league, AddTournament(id, plan.setup.game), context.me)


def count_tournament(stores: Stores, moment: Moment[Tournament]) -> Moment[Tournament]:
    """Returns the moment that was counted. It looks again, or a slow count could undo a newer."""
    while True:
        with suppress(LeagueLimit):
            _count(stores, str(moment.state.plan.league), moment.id, moment.state)
        counted, moment = moment, stores.tournaments.load(moment.id)
        if moment.version == counted.version or not moment.state.plan.league:
            return counted


def with_uncounted(stores: Stores, id: str) -> tuple[Moment[League], dict[str, Tournament]]:
    """The league, and its tournaments that do not count. One that has just finished is counted."""
    league = stores.leagues.load(id).state
    ids = [one for one, counted in league.tournaments.items() if not counted]
    found = [
        one for one in stores.tournaments.find_all(ids, 0) if one and one.state.plan.league == id
    ]
    for moment in found:
        if moment.state.league_is_behind:
            count_tournament(stores, moment)
    return stores.leagues.load(id), {moment.id: moment.state for moment in found}


def with_counted(stores: Stores, id: str) -> tuple[Moment[League], list[Moment[Tournament]]]:
    """The league, and each tournament that counts, exactly as the league has it."""
    league = with_uncounted(stores, id)[0]
    while True:
        moments = {one: stores.tournaments.find(one) for one in league.state.placings()}
        for one, moment in moments.items():
            _count(stores, id, one, moment.state if moment else None)
        before, league = league, stores.leagues.load(id)
        if league.version == before.version:
            return league, list(filter(None, moments.values()))


def _count(stores: Stores, league_id: str, id: str, tournament: Tournament | None) -> None:
    """A backup that was taken while a tournament came and went may lack it."""
    if not (league := stores.leagues.find(league_id)):
        return
    placings = placings_of(tournament) if tournament else None
    players = stores.players_among(players_to_name(league.state, placings or ()))
    names = {player.id: player.name for player in players.values() if not player.erased}
    found = namesakes(league.state, placings or (), names)
    name = tournament.plan.name if tournament else ""
    stores.leagues.execute(league_id, CountTournament(id, name, placings, found))
