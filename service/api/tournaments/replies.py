"""What the tournament routes share: running the caller's command, and the reply."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from events.moments import Moment, propose
from events.times import now
from hosting.players.decider import SignUp
from hosting.tournaments.commands import Command
from hosting.tournaments.state import Tournament, TournamentStatus
from projections.projector import wait_for_projections
from projections.tournament_lists import SUMMARIES, hosting_index
from projections.tournament_views import TournamentSummary, TournamentView
from service.api.table_forms import TooManyTables
from service.http.calls import Call
from service.http.long_polls import long_poll
from stores.read_model import Page

MAX_HOSTED_ENTRANTS = 4000

T = TypeVar("T")
V = TypeVar("V")


def run(call: Call, id: str, command: Command) -> Moment[Tournament]:
    return call.stores.tournaments.execute(id, command, call.me, request=call.request)


def enter_new_players(
    call: Call, moment: Moment[Tournament], command: Command, names: Mapping[str, str]
) -> Moment[Tournament]:
    """Make the players that a command enters, and run it. A refusal comes before any is made."""
    decider = call.stores.tournaments.decider
    if propose(decider, moment.id, moment, command, at=now(), by=call.me, request=call.request):
        if moment.state.status is TournamentStatus.PLAYING:
            require_hosts_room(call, moment.state, len(names))
        call.limits.count_entered(len(names))
        for player, name in names.items():
            call.stores.players.execute(player, SignUp(name))
    return run(call, moment.id, command)


def require_hosts_room(call: Call, tournament: Tournament, added: int = 0) -> None:
    """Every entrant in play makes work for the workers. The count comes from a projection, so a
    burst may pass the limit a little.
    """
    if not call.services.settings.rate_limits:
        return
    wait_for_projections(call.stores)
    hosted = call.stores.read_model.live().page(
        hosting_index(tournament.host), SUMMARIES, TournamentSummary, limit=MAX_HOSTED_ENTRANTS
    )
    others = sum(one.entrants for one in hosted.items if one.id != tournament.id)
    if others + tournament.headcount + added > MAX_HOSTED_ENTRANTS:
        raise TooManyTables(
            f"a host's tournaments in play seat at most {MAX_HOSTED_ENTRANTS:,} entrants together, "
            f"and your others have {others:,}; finish or stop one first"
        )


def require_room_to_return(call: Call, tournament: Tournament, entrant: str) -> None:
    """An official who brings an entrant back adds one, as a roster does."""
    is_playing = tournament.status is TournamentStatus.PLAYING
    if is_playing and tournament.is_official(call.me) and tournament.entrant(entrant).has_left:
        require_hosts_room(call, tournament, 1)


def page_of(call: Call, rows: Sequence[T], view: Callable[[T], V]) -> Page[V]:
    """A page of a list that only grows at its end, so that a position can be its cursor."""
    start = int(call.query["cursor"] or 0)
    end = start + call.query["limit"]
    return Page([view(row) for row in rows[start:end]], str(end) if end < len(rows) else None)


def shown(call: Call, moment: Moment[Tournament]) -> TournamentView:
    return call.services.tournament_renderings.view(moment, call.player)


def awaited(
    call: Call, id: str, seconds: float, ready: Callable[[Tournament], bool]
) -> Moment[Tournament]:
    """The tournament once it is ready, or as it stands when the time is up."""
    tournaments = call.stores.tournaments
    stream, look = tournaments.stream(id), partial(tournaments.load_as_of, id)
    return long_poll(call, stream, seconds, look, lambda moment: ready(moment.state))
