"""All that the review finds in one game."""

from collections.abc import Sequence

from msgspec import Struct

from events.moments import Moment
from hosting.names import told_apart
from hosting.tables.events import TableAbandoned, events_of
from hosting.tables.state import Table
from review.answers import answers_in, game_events
from review.conduct import Conduct, conduct_of
from review.estimates import costly_among, estimates
from review.turning_points import TurningPoint, turning_points


class SeatReview(Struct, frozen=True):
    seat: int
    who: str
    """The player's id. A house bot that has none goes by its kind and seat."""
    player: str | None
    bot: str | None
    name: str
    rank: int | None
    conduct: Conduct


class SeenInteraction(Struct, frozen=True):
    version: int
    kind: str
    seat: int
    other: int


class TableReview(Struct, frozen=True):
    id: str
    game: str
    ending: str
    """`finished`, or why the table was abandoned."""
    seats: list[SeatReview]
    interactions: list[SeenInteraction]
    costly_decisions: list[TurningPoint]
    unestimated: int
    """Decisions that the bot could not estimate."""


def review_table(moments: Sequence[Moment[Table]], names: Sequence[str]) -> TableReview:
    """`moments` are all those of a table that was dealt and is over."""
    table, answers = moments[-1].state, list(answers_in(moments))
    found = list(estimates(moments))
    return TableReview(
        id=table.id,
        game=table.game.id,
        ending=_ending(moments[-1]),
        seats=[
            SeatReview(
                seat=number,
                who=seat.player or f"bot:{seat.bot}:{number}",
                player=seat.player,
                bot=seat.bot,
                name=names[number],
                rank=table.result.seats[number].rank if table.result else None,
                conduct=conduct_of(number, moments, answers),
            )
            for number, seat in enumerate(table.seats)
        ],
        interactions=[
            SeenInteraction(answer.entry.version, one.kind, one.seat, one.other)
            for answer in answers
            if answer.is_own
            for one in table.game.interactions(
                answer.before.state, game_events(table, answer.entry)
            )
        ],
        costly_decisions=turning_points(costly_among(found), moments, told_apart(names)),
        unestimated=sum(estimate.failed for estimate in found),
    )


def _ending(last: Moment[Table]) -> str:
    events = events_of(last.state.game, last.entry)
    causes = (event.cause for event in events if isinstance(event, TableAbandoned))
    return str(next(causes, last.state.status))
