"""An entrant's pledge for their next table. Pairing spends it, and it never serves again."""

from hosting.tables.refusals import PledgeReused
from hosting.tournaments.commands import Pledge
from hosting.tournaments.events import EntrantPledged, Event
from hosting.tournaments.permissions import require_unfinished
from hosting.tournaments.refusals import NotEntrant, TournamentLimit
from hosting.tournaments.state import Outcome, RoundTable, Tournament
from languages import _

MAX_PLEDGES_A_ROUND = 20


def pledge(state: Tournament, command: Pledge, by: str | None) -> list[Event]:
    """Only the entrant may, since whoever knows the entropy could pick the deal."""
    entrant = state.entrant_of(by)
    if entrant is None:
        raise NotEntrant(_("only an entrant can pledge, and only for their own seat"))
    if command.pledge == entrant.pledge:
        return []
    if command.pledge in entrant.spent_pledges:
        raise PledgeReused(_("this pledge has been used at a table; pledge new entropy"))
    require_unfinished(state)
    if entrant.pledges_this_round >= MAX_PLEDGES_A_ROUND:
        raise TournamentLimit(
            _("an entrant can pledge {most} times for one table", most=MAX_PLEDGES_A_ROUND)
        )
    return [EntrantPledged(entrant.id, command.pledge)]


def carried_pledges(state: Tournament, table: RoundTable, outcome: Outcome) -> list[Event]:
    """Those made beside a reveal. One that was made at the tournament since then outranks it."""
    entrants = (state.entrants[id] for id in table.entrants)
    return [
        EntrantPledged(entrant.id, pledge)
        for entrant, pledge in zip(entrants, outcome.next_pledges, strict=False)
        if pledge and entrant.pledge is None and pledge not in entrant.spent_pledges
    ]
