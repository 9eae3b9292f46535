"""Before the start: opening a table, sitting, leaving, and filling seats with bots."""

from functools import reduce

from events.decider import Context
from games.registry import UnknownGame
from games.shapes import BadSetup
from hosting.tables import events
from hosting.tables.commands import FillSeats, TakeSeat
from hosting.tables.dealing import deal_if_ready
from hosting.tables.draft import Draft
from hosting.tables.events import Abandonment
from hosting.tables.refusals import (
    InvalidSetup,
    NotCreator,
    NotOpen,
    RemovedFromTable,
    SeatTaken,
    TableFull,
)
from hosting.tables.setup import Setup
from hosting.tables.state import Status, Table
from hosting.tables.status_words import status_word
from hosting.tables.timing import next_fill
from languages import N_, _


def open_table(setup: Setup, context: Context) -> Draft:
    players = [place.player for place in setup.places if place.player] + setup.guests
    if len(set(players)) < len(players):
        raise InvalidSetup(_("a player may take only one seat at a table"))
    opened = events.TableOpened(setup)
    try:
        draft = Draft(opened.table(context), context)
    except (BadSetup, UnknownGame) as error:
        raise InvalidSetup(str(error)) from error
    draft.emit(opened)
    deal_if_ready(draft)
    return draft


def take_seat(draft: Draft, wish: TakeSeat) -> None:
    table, player = draft.table, draft.by
    if table.status is Status.ABANDONED:
        raise NotOpen(_("this table was abandoned"))
    if table.seat_of(player) is not None:
        return
    if player in table.removed:
        raise RemovedFromTable(_("the player who opened this table has removed you from it"))
    free = [
        number
        for number, seat in enumerate(table.seats)
        if seat.is_open and seat.reserved_for in (None, player)
    ]
    if player in table.setup.guests and (kept := table.seat_kept_for(player)) in free:
        free = [kept]
    if player is None or not free:
        raise TableFull(_("every seat at this table is taken, or kept for someone else"))
    if wish.seat is not None and wish.seat not in free:
        others = reduce(
            lambda one, other: _("{one} or {other}", one=one, other=other), map(str, free)
        )
        raise SeatTaken(_("seat {seat} is not open; try {others}", seat=wish.seat, others=others))
    seat = free[0] if wish.seat is None else wish.seat
    draft.emit(events.PlayerSeated(seat, player, wish.entropy, wish.fill))
    if wish.pledge:
        draft.emit(events.EntropyPledged(seat, wish.pledge))
    deal_if_ready(draft)


def leave_seat(draft: Draft) -> None:
    table = draft.table
    if draft.by in table.left and table.seat_of(draft.by) is None:
        return
    seat = draft.own_seat()
    require_open(table, N_("resign instead"))
    draft.emit(events.PlayerLeft(seat, str(draft.by)))


def fill_seats(draft: Draft, command: FillSeats) -> None:
    table = draft.table
    if draft.by is None:
        fill = next_fill(table)
        draft.require_service(fill is not None and fill[0] <= table.at and fill[1] == command.bot)
    elif draft.by != table.creator and (table.creator or table.seat_of(draft.by) is None):
        raise NotCreator(_("only the player who opened this table may fill it with bots"))
    if table.status is Status.ABANDONED:
        raise NotOpen(_("this table was abandoned"))
    for number, seat in enumerate(table.seats):
        if seat.is_open:
            draft.emit(events.BotSeated(number, command.bot))
    deal_if_ready(draft)


def cancel(draft: Draft) -> None:
    if draft.by is None or draft.by != draft.table.creator:
        raise NotCreator(_("only the player who opened this table may cancel it"))
    if draft.table.status is not Status.ABANDONED:
        require_open(draft.table, N_("it can no longer be cancelled"))
        draft.emit(events.TableAbandoned(Abandonment.CANCELLED))


def require_open(table: Table, advice: str) -> None:
    if table.status is Status.PLAYING:
        raise NotOpen(_("the game has started; {advice}", advice=_(advice)))
    if table.is_locked:
        raise NotOpen(_("the seats are locked for the deal; {advice}", advice=_(advice)))
    if table.is_over:
        raise NotOpen(_("this table is {status}", status=status_word(table.status)))
