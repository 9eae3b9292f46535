"""A Swiss round: no second bye, fewest rematches, low byes, close scores, then fair turns."""

from collections.abc import Sequence

from games.chance import Chance
from hosting.tournaments.pairing.costs import REMATCH, Costs, Tables
from hosting.tournaments.pairing.exhaustive import cheaper
from hosting.tournaments.pairing.field import Contender, Pairing, seated
from hosting.tournaments.pairing.look_ahead import looked_ahead
from hosting.tournaments.pairing.matching import matched
from hosting.tournaments.pairing.sizes import TableSize, table_sizes
from hosting.tournaments.pairing.swaps import swapped

_SMALL_FIELD = 16
_MIDDLING_FIELD = 100


def swiss(
    contenders: Sequence[Contender],
    size: TableSize,
    chance: Chance,
    later_rounds: int = 0,
    costs_type: type[Costs] = Costs,
) -> Pairing:
    """Pair a field that is large enough for one table, with so many rounds still to follow."""
    sizes = table_sizes(len(contenders), size)
    field = sorted(chance.shuffled(contenders), key=lambda one: -one.points)
    overdue = _overdue_a_bye(field, len(field) - sum(sizes))
    field = [one for one in field if one not in overdue]
    costs = costs_type(field, sizes, size.preferred)
    found = matched(costs, chance) if sizes[0] == 2 else _searched(costs, chance)
    if not overdue:
        found = looked_ahead(costs, found, later_rounds)
    tables = [[field[index] for index in table] for table in sorted(map(sorted, found))]
    byes = overdue + [table[0] for table in tables if len(table) == 1]
    return seated((table for table in tables if len(table) > 1), byes, chance)


def _overdue_a_bye(field: Sequence[Contender], byes: int) -> list[Contender]:
    """Those who must sit out, since they have had fewer byes than someone else who will."""
    if not byes:
        return []
    most = sorted(one.byes for one in field)[byes - 1]
    return [one for one in field if one.byes < most]


def _searched(costs: Costs, chance: Chance) -> Tables:
    """Swaps find good tables. In a tight field, exhaustive search finds what they miss."""
    tables = swapped(costs, chance)
    entrants = len(costs.met)
    if entrants <= _MIDDLING_FIELD and costs.of_round(tables) >= REMATCH:
        tables = cheaper(costs, REMATCH) or tables
    if entrants <= _SMALL_FIELD:
        tables = cheaper(costs, costs.of_round(tables)) or tables
    return tables
