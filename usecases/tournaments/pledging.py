"""Pledge entropy for the caller's next table in a tournament."""

from contextlib import suppress

from hosting.tables.refusals import PledgeReused
from hosting.tournaments.commands import Pledge
from hosting.tournaments.state import Entrant
from usecases.context import Context
from usecases.tournaments.entering import entrant_of


def pledge_next_table(context: Context, id: str, pledge: str) -> Entrant:
    moment = context.stores.tournaments.execute(id, Pledge(pledge), context.me)
    return entrant_of(moment.state, context.me)


def pledge_on_arrival(context: Context, id: str, entrant: Entrant, given: str | None) -> Entrant:
    """After entering or checking in. A late retry of those finds its pledge spent, and succeeds."""
    if given:
        with suppress(PledgeReused):
            return pledge_next_table(context, id, given)
    return entrant
