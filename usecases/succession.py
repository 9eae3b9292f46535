"""What becomes of a tournament whose host or entrant is erased or banned."""

from hosting.tournaments.commands import Drop, HandOver, Stop
from hosting.tournaments.progress import waits_for
from hosting.tournaments.ruling_events import TournamentReopened
from hosting.tournaments.state import Tournament, TournamentStatus
from languages import N_
from stores.stores import Stores

NO_HOST = N_("The host has left, and there is no judge to take over")


def replace_host(stores: Stores, tournament: Tournament) -> None:
    """It passes to the judge who was named first. With none, it stops unless it runs by itself."""
    if tournament.status is TournamentStatus.FINISHED:
        return
    judges = (stores.player(id) for id, is_judge in tournament.judges.items() if is_judge)
    heir = next(
        (one for one in judges if one and not one.is_gone and one.id != tournament.host), None
    )
    if heir:
        stores.tournaments.execute(tournament.id, HandOver(heir.id), tournament.host)
    elif _needs_a_host(tournament):
        stores.tournaments.execute(tournament.id, Stop(NO_HOST), tournament.host)


def drop_the_gone(stores: Stores, tournament: Tournament) -> bool:
    """Nobody can drop out of a finished tournament, so one that is reopened may still list them.

    Says whether it dropped anyone.
    """
    if not any(isinstance(one.event, TournamentReopened) for one in tournament.rulings):
        return False
    entrants = {one.player: one.id for one in tournament.entrants.values() if not one.has_left}
    players = stores.players.find_all(list(entrants), 0)
    gone = [player.id for player in players if player and player.state.is_gone]
    for player in gone:
        stores.tournaments.execute(tournament.id, Drop(entrants[player]), player)
    return bool(gone)


def _needs_a_host(tournament: Tournament) -> bool:
    plan, is_open = tournament.plan, tournament.status is TournamentStatus.OPEN
    return is_open or plan.manual_rounds or plan.in_person or waits_for(tournament) is not None
