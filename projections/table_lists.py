"""The lobby, each player's own tables, and what a table tells its players."""

from collections.abc import Iterator

from events.times import rfc3339
from hosting.tables.auto_answers import auto_answer
from hosting.tables.state import Status, Table
from projections.table_views import TableSummary, Time, summary_fields
from stores.inbox import Message
from stores.writes import Notice, Projected, highest_first, listed, public, put

SUMMARIES = "tables"


class TableMessage(Message, frozen=True):
    table: str
    game: str
    version: int
    tournament: str | None


class RematchOffered(TableMessage, frozen=True):
    """A seat is kept for the player at a rematch."""


class Invited(TableMessage, frozen=True):
    """A seat is kept for the player, at a table that `by` has opened."""

    by: str | None
    expires_at: Time | None


class InvitationDeclined(TableMessage, frozen=True):
    """A guest, `by`, has turned down their seat at a table that the player opened."""

    by: str


class RemovedFromTable(TableMessage, frozen=True):
    """A table's creator has removed the player, or taken back their invitation."""


class RevealWanted(TableMessage, frozen=True):
    """A table's seats are full, and its deal waits for the entropy that the player pledged."""

    until: Time


class GameStarted(TableMessage, frozen=True):
    """A game that the player sits in has started."""


class YourTurn(TableMessage, frozen=True):
    """A table has a prompt for the player."""

    deadline: Time | None


class TimedOut(TableMessage, frozen=True):
    """The player's time ran out, and the service played the safe move for them."""


class BotTookSeat(TableMessage, frozen=True):
    """After repeated timeouts, a bot plays the player's seat until they return."""


class GameOver(TableMessage, frozen=True):
    """One of the player's tables is finished or abandoned."""

    status: Status


def lobby_index(status: Status) -> str:
    return f"lobby:{status}"


def tables_index(player: str) -> str:
    return f"tables:{player}"


def active_index(player: str) -> str:
    """The player's tables that are open or in play."""
    return f"active:{player}"


def invitations_index(guest: str, sender: str | None = None) -> str:
    """The invitations that a player has yet to answer: all, or one sender's."""
    return f"invitations:{guest}:{sender}" if sender else f"invitations:{guest}"


def project(table: Table) -> Projected:
    summary = TableSummary(**summary_fields(table))
    order = highest_first(table.opened_at)
    writes = [put(SUMMARIES, table.id, summary)]
    if not table.setup.private:
        # Quick match opens tables with no creator, and one with no players is not listed.
        shown = table.creator or not all(seat.is_open for seat in table.seats)
        for status in Status:
            here = bool(shown and status is table.status)
            writes.append(listed(lobby_index(status), order, table.id, here))

    members = {table.creator, *(seat.player for seat in table.seats)}
    guests = {seat.reserved_for for seat in table.seats}
    gone = {*table.left, *table.declined, *table.removed}
    for player in sorted(filter(None, members | guests | gone)):
        member = player in members or (player in guests and table.status is Status.OPEN)
        lists = {tables_index(player): member, active_index(player): member and not table.is_over}
        for index, here in lists.items():
            writes.append(listed(index, order, table.id, here))
            if not table.setup.private:
                writes.append(listed(public(index), order, table.id, here))
    for guest in table.setup.guests:
        waits = table.status is Status.OPEN and guest in guests - members
        for index in invitations_index(guest), invitations_index(guest, table.creator):
            writes.append(listed(index, order, table.id, waits))
    return Projected(writes, list(_notices(table, summary)), closed=table.is_over)


def _notices(table: Table, summary: TableSummary) -> Iterator[Notice]:
    def notice(player: str, version: int, kind: type[TableMessage], **more: object) -> Notice:
        message = kind(table.id, summary.game, version, summary.tournament, **more)
        return Notice(player, version, message)

    for guest, version in table.declined.items():
        if table.creator and guest != table.creator:
            yield notice(table.creator, version, InvitationDeclined, by=guest)
    for guest, version in table.removed.items():
        yield notice(guest, version, RemovedFromTable)
    ask = table.ask
    for number, seat in enumerate(table.seats):
        if seat.is_open and seat.reserved_for and table.status is Status.OPEN:
            if table.setup.rematch_of:
                yield notice(seat.reserved_for, 1, RematchOffered)
            else:
                terms = {"by": table.creator, "expires_at": summary.expires_at}
                yield notice(seat.reserved_for, 1, Invited, **terms)
        if not seat.player or seat.bot:
            continue
        if number in table.awaiting:
            until = rfc3339(table.deadline or 0)
            yield notice(seat.player, table.asked_version, RevealWanted, until=until)
        if table.started_version:
            yield notice(seat.player, table.started_version, GameStarted)
        if seat.timed_out_version:
            yield notice(seat.player, seat.timed_out_version, TimedOut)
        if seat.away_version:
            yield notice(seat.player, seat.away_version, BotTookSeat)
        if ask and ask.seat == number and seat.has_person and not auto_answer(table, ask):
            yield notice(seat.player, table.asked_version, YourTurn, deadline=summary.deadline)
        if table.is_over:
            yield notice(seat.player, table.version, GameOver, status=table.status)
