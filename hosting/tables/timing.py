"""What the service itself must do next at a table, and when."""

from enum import Enum, auto

from msgspec import Struct

from events.times import SECOND
from hosting.tables.auto_answers import auto_answer
from hosting.tables.setup import DAY
from hosting.tables.state import Presence, Status, Table

IDLE_LIMIT = 30 * DAY * SECOND
"""How long a table with no clock waits for a move."""
STAND_IN_WAIT = SECOND // 2
"""A client that is back can reclaim its seat simply by answering within this time."""


class Task(Enum):
    FILL_SEATS = auto()
    PLAY_BOT = auto()
    TIME_OUT = auto()
    EXPIRE = auto()
    SCORE = auto()
    DEAL = auto()
    AUTO_MOVE = auto()


class DueTask(Struct, frozen=True):
    task: Task
    at: int


def next_task(table: Table) -> DueTask | None:
    if table.is_over:
        return None
    if table.is_locked:
        return DueTask(Task.DEAL, table.deadline or 0)
    if table.status is Status.OPEN:
        fill = next_fill(table)
        return DueTask(Task.FILL_SEATS, fill[0]) if fill else DueTask(Task.EXPIRE, table.expires_at)
    ask = table.ask
    if ask is None:
        return DueTask(Task.SCORE, table.at)
    if auto_answer(table, ask):
        return DueTask(Task.AUTO_MOVE, table.at)
    seat = table.seats[ask.seat]
    if not seat.has_person:
        wait = table.setup.bot_pace_ms
        if seat.presence is Presence.AWAY and any(other.has_person for other in table.seats):
            wait = max(wait, STAND_IN_WAIT)
        return DueTask(Task.PLAY_BOT, max(table.asked_at + wait, table.at))
    if table.deadline is None:
        return DueTask(Task.EXPIRE, table.asked_at + IDLE_LIMIT)
    return DueTask(Task.TIME_OUT, table.deadline)


def next_fill(table: Table) -> tuple[int, str] | None:
    """The earliest time at which a seated player wants bots, and the bot.

    A quick match's table may be old when they sit, so bots come early if it would expire first.
    """
    last = table.expires_at
    wishes = [(min(s.fill_at, last), s.fill_with) for s in table.seats if s.fill_at and s.fill_with]
    return min(wishes, default=None)


def is_due(table: Table, task: Task) -> bool:
    """Whether that task is the next, and its time had come by the table's newest entry."""
    due = next_task(table)
    return due is not None and due.task is task and due.at <= table.at
