"""Opening a table, and taking and giving up its seats."""

from marshmallow import fields, validate

from events.ids import ID_PATTERN
from events.refusals import NotFound
from hosting.tables import commands, refusals
from hosting.tables.setup import MAX_OPEN_SECONDS, SeatSetup
from languages import N_, _
from projections.table_views import TableView
from service.api.table_forms import (
    MAX_SEATS,
    NewClock,
    TableTerms,
    entropy_field,
    game_field,
    options_field,
    pledge_field,
    shown,
)
from service.http.calls import Call
from service.http.forms import Empty, Form, default, listed, nested, nullable, optional, required
from service.http.inputs import Flag, about, whole_number
from service.http.routing import Access, Routes
from usecases import tables
from usecases.invitations import TooManyInvitations
from usecases.tables import TooManyTables

routes = Routes("Tables")

MAX_BOT_PACE_MS = 10_000


class NewTable(TableTerms):
    game = game_field()
    options = options_field()
    seats = required(
        listed(
            fields.String(
                validate=validate.Regexp(
                    rf"^(me|open|bot:[A-Za-z0-9_]{{1,40}}|player:{ID_PATTERN})\Z",
                    error=N_("Must be me, open, bot:NAME or player:ID."),
                )
            ),
            validate=validate.Length(1, MAX_SEATS),
            metadata=about("Who has each seat.", examples=[["me", "open", "bot:greedy"]]),
        )
    )
    clock = nullable(nested(NewClock))
    private = default(Flag(metadata=about("Only for those with its invite code.")), False)
    bot_pace_ms = default(
        whole_number(0, MAX_BOT_PACE_MS, "A pause before each bot move, for people who watch."), 0
    )
    open_seconds = optional(
        whole_number(
            1, MAX_OPEN_SECONDS, "How long it waits to fill. The service's setting if left out."
        )
    )
    pledge = pledge_field()


class SeatWish(Form):
    seat = optional(whole_number(0, MAX_SEATS, "The first open one if left out."))
    entropy = entropy_field()
    pledge = pledge_field()
    exclusive = ("entropy", "pledge")
    invite = optional(fields.String(metadata=about("A private table's invite code.")))


class BotWish(Form):
    bot = optional(fields.String(metadata=about("Greedy if left out.", examples=["greedy"])))


@routes.post(
    "/v1/tables",
    access=Access.PLAYER,
    status=201,
    idempotent=True,
    refuses=(refusals.InvalidSetup, TooManyTables, TooManyInvitations),
)
def create_table(call: Call, body: NewTable) -> TableView:
    """Open a table.

    Play begins once every seat is taken. A table may be opened for others alone. A seat
    `player:ID` is kept for that player, who is invited, and sits or declines.
    """
    if body.pledge and "me" not in body.seats:
        raise refusals.InvalidSetup(_("a pledge is for the caller's own seat, and no seat is `me`"))
    setup = tables.setup_for(
        call,
        body.game,
        body.options,
        [_seat_setup(call.me, seat, body.pledge) for seat in body.seats],
        seconds_per_prompt=body.clock.seconds_per_prompt if body.clock else None,
        private=body.private,
        bot_pace_ms=body.bot_pace_ms,
        open_seconds=body.open_seconds,
        **body.terms(),
    )
    return shown(call, tables.open_table(call, setup, call.limits))


@routes.delete(
    "/v1/tables/{id}",
    access=Access.PLAYER,
    refuses=(NotFound, refusals.NotCreator, refusals.NotOpen),
)
def cancel_table(call: Call, id: str) -> TableView:
    """Cancel a table that the caller opened, before it starts."""
    return shown(call, call.stores.tables.execute(id, commands.CancelTable(), call.me))


@routes.post(
    "/v1/tables/{id}/seats",
    access=Access.PLAYER,
    idempotent=True,
    refuses=(
        *(NotFound, refusals.PrivateTable, refusals.TableFull, refusals.SeatTaken),
        *(refusals.NotOpen, refusals.RemovedFromTable, TooManyTables),
    ),
)
def take_seat(call: Call, id: str, body: SeatWish) -> TableView:
    """Take an open seat, or accept an invitation.

    A caller who has a seat already keeps it, and gets the table.
    """
    wish = commands.TakeSeat(entropy=body.entropy, pledge=body.pledge, seat=body.seat)
    return shown(call, tables.take_seat(call, id, wish, body.invite))


@routes.delete(
    "/v1/tables/{id}/seats/me",
    access=Access.PLAYER,
    status=204,
    refuses=(NotFound, refusals.NotSeated, refusals.NotOpen),
)
def leave_seat(call: Call, id: str) -> None:
    """Give up the caller's seat before the start. This also cancels a quick match."""
    call.limits.count_change(call.me)
    call.stores.tables.execute(id, commands.LeaveSeat(), call.me)


@routes.post(
    "/v1/tables/{id}/decline",
    access=Access.PLAYER,
    body=Empty,
    status=204,
    refuses=(NotFound, refusals.NoSeatKept, refusals.NotOpen),
)
def decline(call: Call, id: str) -> None:
    """Turn down an invitation or a rematch. The seat is then open like any other."""
    call.stores.tables.execute(id, commands.Decline(), call.me)


@routes.delete(
    "/v1/tables/{id}/guests/{player}",
    access=Access.PLAYER,
    refuses=(NotFound, refusals.NotCreator, refusals.NoSuchGuest, refusals.NotOpen),
)
def remove_guest(call: Call, id: str, player: str) -> TableView:
    """Remove a player who sits at the caller's table, or is invited to it, before the start.

    Their seat is then open, and they cannot come back to this table.
    """
    return shown(call, call.stores.tables.execute(id, commands.RemoveGuest(player), call.me))


@routes.post(
    "/v1/tables/{id}/bots",
    access=Access.PLAYER,
    refuses=(
        *(NotFound, refusals.PrivateTable, refusals.NotCreator),
        *(refusals.NotOpen, refusals.InvalidSetup),
    ),
)
def fill_seats(call: Call, id: str, body: BotWish) -> TableView:
    """Give every open seat to a bot, which starts the game.

    The table's creator may do this, or at a quick match, anyone seated.
    """
    return shown(call, tables.fill_seats(call, id, body.bot))


def _seat_setup(me: str, seat: str, pledge: str | None) -> SeatSetup:
    if seat == "me":
        return SeatSetup(player=me, pledge=pledge)
    if seat.startswith("player:"):
        return SeatSetup(reserved_for=seat.removeprefix("player:"))
    return SeatSetup() if seat == "open" else SeatSetup(bot=seat.removeprefix("bot:"))
