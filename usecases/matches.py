"""Finding a game without choosing a table: quick match, and a rematch.

Both walk a chain of table ids, each derived from the one before, and everyone walks it in the same
order. So all meet at the first open table, and a retry finds its own seat before it can take
another. A hint in Redis says where to start walking, and may be lost.
"""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from events.entries import canonical
from events.ids import derived_id, new_id
from events.keys import PREFIX
from events.moments import Moment
from games.codec import spelled_out
from hosting.tables import refusals
from hosting.tables.commands import OpenTable, TakeSeat
from hosting.tables.setup import SeatSetup, Setup
from hosting.tables.state import Status, Table
from hosting.tables.status_words import status_word
from languages import _
from usecases.context import Context
from usecases.invitations import InvitationRates, count_renewed_offer
from usecases.tables import require_room

QUICK_MATCH_CLOCK = 60
"""Strangers' tables have a clock by default, so that one who walks off cannot hold the others."""
REMATCH_HINT_SECONDS = 30 * 24 * 3600

_ANSWERED = "at "


def quick_match(context: Context, setup: Setup, wish: TakeSeat) -> Moment[Table]:
    tables, retry = context.stores.tables, context.retry
    redis: Any = context.stores.redis
    # Wishes are countless, so a hint lasts only as long as the table that it names can be open.
    hint, first, life = _match_hint(setup), new_id(), setup.open_seconds + 1
    hinted = redis.set(hint, first, nx=True, get=True, ex=life)
    start = _start(context, hinted.decode() if hinted else first)
    if start.startswith(_ANSWERED):
        return tables.load(start.removeprefix(_ANSWERED))
    for id in _chain("match", start):
        found = tables.find(id)
        if found is None:
            # Asked first, or each refused wish would leave an empty table behind.
            require_room(context)
        if moment := _try_seat(context, found or tables.execute(id, OpenTable(setup)), wish):
            if id != start or found is None:
                redis.set(hint, id, ex=life)
            if retry and not _is_retry_at(context, moment):
                # The caller sat here already, so the log has no trace of this key.
                retry.leave_note(redis, _ANSWERED + id)
            return moment
    raise AssertionError("the chain has no end")


def rematch(context: Context, id: str, wish: TakeSeat, rates: InvitationRates) -> Moment[Table]:
    tables, old = context.stores.tables, context.stores.tables.load(id).state
    if old.seat_of(context.me) is None:
        raise refusals.NotSeated(_("only a table's players can ask for its rematch"))
    if not old.is_over:
        raise refusals.NotOver(
            _(
                "a rematch follows a table that is over; this one is {status}",
                status=status_word(old.status),
            )
        )
    # Each offer that is cancelled adds a table to the chain, and the hint skips those.
    redis: Any = context.stores.redis
    hint = f"{PREFIX}:rematch:{id}"
    renewed = (redis.get(hint) or b"").decode()
    start = _start(context, renewed or derived_id("rematch", id))
    for new in _chain("rematch", start):
        table = tables.find(new)
        if table is None:
            require_room(context)
            setup = _again(context, old)
            if renewed or new != start:
                count_renewed_offer(context, setup, rates)
            table = tables.execute(new, OpenTable(setup), context.me)
        if table.state.status is not Status.ABANDONED or _is_retry_at(context, table):
            if new != start and table.state.status is not Status.ABANDONED:
                redis.set(hint, new, ex=REMATCH_HINT_SECONDS)
            # The seat that is kept for the caller is among their unfinished tables already.
            return tables.execute(new, wish, context.me, request=context.request)
    raise AssertionError("the chain has no end")


def _match_hint(setup: Setup) -> str:
    """Equal wishes share a key. The usual wish keeps the one that it has always had."""
    key = f"{PREFIX}:match:{setup.game}:{len(setup.places)}"
    wish = _wish(setup.options, setup.seconds_per_prompt, setup.unrated, setup.auto_pass)
    usual = _wish(spelled_out(setup.rules().options_type()), QUICK_MATCH_CLOCK, UNSET, UNSET)
    return key if wish == usual else f"{key}:{wish}"


def _wish(options: dict[str, Any], *terms: object) -> str:
    """An option that is a list, such as a game's modules, is compared as a set."""
    chosen = {
        name: sorted(set(map(canonical, value))) if isinstance(value, list) else value
        for name, value in options.items()
    }
    return sha256(canonical([chosen, *(term or None for term in terms)])).hexdigest()[:32]


def _start(context: Context, hinted: str) -> str:
    """A retry starts where its first try did."""
    return context.retry.claim(context.stores.redis, hinted) if context.retry else hinted


def _chain(purpose: str, id: str) -> Iterator[str]:
    while True:
        yield id
        id = derived_id(purpose, id)


def _try_seat(context: Context, table: Moment[Table], wish: TakeSeat) -> Moment[Table] | None:
    if not _is_retry_at(context, table):
        if table.state.status is not Status.OPEN:
            return None
        if table.state.seat_of(context.me) is None:
            require_room(context)
    with suppress(refusals.TableFull, refusals.NotOpen):
        return context.stores.tables.execute(table.id, wish, context.me, request=context.request)
    return None


def _is_retry_at(context: Context, table: Moment[Table]) -> bool:
    """Whether an earlier try of this request seated the caller here."""
    request = context.request
    return request is not None and request.key in table.requests


def _again(context: Context, table: Table) -> Setup:
    places = [
        SeatSetup(bot=s.bot) if s.bot else SeatSetup(reserved_for=s.player) for s in table.seats
    ]
    open_seconds = context.policy.open_table_seconds
    changes = {"open_seconds": open_seconds, "tournament": None, "rematch_of": table.id}
    return replace(table.setup, places=tuple(places), **changes)
