"""Check a round that an earlier release paired, by a search that this one no longer has."""

from msgspec import Struct
from msgspec.structs import replace

from events.refusals import Invalid
from hosting.tournaments.events import RoundPaired
from hosting.tournaments.pairing.field import Pairing
from hosting.tournaments.pairing.knockout import bye_count
from hosting.tournaments.pairing.sizes import table_sizes
from hosting.tournaments.plan import Format
from hosting.tournaments.round_robins import is_circle
from hosting.tournaments.schedule import ComingRound, knockout_seeds, round_of
from hosting.tournaments.state import Tournament


class EarlierPairing(Struct, frozen=True):
    """Stands for a logged `MoveOn` when a log is checked. The service never sends it."""

    round: RoundPaired

    def checked(self, tournament: Tournament, coming: ComingRound) -> RoundPaired:
        """The round as it was logged, if it keeps the rules that every pairing must."""
        round = self.round
        pairing = Pairing([list(table.entrants) for table in round.tables], list(round.byes))
        if fault := _fault_in(pairing, round.pairing_version, tournament, coming):
            raise Invalid(f"round {coming.number} {fault}")
        return replace(round_of(tournament, coming, pairing), pairing_version=round.pairing_version)


def _fault_in(
    pairing: Pairing, version: int, tournament: Tournament, coming: ComingRound
) -> str | None:
    plan, seated = tournament.plan, [one for table in pairing.tables for one in table]
    size = plan.knockout_size if coming.stage is Format.KNOCKOUT else plan.table_size
    if version < 2 <= plan.rules_version:
        return "names a version of the pairing that is older than the tournament"
    if sorted(seated + pairing.byes) != sorted(one.id for one in coming.field):
        return "does not place each of its entrants once"
    if not all(size.min <= len(table) <= size.max for table in pairing.tables):
        return f"has a table that is not of {size.min} to {size.max}"
    if is_circle(plan, coming.stage):
        return None
    field = coming.field
    needed = len(field) - sum(table_sizes(len(field), size))
    if coming.stage is Format.KNOCKOUT and version >= 2:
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
