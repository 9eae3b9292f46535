"""Run a command at a tournament, within the host's limit of entrants in play."""

from events.moments import Moment, propose
from events.refusals import Conflict
from events.times import now
from hosting.tournaments.commands import Command, ReleaseRound
from hosting.tournaments.state import Entrant, Tournament, TournamentStatus
from languages import _, number
from projections.projector import wait_for_projections
from projections.tournament_lists import SUMMARIES, hosting_index
from projections.tournament_views import TournamentSummary
from stores.stores import Stores
from usecases.context import Context
from usecases.leagues import count_tournament
from usecases.tables import TooManyTables

MAX_HOSTED_ENTRANTS = 4000


class EntrantBanned(Conflict):
    """The entrant's player is banned."""


def run(context: Context, id: str, command: Command) -> Moment[Tournament]:
    moment = context.stores.tournaments.execute(id, command, context.me, request=context.request)
    if moment.state.league_is_behind:
        count_tournament(context.stores, moment)  # A worker would too, but after the reply.
    return moment


def would_change(context: Context, moment: Moment[Tournament], command: Command) -> bool:
    """Raises the command's refusal, so that it comes before anything is written elsewhere."""
    decider, request = context.stores.tournaments.decider, context.request
    return bool(
        propose(decider, moment.id, moment, command, at=now(), by=context.me, request=request)
    )


def release(context: Context, id: str, number: int) -> Moment[Tournament]:
    tournament = context.stores.tournaments.load(id).state
    if tournament.status is TournamentStatus.OPEN and tournament.host == context.me:
        require_hosts_room(context, tournament)
    return run(context, id, ReleaseRound(number))


def require_hosts_room(context: Context, tournament: Tournament, added: int = 0) -> None:
    """Every entrant in play makes work for the workers. The count comes from a projection, so a
    burst may pass the limit a little.
    """
    if context.policy.rate_limits and not has_room(context.stores, tournament, added):
        raise TooManyTables(
            _(
                "a host's tournaments in play seat at most {most} entrants together, and the "
                "host's others have {others}; finish or stop one first",
                most=number(MAX_HOSTED_ENTRANTS),
                others=number(_others_hosted(context.stores, tournament)),
            )
        )


def has_room(stores: Stores, tournament: Tournament, added: int = 0) -> bool:
    return _others_hosted(stores, tournament) + tournament.headcount + added <= MAX_HOSTED_ENTRANTS


def require_room_to_return(context: Context, tournament: Tournament, entrant: str) -> None:
    """An official who brings an entrant back adds one, as a roster does, and not a banned one."""
    if tournament.is_official(context.me):
        require_unbanned(context.stores, tournament.entrant(entrant))
    is_playing = tournament.status is TournamentStatus.PLAYING
    if is_playing and tournament.is_official(context.me) and tournament.entrant(entrant).has_left:
        require_hosts_room(context, tournament, 1)


def require_unbanned(stores: Stores, entrant: Entrant) -> None:
    player = stores.player(entrant.player)
    if player and player.banned:
        raise EntrantBanned(_("the operator has banned this entrant's player"))


def _others_hosted(stores: Stores, tournament: Tournament) -> int:
    wait_for_projections(stores)
    hosted = stores.read_model.live().page(
        hosting_index(tournament.host), SUMMARIES, TournamentSummary, limit=MAX_HOSTED_ENTRANTS
    )
    return sum(one.entrants for one in hosted.items if one.id != tournament.id)
