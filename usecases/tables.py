"""Opening a table and sitting at one, within a player's limit of unfinished tables."""

from collections.abc import Sequence
from typing import Any

from bots.roster import bots_for, usual_bot
from events.moments import Moment
from events.refusals import Conflict
from games.registry import UnknownGame
from games.shapes import BadSetup
from hosting.tables.access import require_entry
from hosting.tables.commands import FillSeats, OpenTable, TakeSeat
from hosting.tables.refusals import InvalidSetup
from hosting.tables.setup import SeatSetup, Setup, new_setup
from hosting.tables.state import Status, Table
from languages import _
from projections.table_lists import active_index, invitations_index
from usecases.context import Context
from usecases.invitations import InvitationRates, admit_invitations

MAX_ACTIVE_TABLES = 500


class TooManyTables(Conflict):
    """The caller is at as many unfinished tables as one may be."""


def setup_for(
    context: Context, game: str, options: object, places: Sequence[SeatSetup], **terms: Any
) -> Setup:
    """A term that is None takes its default."""
    chosen = {name: value for name, value in terms.items() if value is not None}
    chosen.setdefault("open_seconds", context.policy.open_table_seconds)
    try:
        setup = new_setup(context.cards, game, options, places, **chosen)
        setup.rules()
    except (BadSetup, UnknownGame) as error:
        raise InvalidSetup(str(error)) from error
    for place in places:
        if place.bot:
            known_bot(setup.game, place.bot)
    return setup


def open_table(context: Context, setup: Setup, rates: InvitationRates) -> Moment[Table]:
    tables, id = context.stores.tables, context.new_id("table")
    if context.retry is None or tables.find(id) is None:
        require_room(context)
        admit_invitations(context, setup, rates)
    return tables.execute(id, OpenTable(setup), context.me, request=context.request)


def take_seat(context: Context, id: str, wish: TakeSeat, invite: str | None) -> Moment[Table]:
    table = _admitted(context, id, invite)
    if table.status is Status.OPEN and table.seat_of(context.me) is None:
        require_room(context)
    return context.stores.tables.execute(id, wish, context.me, request=context.request)


def fill_seats(context: Context, id: str, bot: str | None) -> Moment[Table]:
    game = _admitted(context, id).setup.game
    return context.stores.tables.execute(id, FillSeats(known_bot(game, bot)), context.me)


def require_room(context: Context) -> None:
    """The count comes from a projection, so a burst may pass the limit by a few.

    Invitations do not count until they are accepted, or others could use up a player's room.
    """
    if not context.policy.rate_limits:
        return
    count, me = context.stores.read_model.live().count, context.me
    if count(active_index(me)) - count(invitations_index(me)) >= MAX_ACTIVE_TABLES:
        raise TooManyTables(
            _("a player has at most {most} unfinished tables", most=MAX_ACTIVE_TABLES)
        )


def known_bot(game: str, bot: str | None) -> str:
    """The bot that was asked for, if the game has it. With none asked for, the usual one."""
    if bot is None:
        return usual_bot(game)
    bots = bots_for(game)
    if bot not in bots:
        raise InvalidSetup(
            _(
                "{game} has no bot {bot}; its bots are {bots}",
                game=game,
                bot=repr(bot),
                bots=", ".join(bots),
            )
        )
    return bot


def _admitted(context: Context, id: str, invite: str | None = None) -> Table:
    table = context.stores.tables.load(id).state
    require_entry(table, context.player, invite)
    return table
