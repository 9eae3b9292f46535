"""One thing that the operator did, and why. Each is a stream, begun before anything changes.

An act is kept for good, so it holds no name, user id, URL or secret.
"""

from collections.abc import Sequence
from enum import StrEnum, auto

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from events.decider import Context, Decider, Due
from events.entries import Entry
from events.times import SECOND
from games.shapes import snake_case

MAX_REASON = 500
FOLLOW_UP_AFTER = 10 * SECOND
"""By then every process knows of a ban, and a request that it overtook has ended."""


class ActType(StrEnum):
    CHANGE_PLAYER = auto()
    ERASE_PLAYER = auto()
    EXPORT_PLAYER = auto()
    VOID_TABLE = auto()
    READ_RECORD = auto()
    STOP_TOURNAMENT = auto()
    ADD_KEY = auto()
    REVOKE_KEY = auto()
    ADD_WEBHOOK = auto()
    PAUSE_WEBHOOK = auto()
    RESUME_WEBHOOK = auto()
    TEST_WEBHOOK = auto()
    RESEND_DELIVERIES = auto()
    REPLACE_WEBHOOK_SECRET = auto()
    DELETE_WEBHOOK = auto()


_SPAN_STREAMS = (ActType.VOID_TABLE, ActType.STOP_TOURNAMENT, ActType.DELETE_WEBHOOK)


class Deed(Struct, frozen=True, omit_defaults=True):
    """`subject` is the id of the player, table or other thing that it was done to."""

    type: ActType
    subject: str
    renamed: bool = False
    name_locked: bool | None = None
    banned: bool | None = None


class Act(Struct, frozen=True):
    id: str
    at: int
    deed: Deed
    reason: str | None
    finished: bool = False
    followed_up: bool = False


class _Tagged(Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True):
    pass


class BeginAct(_Tagged, frozen=True):
    deed: Deed
    reason: str | None


class FinishAct(_Tagged, frozen=True):
    pass


class FollowUpAct(_Tagged, frozen=True):
    """A worker has gone over the act again. `finished` says that it found or made it whole."""

    finished: bool


class ActBegun(_Tagged, frozen=True):
    deed: Deed
    reason: str | None


class ActFinished(_Tagged, frozen=True):
    pass


class ActFollowedUp(_Tagged, frozen=True):
    pass


ActCommand = BeginAct | FinishAct | FollowUpAct
ActEvent = ActBegun | ActFinished | ActFollowedUp


class ActDecider(Decider[Act]):
    kind = "act"

    def decide(
        self, state: Act | None, command: ActCommand, context: Context
    ) -> Sequence[ActEvent] | None:
        match command:
            case BeginAct(deed, reason) if state is None:
                return [ActBegun(deed, reason)]
            case FinishAct() if state and not state.finished:
                return [ActFinished()]
            case FollowUpAct(finished) if state and not state.followed_up:
                return [*([ActFinished()] * (finished and not state.finished)), ActFollowedUp()]
        return None

    def evolve(self, state: Act | None, entry: Entry, context: Context) -> Act:
        if state is None:
            begun = msgspec.convert(entry.events[0], ActBegun)
            return Act(context.id, context.at, begun.deed, begun.reason)
        events = msgspec.convert(entry.events, list[ActEvent])
        return replace(
            state,
            finished=state.finished or ActFinished() in events,
            followed_up=state.followed_up or ActFollowedUp() in events,
        )

    def due(self, state: Act) -> Due | None:
        """A worker finishes what a crash cut short, and looks again for a leaver's seats."""
        deed = state.deed
        unseats = deed.banned or deed.type is ActType.ERASE_PLAYER
        half_done = deed.type in _SPAN_STREAMS and not state.finished
        if state.followed_up or not (unseats or half_done):
            return None
        return Due(state.at + FOLLOW_UP_AFTER, owner=self.kind, awaited=False)
