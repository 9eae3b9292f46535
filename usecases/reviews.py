"""Ask the workers for a finished table's review, and read what they have found."""

from events.ids import derived_id
from events.moments import Moment
from events.refusals import Conflict
from hosting.reviews import RequestReview, Review
from hosting.tables.access import require_open_cards
from hosting.tables.state import Table
from languages import _, number
from review.estimates import METHOD
from usecases.context import Context

MAX_ENTRIES = 5000


class TooLongToReview(Conflict):
    """The game is too long for the service to review."""


def reviewable(context: Context, id: str) -> Moment[Table]:
    """A review tells of hidden cards, so it is for those who may have the record."""
    table = context.stores.tables.load(id)
    require_open_cards(table.state, context.player)
    return table


def review_of(context: Context, table: Moment[Table]) -> Review | None:
    moment = context.stores.reviews.find(_review_id(table))
    return moment.state if moment else None


def request_review(context: Context, table: Moment[Table]) -> Review:
    """However often it is asked for, and by whomever, a game is reviewed once."""
    if table.version > MAX_ENTRIES:
        raise TooLongToReview(
            _(
                "the service reviews games of up to {most} entries; run `sobremesa review` on this "
                "one's record",
                most=number(MAX_ENTRIES),
            )
        )
    command = RequestReview(table.id, table.version, table.entry.hash)
    return context.stores.reviews.execute(_review_id(table), command, context.player).state


def _review_id(table: Moment[Table]) -> str:
    """With the hash in it, a game that ends otherwise after a restore gets a review of its own."""
    return derived_id("review", table.id, table.entry.hash, METHOD)
