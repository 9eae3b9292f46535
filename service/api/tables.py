"""Opening a table, and taking and giving up its seats."""

from marshmallow import Schema, fields, validate

from events.refusals import NotFound
from hosting.tables import commands, refusals
from hosting.tables.setup import SeatSetup
from hosting.tables.state import Status
from projections.table_views import TableView
from service.api.games import known_bot, usual_bot
from service.api.table_forms import (
    MAX_SEATS,
    NewClock,
    TooManyTables,
    admitted,
    entropy_field,
    game_field,
    options_field,
    require_room,
    setup_for,
    shown,
)
from service.http.calls import Call
from service.http.inputs import Flag, about, whole_number
from service.http.routing import Access, Routes

routes = Routes("Tables")

MAX_BOT_PACE_MS = 10_000


class NewTable(Schema):
    game = game_field()
    options = options_field()
    seats = fields.List(
        fields.String(
            validate=validate.Regexp(
                r"^(me|open|bot:[A-Za-z0-9_]{1,40})\Z", error="Must be me, open or bot:NAME."
            )
        ),
        required=True,
        validate=validate.Length(1, MAX_SEATS),
        metadata=about("Who has each seat.", examples=[["me", "open", "bot:greedy"]]),
    )
    clock = fields.Nested(NewClock, load_default=None)
    private = Flag(load_default=False, metadata=about("Only for those with its invite code."))
    bot_pace_ms = whole_number(
        0, MAX_BOT_PACE_MS, "A pause before each bot move, for people who watch.", load_default=0
    )


class SeatWish(Schema):
    seat = whole_number(0, MAX_SEATS, "The first open one if left out.")
    entropy = entropy_field()
    invite = fields.String(metadata=about("A private table's invite code."))


class BotWish(Schema):
    bot = fields.String(metadata=about("Greedy if left out.", examples=["greedy"]))


@routes.post(
    "/v1/tables",
    access=Access.PLAYER,
    body=NewTable(),
    status=201,
    idempotent=True,
    refuses=(refusals.InvalidSetup, TooManyTables),
)
def create_table(call: Call) -> TableView:
    """Open a table.

    Play begins once every seat is taken. A table may be opened for others alone.
    """
    body = call.body
    places = [_place(call.me, seat) for seat in body["seats"]]
    setup = setup_for(
        call,
        body["game"],
        body["options"],
        places,
        seconds_per_prompt=body["clock"] and body["clock"]["seconds_per_prompt"],
        private=body["private"],
        bot_pace_ms=body["bot_pace_ms"],
    )
    for place in places:
        if place.bot:
            known_bot(setup.game, place.bot)
    tables, id = call.stores.tables, call.new_id("table")
    if call.key is None or tables.find(id) is None:
        require_room(call)
    return shown(call, tables.execute(id, commands.OpenTable(setup), call.me, request=call.request))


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
    body=SeatWish(),
    idempotent=True,
    refuses=(
        *(NotFound, refusals.PrivateTable, refusals.TableFull, refusals.SeatTaken),
        *(refusals.NotOpen, TooManyTables),
    ),
)
def take_seat(call: Call, id: str) -> TableView:
    """Take an open seat.

    A caller who has a seat already keeps it, and gets the table.
    """
    table = admitted(call, id, call.body.get("invite")).state
    if table.status is Status.OPEN and table.seat_of(call.me) is None:
        require_room(call)
    command = commands.TakeSeat(call.body.get("seat"), call.body["entropy"])
    return shown(call, call.stores.tables.execute(id, command, call.me, request=call.request))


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
    "/v1/tables/{id}/bots",
    access=Access.PLAYER,
    body=BotWish(),
    refuses=(
        *(NotFound, refusals.PrivateTable, refusals.NotCreator),
        *(refusals.NotOpen, refusals.InvalidSetup),
    ),
)
def fill_seats(call: Call, id: str) -> TableView:
    """Give every open seat to a bot, which starts the game.

    The table's creator may do this, or at a quick match, anyone seated.
    """
    game = admitted(call, id).state.setup.game
    command = commands.FillSeats(known_bot(game, call.body.get("bot", usual_bot(game))))
    return shown(call, call.stores.tables.execute(id, command, call.me))


def _place(me: str, seat: str) -> SeatSetup:
    if seat == "me":
        return SeatSetup(player=me)
    return SeatSetup() if seat == "open" else SeatSetup(bot=seat.removeprefix("bot:"))
