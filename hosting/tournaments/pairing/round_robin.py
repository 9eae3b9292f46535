"""Round robin: rounds go on until everyone has sat with everyone."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.chance import Chance
from hosting.tournaments.pairing.field import Contender, Pairing
from hosting.tournaments.pairing.sizes import TableSize
from hosting.tournaments.pairing.swiss import swiss


def circle_rounds(starters: int) -> int:
    return starters - 1 + starters % 2


def circle(starters: Sequence[str], present: set[str], number: int) -> Pairing:
    """A round at tables of two, by the circle method. Who has no opponent present has a bye."""
    turning = circle_rounds(len(starters))
    ring = [starters[(number + step) % turning] for step in range(turning)]
    pairs = [[ring[step], ring[-step]] for step in range(1, turning // 2 + 1)]
    # Seats alternate along the ring, which shares the first seat as evenly as can be.
    pairs = [pair[::-1] if step % 2 else pair for step, pair in enumerate(pairs)]
    hub = [ring[0], *starters[turning:]]
    pairs.append(hub[::-1] if number % 2 else hub)
    tables = [[one for one in pair if one in present] for pair in pairs]
    return Pairing(
        [table for table in tables if len(table) == 2],
        [table[0] for table in tables if len(table) == 1],
    )


def all_have_met(field: Sequence[Contender]) -> bool:
    everyone = {one.id for one in field}
    return all(everyone <= {one.id, *one.opponents} for one in field)


def most_new_meetings(field: Sequence[Contender], size: TableSize, chance: Chance) -> Pairing:
    """A round at larger tables, where few fields have a schedule in which all meet just once."""
    level = [replace(one, points=0, opponents=tuple(dict.fromkeys(one.opponents))) for one in field]
    return swiss(level, size, chance)
