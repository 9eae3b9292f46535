"""Finding a game without choosing a table: quick match, and a rematch."""

from marshmallow import fields

from events.refusals import NotFound
from hosting.tables import refusals
from hosting.tables.commands import Fill, TakeSeat
from hosting.tables.setup import SeatSetup
from projections.table_views import TableView
from service.api.table_forms import (
    MAX_SEATS,
    TableTerms,
    clock_field,
    entropy_field,
    game_field,
    pledge_field,
    shown,
)
from service.http.calls import Call
from service.http.forms import Form, optional, required
from service.http.inputs import about, whole_number
from service.http.routing import Access, Routes
from usecases import matches
from usecases.matches import QUICK_MATCH_CLOCK
from usecases.tables import TooManyTables, known_bot, setup_for

routes = Routes("Finding a game")

MAX_BOTS_AFTER = 3600


class MatchWish(TableTerms):
    game = game_field()
    seats = required(whole_number(1, MAX_SEATS, "How many seats the table has."))
    options = optional(fields.Dict(metadata=about("The game's options, as for a table.")))
    clock = clock_field(QUICK_MATCH_CLOCK)
    bots_after_seconds = optional(
        whole_number(
            0, MAX_BOTS_AFTER, "Bots fill the open seats after this wait, or an earlier wish's."
        )
    )
    bot = optional(fields.String(metadata=about("Which bot. Greedy if left out.")))
    entropy = entropy_field()
    pledge = pledge_field()
    exclusive = ("entropy", "pledge")


class RematchWish(Form):
    entropy = entropy_field()
    pledge = pledge_field()
    exclusive = ("entropy", "pledge")


@routes.post(
    "/v1/matches",
    access=Access.PLAYER,
    idempotent=True,
    refuses=(refusals.InvalidSetup, TooManyTables),
)
def quick_match(call: Call, body: MatchWish) -> TableView:
    """Sit at the next table of a game and size.

    Only those who ask for the same options, clock and terms meet. Asking again while the table is
    open gives the same one. To cancel, leave the seat.
    """
    places = [SeatSetup()] * body.seats
    unset = None if body.has("clock") else QUICK_MATCH_CLOCK
    terms = {"seconds_per_prompt": body.clock.seconds_per_prompt if body.clock else unset}
    setup = setup_for(call, body.game, body.options or {}, places, **terms, **body.terms())
    bot = known_bot(setup.game, body.bot)
    fill = None if body.bots_after_seconds is None else Fill(bot, body.bots_after_seconds)
    wish = TakeSeat(entropy=body.entropy, pledge=body.pledge, fill=fill)
    return shown(call, matches.quick_match(call, setup, wish))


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
    wish = TakeSeat(entropy=body.entropy, pledge=body.pledge)
    return shown(call, matches.rematch(call, id, wish, call.limits))
