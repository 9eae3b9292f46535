"""Who may look at a table, and as which viewer."""

import hmac

from events.entries import derive
from events.ids import spelled
from events.refusals import Invalid
from games.secrecy import Onlooker, Viewer
from hosting.tables.refusals import NotOver, PrivateTable
from hosting.tables.state import Table
from hosting.tables.status_words import status_word
from languages import _


class NoSuchSeat(Invalid):
    """The table has no such seat."""


def invite_code(table: Table) -> str:
    return spelled(derive(table.seed, "invite"))


def is_member(table: Table, player: str | None) -> bool:
    """Whether the player opened the table, sits at it, or has a seat kept for them."""
    return player is not None and (
        player == table.creator
        or any(player in (seat.player, seat.reserved_for) for seat in table.seats)
    )


def require_entry(table: Table, player: str | None, invite: str | None = None) -> None:
    """A private table is for its members, and for those who bring its invite code."""
    if not table.setup.private or is_member(table, player):
        return
    if player in table.removed:
        raise PrivateTable(_("this table is private, and you were removed from it"))
    if invite is None:
        raise PrivateTable(_("this table is private; ask one of its players for the invite code"))
    if not hmac.compare_digest(invite.encode(), invite_code(table).encode()):
        raise PrivateTable(_("that is not this table's invite code"))


def require_open_cards(table: Table, player: str | None) -> None:
    """Hidden cards are shown only once the table is over, and a private one's only to members."""
    if table.setup.private and not is_member(table, player):
        raise PrivateTable(_("a private table's hidden cards and record are for its players"))
    require_over(table)


def require_over(table: Table) -> None:
    if not table.is_over:
        raise NotOver(
            _(
                "hidden cards stay hidden until the game is over; it is {status}",
                status=status_word(table.status),
            )
        )


def own_viewer(table: Table, player: str | None) -> Viewer:
    seat = table.seat_of(player)
    return Onlooker.SPECTATOR if seat is None else seat


def require_viewer(table: Table, player: str | None, viewer: Viewer) -> None:
    if isinstance(viewer, int) and viewer >= len(table.seats):
        raise NoSuchSeat(_("the seats here are 0 to {last}", last=len(table.seats) - 1))
    if viewer not in (Onlooker.SPECTATOR, own_viewer(table, player)):
        require_open_cards(table, player)
