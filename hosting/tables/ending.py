"""How a table ends: players resign, a tournament stops it, it expires, or it is scored."""

from collections.abc import Sequence

from hosting.operator import OPERATOR
from hosting.tables import events
from hosting.tables.commands import EndTable, ForfeitSeats
from hosting.tables.dealing import deal_if_ready
from hosting.tables.draft import Draft
from hosting.tables.events import Abandonment
from hosting.tables.moves import asked_seat
from hosting.tables.placing import PLACING_VERSION, places
from hosting.tables.state import Presence, Result, SeatResult, Status, Table
from hosting.tables.timing import Task, is_due


def resign(draft: Draft) -> None:
    table, seat = draft.table, draft.own_seat()
    if table.seats[seat].presence is Presence.RESIGNED:
        return
    if table.cut_short or not table.is_locked:
        asked_seat(table)
    draft.emit(events.PlayerResigned(seat))
    if sum(seat.presence is not Presence.RESIGNED for seat in table.seats) == 1:
        draft.emit(events.GameCutShort())
    deal_if_ready(draft)


def end(draft: Draft, command: EndTable) -> None:
    """Once play is over, the result is settled, and this does nothing."""
    if draft.by == OPERATOR and command.void:
        if draft.table.ask or draft.table.status is Status.OPEN:
            draft.emit(events.TableAbandoned(Abandonment.VOIDED))
        return
    draft.require_service(draft.table.setup.tournament is not None)
    if _can_be_ended(draft.table):
        for number, seat in enumerate(draft.table.seats) if command.forfeit_idle else ():
            is_placed_last = seat.presence is Presence.AWAY or number in draft.table.forfeited
            if number not in draft.table.moved and not is_placed_last:
                draft.emit(events.SeatForfeited(number))
        voided = events.TableAbandoned(Abandonment.VOIDED)
        draft.emit(voided if command.void else events.GameCutShort())


def forfeit(draft: Draft, command: ForfeitSeats) -> None:
    table = draft.table
    draft.require_service(table.setup.tournament is not None)
    if not (seats := seats_to_forfeit(table, command.seats)):
        return
    for seat in seats:
        draft.emit(events.SeatForfeited(seat))
    if sum(seat.presence is not Presence.RESIGNED for seat in table.seats) <= 1:
        draft.emit(events.GameCutShort())
    deal_if_ready(draft)


def seats_to_forfeit(table: Table, seats: Sequence[int]) -> list[int]:
    """Those of the seats that a forfeit would still change. Once play is over there are none."""
    return [seat for seat in seats if seat not in table.forfeited] if _can_be_ended(table) else []


def _can_be_ended(table: Table) -> bool:
    return bool(table.ask) or (table.is_locked and not table.cut_short)


def expire(draft: Draft) -> None:
    draft.require_service(is_due(draft.table, Task.EXPIRE))
    is_open = draft.table.status is Status.OPEN
    draft.emit(events.TableAbandoned(Abandonment.NEVER_FILLED if is_open else Abandonment.IDLE))


def score(draft: Draft, placing: int = PLACING_VERSION) -> None:
    draft.require_service(is_due(draft.table, Task.SCORE))
    draft.emit(events.GameScored(result_of(draft.table, placing)))


def result_of(table: Table, placing: int = PLACING_VERSION) -> Result:
    """The result of a game whose play is over, under one version of the rule of placing."""
    scores, presences = table.game.scores(table.state), [seat.presence for seat in table.seats]
    ranks = places([(score.points, *score.tie_break) for score in scores], presences, placing)
    return Result(
        tuple(
            SeatResult(seat, score.points, ranks[seat], score.breakdown, presences[seat])
            for seat, score in enumerate(scores)
        )
    )
