"""Check a round that an earlier release paired, which this one would pair otherwise."""

from msgspec import Struct
from msgspec.structs import replace

from events.refusals import Invalid
from hosting.tournaments.events import RoundPaired
from hosting.tournaments.pairing.costs import Version1Costs
from hosting.tournaments.pairing.field import Pairing
from hosting.tournaments.pairing.knockout import bye_count, dealt_across
from hosting.tournaments.pairing.round_robin import circle, most_new_meetings
from hosting.tournaments.pairing.sizes import table_sizes
from hosting.tournaments.pairing.swiss import swiss
from hosting.tournaments.plan import Format
from hosting.tournaments.round_robins import is_circle, starters
from hosting.tournaments.schedule import ComingRound, knockout_seeds, round_of
from hosting.tournaments.state import Tournament


class EarlierPairing(Struct, frozen=True):
    """Stands for a logged `MoveOn` when a log is checked. The service never sends it."""

    round: RoundPaired

    def checked(self, tournament: Tournament, coming: ComingRound) -> RoundPaired:
        """The round as its version pairs it; if that is not kept, as it was logged, if lawful."""
        round, version = self.round, self.round.pairing_version
        if version < 2 <= tournament.plan.rules_version:
            raise Invalid(
                f"round {coming.number} names a version of the pairing that is older than the "
                "tournament"
            )
        if version in KEPT_PAIRINGS:
            pairing = KEPT_PAIRINGS[version](tournament, coming)
        else:
            pairing = Pairing([list(table.entrants) for table in round.tables], list(round.byes))
            if fault := _fault_in(pairing, tournament, coming):
                raise Invalid(f"round {coming.number} {fault}")
        return replace(round_of(tournament, coming, pairing), pairing_version=version)


def _version_1(tournament: Tournament, coming: ComingRound) -> Pairing:
    """It had no look ahead, no perfect schedules, and only the byes that the sizes forced."""
    plan, field = tournament.plan, coming.field
    chance = plan.chance("pairing", coming.number)
    if coming.stage is Format.SWISS:
        return swiss(field, plan.table_size, chance, costs_type=Version1Costs)
    if coming.stage is Format.KNOCKOUT:
        return dealt_across(field, table_sizes(len(field), plan.knockout_size), chance)
    if is_circle(plan, coming.stage):
        return circle(starters(tournament), {one.id for one in field}, coming.number - 1)
    return most_new_meetings(field, plan.table_size, chance)


KEPT_PAIRINGS = {1: _version_1}
"""The earlier versions whose rounds can still be paired again."""


def _fault_in(pairing: Pairing, tournament: Tournament, coming: ComingRound) -> str | None:
    plan, seated = tournament.plan, [one for table in pairing.tables for one in table]
    size = plan.knockout_size if coming.stage is Format.KNOCKOUT else plan.table_size
    if sorted(seated + pairing.byes) != sorted(one.id for one in coming.field):
        return "does not place each of its entrants once"
    if not all(size.min <= len(table) <= size.max for table in pairing.tables):
        return f"has a table that is not of {size.min} to {size.max}"
    if is_circle(plan, coming.stage):
        return None
    field = coming.field
    needed = len(field) - sum(table_sizes(len(field), size))
    if coming.stage is Format.KNOCKOUT:
        field, needed = (
            knockout_seeds(tournament, coming),
            bye_count(len(field), size, plan.advance),
        )
    if len(pairing.byes) > needed:
        return "has more byes than it needs"
    most = max((one.byes for one in field if one.id in pairing.byes), default=0)
    if any(one.byes < most for one in field if one.id not in pairing.byes):
        return "gives a bye to one who has had more than another"
    return None
