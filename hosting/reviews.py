"""The stream of a finished table's review: who asked for it, and what workers have found so far."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from events.decider import Context, Decider, Due, Lane
from events.entries import Entry
from games.codec import read_tagged
from games.shapes import snake_case

STRANGERS = "strangers"
"""All who ask with no token have this one share of the workers between them."""


class CostlyDecision(Struct, frozen=True, forbid_unknown_fields=True):
    """Figures are in thousandths of a win, since a log holds no fractions."""

    version: int
    seat: int
    better: dict[str, Any]
    changes: tuple[int, ...]
    """How each seat's prospects differ from those after the better action."""
    error: int

    @property
    def cost(self) -> int:
        return -self.changes[self.seat]


class _Tagged(Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True):
    pass


class RequestReview(_Tagged, frozen=True):
    """`receipt` is the hash of the table's entry `last`, which ended it."""

    table: str
    last: int
    receipt: str


class AddEstimates(_Tagged, frozen=True):
    """What a worker found in the table's entries after `after`, up to `until`."""

    after: int
    until: int
    costly: tuple[CostlyDecision, ...] = ()
    unestimated: int = 0


class ReviewRequested(_Tagged, frozen=True):
    table: str
    last: int
    receipt: str


class EstimatesAdded(_Tagged, frozen=True):
    until: int
    costly: tuple[CostlyDecision, ...]
    unestimated: int


ReviewCommand: TypeAlias = RequestReview | AddEstimates
REVIEW_EVENTS = (ReviewRequested, EstimatesAdded)


class Review(Struct, frozen=True):
    table: str
    last: int
    receipt: str
    asked_by: str | None
    at: int
    until: int = 0
    costly: tuple[CostlyDecision, ...] = ()
    unestimated: int = 0

    @property
    def is_done(self) -> bool:
        return self.until >= self.last


class ReviewDecider(Decider[Review]):
    kind = "review"

    def decide(
        self, state: Review | None, command: ReviewCommand, context: Context
    ) -> Sequence[Struct] | None:
        match command:
            # A player takes over from strangers, so as not to wait behind all that they asked for.
            case RequestReview() if state is None or (
                context.by and not state.asked_by and not state.is_done
            ):
                return [ReviewRequested(command.table, command.last, command.receipt)]
            case AddEstimates() if state and state.until == command.after < command.until:
                return [EstimatesAdded(command.until, command.costly, command.unestimated)]
        return None

    def evolve(self, state: Review | None, entry: Entry, context: Context) -> Review:
        event = read_tagged(REVIEW_EVENTS, entry.events[0])
        if state is None:
            return Review(event.table, event.last, event.receipt, context.by, context.at)
        if isinstance(event, ReviewRequested):
            return replace(state, asked_by=context.by, at=context.at)
        return replace(
            state,
            at=context.at,
            until=event.until,
            costly=state.costly + event.costly,
            unestimated=state.unestimated + event.unestimated,
        )

    def due(self, state: Review) -> Due | None:
        if state.is_done:
            return None
        return Due(state.at, Lane.SLOW, state.asked_by or STRANGERS, awaited=False)
