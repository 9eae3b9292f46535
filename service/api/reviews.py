"""A finished table's turning points."""

from typing import Literal

from msgspec import Struct

from events.moments import Moment
from events.refusals import NotFound
from hosting.reviews import Review
from hosting.tables.refusals import NotOver, PrivateTable
from hosting.tables.state import Table
from projections.table_views import seat_names
from review.turning_points import TURNING_POINTS, TurningPoint, turning_points
from service.http.calls import Call
from service.http.forms import Empty
from service.http.routing import Routes
from usecases.reviews import TooLongToReview, request_review, review_of, reviewable

routes = Routes("Play")

_REFUSALS = (NotFound, PrivateTable, NotOver)


class ReviewView(Struct):
    """The decisions of a game that cost most, by the search bot's estimate. It is no verdict.

    `progress` runs from 0 to 1. `turning_points` is empty until the review is done, and then has
    the costliest first. `unestimated` counts decisions that the bot could not estimate.
    """

    status: Literal["not_requested", "working", "done"]
    progress: float
    turning_points: list[TurningPoint]
    unestimated: int


@routes.post("/v1/tables/{id}/review", body=Empty, refuses=(*_REFUSALS, TooLongToReview))
def start_review(call: Call, id: str) -> ReviewView:
    """Have the workers look for the turning points of a table that is over.

    It is for those who may get the record. A game is reviewed once, so asking again is harmless.
    The work gives way to games that people are playing; get the review until it is `done`.
    """
    table = reviewable(call, id)
    if review_of(call, table) is None:
        call.limits.count_review(call.who)
    return _view(call, table, request_review(call, table))


@routes.get("/v1/tables/{id}/review", refuses=_REFUSALS)
def get_review(call: Call, id: str) -> ReviewView:
    """Get the turning points of a table that is over, as `sobremesa review` lists them."""
    table = reviewable(call, id)
    return _view(call, table, review_of(call, table))


def _view(call: Call, table: Moment[Table], review: Review | None) -> ReviewView:
    if review is None:
        return ReviewView("not_requested", 0, [], 0)
    if not review.is_done:
        return ReviewView("working", round(review.until / review.last, 2), [], review.unestimated)
    moments = list(call.stores.tables.history(table.id))
    points = turning_points(review.costly, moments, seat_names(table.state, call.stores.player))
    return ReviewView("done", 1, points[:TURNING_POINTS], review.unestimated)
