"""What the tournament routes share: waiting for a tournament, and showing it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from events.moments import Moment
from hosting.tournaments.state import Tournament
from projections.tournament_views import TournamentView
from service.http.calls import Call
from service.http.inputs import NumberedPageQuery
from service.http.long_polls import long_poll
from stores.read_model import Page

T = TypeVar("T")
V = TypeVar("V")


def page_of(query: NumberedPageQuery, rows: Sequence[T], view: Callable[[T], V]) -> Page[V]:
    """A page of a list that only grows at its end, so that a position can be its cursor."""
    start = int(query.cursor or 0)
    end = start + query.limit
    return Page([view(row) for row in rows[start:end]], str(end) if end < len(rows) else None)


def shown(call: Call, moment: Moment[Tournament]) -> TournamentView:
    return call.services.tournament_renderings.view(moment, call.player)


def awaited(
    call: Call, id: str, seconds: float, ready: Callable[[Tournament], bool]
) -> Moment[Tournament]:
    """The tournament once it is ready, or as it stands when the time is up."""
    return long_poll(call, call.stores.tournaments, id, seconds, lambda moment: ready(moment.state))
