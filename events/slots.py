"""Spread the partitions evenly over a Cluster's primaries, by choosing who holds which slot.

A key's slot follows from its name, and the partitions' slots lie in four bunches. So even ranges of
slots, as a new Cluster has them, leave some primaries with many partitions and others with none.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from events.keys import PARTITIONS, feed_key

PARTITION_SLOTS = [key_slot(feed_key(partition).encode()) for partition in range(PARTITIONS)]


@dataclass(frozen=True)
class Spread:
    """Primaries are numbered from 0, in the order of their slots."""

    even: list[int]
    """Each slot's primary in a new Cluster."""
    moves: dict[int, int]
    """The fewest slots that must go elsewhere, and where to."""

    def primary_of(self, slot: int) -> int:
        return self.moves.get(slot, self.even[slot])

    def ranges(self, primary: int) -> list[tuple[int, int]]:
        """The first and last slot of each of a primary's ranges."""
        runs = groupby(range(REDIS_CLUSTER_HASH_SLOTS), self.primary_of)
        held = [list(run) for holder, run in runs if holder == primary]
        return [(run[0], run[-1]) for run in held]


def spread(primaries: int, busy_slot: int) -> Spread:
    """The primary that holds `busy_slot` is the last to be given an extra partition."""
    starts = [round(REDIS_CLUSTER_HASH_SLOTS * n / primaries) for n in range(primaries + 1)]
    even = [n for n in range(primaries) for _ in range(starts[n], starts[n + 1])]
    held = Counter(even[slot] for slot in PARTITION_SLOTS)
    least, extra = divmod(PARTITIONS, primaries)
    order = sorted(range(primaries), key=lambda n: (n == even[busy_slot], -held[n]))
    room = {n: least + (place < extra) for place, n in enumerate(order)}
    surplus = []
    for slot in sorted(PARTITION_SLOTS):
        if room[even[slot]]:
            room[even[slot]] -= 1
        else:
            surplus.append(slot)
    free = [n for n in range(primaries) for _ in range(room[n])]
    return Spread(even, dict(zip(surplus, free, strict=True)))
