"""Round robin: rounds go on until everyone has sat with everyone."""

from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import replace

from games.chance import Chance
from hosting.tournaments.pairing.field import Contender, Pairing, seated
from hosting.tournaments.pairing.perfect_schedules import perfect_schedule
from hosting.tournaments.pairing.sizes import TableSize, table_sizes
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
    """A round at larger tables, for a field that has no perfect schedule."""
    level = [
        replace(one, points=0, opponents=tuple(dict.fromkeys(one.opponents)), apart=())
        for one in field
    ]
    return swiss(level, size, chance)


def perfect_round(
    starters: Sequence[str], field: Sequence[Contender], size: TableSize, chance: Chance
) -> Pairing | None:
    """The first round of the starters' perfect schedule that is still to be played, and can be.

    One who has left makes a table smaller. A round is passed over if that leaves it too small.
    """
    by_id = {one.id: one for one in field}
    for round in perfect_schedule(len(starters), size):
        tables = [[by_id[starters[n]] for n in table if starters[n] in by_id] for table in round]
        tables = [table for table in tables if table]
        is_fresh = not any(b.id in a.opponents for t in tables for a, b in combinations(t, 2))
        seats = [len(table) for table in tables]
        if is_fresh and sum(seats) == len(field) and min(seats) >= size.min:
            return seated(tables, (), chance)
    return None


def rounds_to_equal_byes(field: Sequence[Contender], size: TableSize) -> int | None:
    """After how many more rounds all will have had equally many byes, if they ever will."""
    each_round = len(field) - sum(table_sizes(len(field), size))
    had = [one.byes for one in field]
    for rounds in range(len(field) + 1):
        share, over = divmod(sum(had) + rounds * each_round, len(field))
        if not over and share >= max(had):
            return rounds
    return None
