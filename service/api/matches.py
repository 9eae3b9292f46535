"""Finding a game without choosing a table: quick match, and a rematch."""

from marshmallow import fields

from events.refusals import NotFound
from hosting.tables import refusals
from hosting.tables.commands import Fill, TakeSeat
from hosting.tables.setup import SeatSetup
from projections.table_views import TableView
from service.api.table_forms import MAX_SEATS, entropy_field, game_field, shown
from service.http.calls import Call
from service.http.forms import Form, optional, required
from service.http.inputs import about, whole_number
from service.http.routing import Access, Routes
from usecases import matches
from usecases.tables import TooManyTables, known_bot, setup_for

routes = Routes("Finding a game")

QUICK_MATCH_CLOCK = 60
"""Strangers' tables have a clock, so that one who walks off cannot hold the others."""
MAX_BOTS_AFTER = 3600


class MatchWish(Form):
    game = game_field()
    seats = required(whole_number(1, MAX_SEATS, "How many seats the table has."))
    bots_after_seconds = optional(
        whole_number(
            0, MAX_BOTS_AFTER, "Bots fill the open seats after this wait, or an earlier wish's."
        )
    )
    bot = optional(fields.String(metadata=about("Which bot. Greedy if left out.")))
    entropy = entropy_field()


class RematchWish(Form):
    entropy = entropy_field()


@routes.post(
    "/v1/matches",
    access=Access.PLAYER,
    idempotent=True,
    refuses=(refusals.InvalidSetup, TooManyTables),
)
def quick_match(call: Call, body: MatchWish) -> TableView:
    """Sit at the next table of a game and size.

    It has the default options and a minute's clock. Asking again while it is open gives the same
    table. To cancel, leave the seat.
    """
    places = [SeatSetup()] * body.seats
    setup = setup_for(call, body.game, {}, places, seconds_per_prompt=QUICK_MATCH_CLOCK)
    bot = known_bot(setup.game, body.bot)
    fill = None if body.bots_after_seconds is None else Fill(bot, body.bots_after_seconds)
    return shown(call, matches.quick_match(call, setup, TakeSeat(entropy=body.entropy, fill=fill)))


@routes.post(
    "/v1/tables/{id}/rematch",
    access=Access.PLAYER,
    idempotent=True,
    refuses=(
        *(NotFound, refusals.NotSeated, refusals.NotOver, refusals.InvalidSetup),
        *(refusals.TableFull, refusals.NotOpen, refusals.RemovedFromTable, TooManyTables),
    ),
)
def rematch(call: Call, id: str, body: RematchWish) -> TableView:
    """Offer a rematch, or accept one.

    All of a table's players who ask get the same new table, with the same options and cards.
    A seat is kept for each of them, and they hear of it on their own stream.
    """
    return shown(call, matches.rematch(call, id, TakeSeat(entropy=body.entropy)))
