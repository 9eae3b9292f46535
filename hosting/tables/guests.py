"""Before the start: declining a seat that is kept, and the creator removing a guest."""

from hosting.tables import events
from hosting.tables.commands import RemoveGuest
from hosting.tables.draft import Draft
from hosting.tables.refusals import NoSeatKept, NoSuchGuest, NotCreator
from hosting.tables.seating import require_open
from languages import N_, _


def decline(draft: Draft) -> None:
    """A guest who has sat down already gives up the seat too."""
    table, player = draft.table, draft.by
    seat = table.seat_kept_for(player)
    if player is None or seat is None:
        if player in table.declined:
            return
        raise NoSeatKept(_("no seat at this table is kept for you"))
    require_open(table, N_("it is too late to decline"))
    _unseat(draft, player)
    draft.emit(events.InvitationDeclined(seat, player))


def remove_guest(draft: Draft, command: RemoveGuest) -> None:
    table, guest = draft.table, command.player
    if draft.by is None or draft.by != table.creator:
        raise NotCreator(_("only the player who opened this table may remove a guest"))
    if guest in table.removed:
        return
    require_open(table, N_("nobody can be removed now"))
    if guest == table.creator or (table.seat_of(guest), table.seat_kept_for(guest)) == (None, None):
        raise NoSuchGuest(_("a guest is another player who sits here, or for whom a seat is kept"))
    _unseat(draft, guest)
    draft.emit(events.GuestRemoved(guest))


def _unseat(draft: Draft, player: str) -> None:
    if (seat := draft.table.seat_of(player)) is not None:
        draft.emit(events.PlayerLeft(seat, player))
