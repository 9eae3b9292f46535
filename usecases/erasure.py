"""Erase a player, after taking them out of all that is unfinished so that nobody waits for them."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from events.refusals import Refusal
from hosting.players.decider import Erase
from hosting.tables.commands import CancelTable, Decline, LeaveSeat, Resign
from hosting.tournaments.commands import Drop
from projections import table_lists, tournament_lists
from projections.projector import wait_for_projections
from stores.stores import Stores
from usecases.succession import replace_host


class _Listed(Struct):
    id: str


def erase_player(stores: Stores, player: str) -> None:
    leave_everything(stores, player)
    stores.players.execute(player, Erase(), player)


def leave_everything(stores: Stores, player: str) -> None:
    """Tournaments come first, or one could seat the player again meanwhile."""
    entered = tournament_lists.tournaments_index(player)
    for id in _ids(stores, entered, tournament_lists.SUMMARIES):
        tournament = stores.tournaments.load(id).state
        if entrant := tournament.entrant_of(player):
            with suppress(Refusal):
                stores.tournaments.execute(id, Drop(entrant.id), player)
        if tournament.host == player:
            with suppress(Refusal):
                replace_host(stores, tournament)
    for id in _ids(stores, table_lists.active_index(player), table_lists.SUMMARIES):
        # In this order, one of them holds even if the game starts between two.
        for command in CancelTable(), Decline(), LeaveSeat(), Resign():
            with suppress(Refusal):
                stores.tables.execute(id, command, player)


def _ids(stores: Stores, index: str, collection: str) -> Iterator[str]:
    wait_for_projections(stores)
    return (item.id for item in stores.read_model.live().whole_list(index, collection, _Listed))
