"""Erase a player, after taking them out of all that is unfinished so that nobody waits for them."""

from collections.abc import Iterator
from contextlib import suppress

from events.refusals import Refusal
from hosting.players.commands import Erase
from hosting.tables.commands import CancelTable, Decline, LeaveSeat, Resign
from hosting.tournaments.commands import Drop
from hosting.tournaments.state import Tournament
from projections import table_lists, tournament_lists
from projections.projector import wait_for_projections
from stores.stores import Stores
from usecases.succession import replace_host


def erase_player(stores: Stores, player: str, by: str | None = None) -> None:
    """The player comes last, so that after a crash they can still ask again."""
    leave_everything(stores, player)
    for id in *_rows_of(stores, player), player:
        stores.players.execute(id, Erase(), by or player)


def leave_everything(stores: Stores, player: str) -> None:
    """Tournaments come first, or one could seat the player again meanwhile."""
    for tournament in _tournaments(stores, player):
        if entrant := tournament.entrant_of(player):
            with suppress(Refusal):
                stores.tournaments.execute(tournament.id, Drop(entrant.id), player)
        if tournament.host == player:
            with suppress(Refusal):
                replace_host(stores, tournament)
    for id in _ids(stores, table_lists.active_index(player), table_lists.SUMMARIES):
        # In this order, one of them holds even if the game starts between two.
        for command in CancelTable(), Decline(), LeaveSeat(), Resign():
            with suppress(Refusal):
                stores.tables.execute(id, command, player)


def _rows_of(stores: Stores, player: str) -> list[str]:
    """The players that hosts made for the places which this one holds, and which bear their name.

    One that has ever had a token is somebody's own, and is left alone.
    """
    rows: set[str | None] = set()
    for tournament in _tournaments(stores, player):
        if own := tournament.entrant_of(player):
            for one in tournament.entrants.values():
                if own.id in (one.id, one.merged_into):
                    rows |= {one.row, one.entered_as}
    others = sorted(filter(None, rows - {player}))
    return [id for id in others if not any(m.state.tokens for m in stores.players.history(id))]


def _tournaments(stores: Stores, player: str) -> Iterator[Tournament]:
    ids = _ids(stores, tournament_lists.tournaments_index(player), tournament_lists.SUMMARIES)
    return (stores.tournaments.load(id).state for id in ids)


def _ids(stores: Stores, index: str, collection: str) -> Iterator[str]:
    wait_for_projections(stores)
    return stores.read_model.live().ids(index, collection)
