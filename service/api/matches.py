"""Finding a game without choosing a table: quick match, and a rematch."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from marshmallow import Schema, fields
from msgspec.structs import replace

from events.ids import derived_id, new_id
from events.keys import PREFIX
from events.moments import Moment
from events.refusals import NotFound
from hosting.tables import refusals
from hosting.tables.commands import Fill, OpenTable, TakeSeat
from hosting.tables.setup import SeatSetup, Setup
from hosting.tables.state import Status, Table
from projections.table_views import TableView
from service.api.games import known_bot, usual_bot
from service.api.table_forms import (
    MAX_SEATS,
    TooManyTables,
    entropy_field,
    game_field,
    require_room,
    setup_for,
    shown,
)
from service.http.calls import Call
from service.http.inputs import about, whole_number
from service.http.routing import Access, Routes

routes = Routes("Finding a game")

QUICK_MATCH_CLOCK = 60
"""Strangers' tables have a clock, so that one who walks off cannot hold the others."""
MAX_BOTS_AFTER = 3600
REMATCH_HINT_SECONDS = 30 * 24 * 3600

_ANSWERED = "at "


class MatchWish(Schema):
    game = game_field()
    seats = whole_number(1, MAX_SEATS, "How many seats the table has.", required=True)
    bots_after_seconds = whole_number(
        0,
        MAX_BOTS_AFTER,
        "Bots fill the open seats after this wait, or an earlier wish's.",
    )
    bot = fields.String(metadata=about("Which bot. Greedy if left out."))
    entropy = entropy_field()


class RematchWish(Schema):
    entropy = entropy_field()


@routes.post(
    "/v1/matches",
    access=Access.PLAYER,
    body=MatchWish(),
    idempotent=True,
    refuses=(refusals.InvalidSetup, TooManyTables),
)
def quick_match(call: Call) -> TableView:
    """Sit at the next table of a game and size.

    It has the default options and a minute's clock. Asking again while it is open gives the same
    table. To cancel, leave the seat.
    """
    body, fill = call.body, None
    places = [SeatSetup()] * body["seats"]
    setup = setup_for(call, body["game"], {}, places, seconds_per_prompt=QUICK_MATCH_CLOCK)
    bot = known_bot(setup.game, body.get("bot", usual_bot(setup.game)))
    if "bots_after_seconds" in body:
        fill = Fill(bot, body["bots_after_seconds"])

    # The tables of a game and size form a chain, and everyone tries them in the same order. So
    # all meet at the first open one, and a retry finds its own seat before it can take another.
    redis: Any = call.stores.redis
    hint, first = f"{PREFIX}:match:{setup.game}:{len(places)}", new_id()
    start = (redis.set(hint, first, nx=True, get=True) or first.encode()).decode()
    start = call.claim_key(start)
    if start.startswith(_ANSWERED):
        return shown(call, call.stores.tables.load(start.removeprefix(_ANSWERED)))
    for id in _chain("match", start):
        table = call.stores.tables.execute(id, OpenTable(setup))
        if moment := _try_seat(call, table, TakeSeat(entropy=body["entropy"], fill=fill)):
            if id != start:
                redis.set(hint, id)
            if not _remembers(call, moment):
                # The caller sat here already, so the log has no trace of this key.
                call.leave_note(_ANSWERED + id)
            return shown(call, moment)
    raise AssertionError("the chain has no end")


@routes.post(
    "/v1/tables/{id}/rematch",
    access=Access.PLAYER,
    body=RematchWish(),
    idempotent=True,
    refuses=(
        *(NotFound, refusals.NotSeated, refusals.NotOver, refusals.InvalidSetup),
        *(refusals.TableFull, refusals.NotOpen, TooManyTables),
    ),
)
def rematch(call: Call, id: str) -> TableView:
    """Offer a rematch, or accept one.

    All of a table's players who ask get the same new table, with the same options and cards.
    A seat is kept for each of them, and they hear of it on their own stream.
    """
    tables, old = call.stores.tables, call.stores.tables.load(id).state
    if old.seat_of(call.me) is None:
        raise refusals.NotSeated("only a table's players can ask for its rematch")
    if not old.is_over:
        raise refusals.NotOver(f"a rematch follows a table that is over; this one is {old.status}")
    # Each offer that is cancelled adds a table to the chain, and the hint skips those.
    redis: Any = call.stores.redis
    hint = f"{PREFIX}:rematch:{id}"
    start = call.claim_key((redis.get(hint) or b"").decode() or derived_id("rematch", id))
    for new in _chain("rematch", start):
        table = tables.find(new)
        if table is None:
            require_room(call)
            table = tables.execute(new, OpenTable(_again(call, old)), call.me)
        if table.state.status is not Status.ABANDONED or _remembers(call, table):
            if new != start and table.state.status is not Status.ABANDONED:
                redis.set(hint, new, ex=REMATCH_HINT_SECONDS)
            # The seat that is kept for the caller is among their unfinished tables already.
            wish = TakeSeat(entropy=call.body["entropy"])
            return shown(call, tables.execute(new, wish, call.me, request=call.request))
    raise AssertionError("the chain has no end")


def _chain(purpose: str, id: str) -> Iterator[str]:
    while True:
        yield id
        id = derived_id(purpose, id)


def _try_seat(call: Call, table: Moment[Table], wish: TakeSeat) -> Moment[Table] | None:
    if not _remembers(call, table):
        if table.state.status is not Status.OPEN:
            return None
        if table.state.seat_of(call.me) is None:
            require_room(call)
    with suppress(refusals.TableFull, refusals.NotOpen):
        return call.stores.tables.execute(table.id, wish, call.me, request=call.request)
    return None


def _remembers(call: Call, table: Moment[Table]) -> bool:
    """Whether the call is a retry of one that seated the caller here."""
    request = call.request
    return request is not None and request.key in table.requests


def _again(call: Call, table: Table) -> Setup:
    places = [
        SeatSetup(bot=s.bot) if s.bot else SeatSetup(reserved_for=s.player) for s in table.seats
    ]
    open_seconds = call.services.settings.open_table_seconds
    changes = {"open_seconds": open_seconds, "tournament": None, "rematch_of": table.id}
    return replace(table.setup, places=tuple(places), **changes)
