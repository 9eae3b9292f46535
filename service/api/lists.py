"""Lists of tables: the lobby, and each player's own."""

from collections.abc import Callable
from datetime import UTC, datetime

from marshmallow import fields

from events.refusals import NotFound
from events.times import SECOND
from games.registry import registered_games
from hosting.tables.state import Presence, Status
from projections.projector import wait_for_projections
from projections.table_lists import SUMMARIES, active_index, lobby_index, tables_index
from projections.table_views import TableSummary, personalise
from service.http.calls import Call
from service.http.forms import (
    Input,
    default,
    optional,
)
from service.http.inputs import PageQuery, about
from service.http.routing import Access, Routes
from stores.read_model import Page
from stores.version import UNVERSIONED
from stores.writes import highest_first, public

routes = Routes("Finding a game")


class TablesQuery(PageQuery):
    game = optional(fields.String(metadata=about("Only tables of this game.")))
    status = optional(fields.Enum(Status, by_value=True))


class LobbyQuery(TablesQuery):
    status = default(fields.Enum(Status, by_value=True), Status.OPEN)
    seats = optional(fields.Integer(metadata=about("Only tables with this many seats.")))
    clock = optional(
        fields.Boolean(metadata=about("Only tables with a clock, or only those without."))
    )


def _time_field(description: str) -> Input[datetime | None]:
    described = about(f"{description} RFC 3339, or a date for its midnight in UTC.")
    return optional(fields.AwareDateTime(default_timezone=UTC, metadata=described))


class PlayerTablesQuery(TablesQuery):
    opponent = optional(fields.String(metadata=about("Only tables at which this player sits too.")))
    since = _time_field("Only tables opened at or after this time.")
    before = _time_field("Only tables opened before this time.")


class MyTablesQuery(PlayerTablesQuery):
    waiting = optional(
        fields.Boolean(metadata=about("If true, only tables that wait for the caller."))
    )
    invited = optional(
        fields.Boolean(metadata=about("If true, only tables that keep a seat for the caller."))
    )


@routes.get("/v1/tables")
def list_tables(call: Call, query: LobbyQuery) -> Page[TableSummary]:
    """List the public tables, newest first. By default, those with a seat to take."""

    def keep(table: TableSummary) -> bool:
        free = (
            s.reserved_for in (None, call.player) for s in table.seats if not (s.player or s.bot)
        )
        return (
            query.seats in (None, len(table.seats))
            and query.clock in (None, bool(table.clock))
            and (table.status is not Status.OPEN or any(free))
        )

    return _page(call, query, lobby_index(query.status), keep)


@routes.get("/v1/me/tables", access=Access.PLAYER)
def list_my_tables(call: Call, query: MyTablesQuery) -> Page[TableSummary]:
    """List the tables that the caller sits at, opened or is invited to, newest first."""

    def keeps_a_seat(table: TableSummary) -> bool:
        return any(s.reserved_for == call.me and not (s.player or s.bot) for s in table.seats)

    if query.invited:
        return _player_page(call, query, call.me, active_index(call.me), keeps_a_seat)
    if not query.waiting:
        return _player_page(call, query, call.me, _own_index(query, call.me), lambda _: True)

    def waits(table: TableSummary) -> bool:
        asked = (table.seats[seat] for seat in table.waiting_for)
        return any(s.player == call.me and s.presence is not Presence.RESIGNED for s in asked)

    return _player_page(call, query, call.me, active_index(call.me), waits)


@routes.get("/v1/players/{id}/tables", refuses=(NotFound,))
def list_player_tables(call: Call, id: str, query: PlayerTablesQuery) -> Page[TableSummary]:
    """List the public tables that a player sits at, newest first."""
    call.stores.players.load(id)

    def keep(table: TableSummary) -> bool:
        return not table.private and any(seat.player == id for seat in table.seats)

    index = _own_index(query, id)
    # The first release's read model has no public lists, and serves until it is rebuilt.
    has_public = call.stores.read_model.live().version() > UNVERSIONED
    return _player_page(call, query, id, public(index) if has_public else index, keep)


def _own_index(query: TablesQuery, player: str) -> str:
    active = query.status in (Status.OPEN, Status.PLAYING)
    return active_index(player) if active else tables_index(player)


def _player_page(
    call: Call,
    query: PlayerTablesQuery,
    player: str,
    index: str,
    keep: Callable[[TableSummary], bool],
) -> Page[TableSummary]:
    """The list is in the order of time, so dates cost no search."""

    def keep_with_opponent(table: TableSummary) -> bool:
        opponents = {seat.player for seat in table.seats} - {player}
        return (query.opponent is None or query.opponent in opponents) and keep(table)

    start = max(query.cursor or "", _order_before(query.before) or "")
    return _page(call, query, index, keep_with_opponent, start, _order_before(query.since))


def _order_before(time: datetime | None) -> str | None:
    """Where the tables begin that were opened before this time."""
    return highest_first(max(0, round(time.timestamp() * SECOND) - 1)) if time else None


def _page(
    call: Call,
    query: TablesQuery,
    index: str,
    keep: Callable[[TableSummary], bool],
    start: str | None = None,
    end: str | None = None,
) -> Page[TableSummary]:
    wait_for_projections(call.stores)
    page = call.stores.read_model.live().page(
        index,
        SUMMARIES,
        TableSummary,
        limit=query.limit,
        cursor=start or query.cursor,
        end=end,
        keep=lambda table: (
            table.game in registered_games()
            and query.game in (None, table.game)
            and query.status in (None, table.status)
            and keep(table)
        ),
    )
    for table in page.items:
        personalise(table, call.player, call.stores.player)
    return page
