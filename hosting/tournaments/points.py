"""Points by place: the same on average at every size of table, and shared in a tie."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

POINT = 3600
"""Points are counted in whole parts of this size, so that sums and ties are exact."""

# A place's worth is a multiple of 60 parts, which up to six tied entrants can share evenly.
_SHAREABLE = 60


def points_at_table(scale: tuple[int, ...], ranks: Sequence[int]) -> list[int]:
    """Each seat's points, in parts. Tied seats share the places that they cover."""
    worth = _stretched(scale, len(ranks))
    spans = [(sum(other < rank for other in ranks), ranks.count(rank)) for rank in ranks]
    return [sum(worth[above : above + tied]) // tied for above, tied in spans]


def as_number(parts: int | Fraction) -> float:
    """Points as people read them."""
    return round(float(parts / POINT), 3)


@lru_cache(maxsize=256)
def _stretched(scale: tuple[int, ...], seats: int) -> list[int]:
    """Spread the scale evenly over the seats, then restore its average."""
    leads = [points - scale[-1] for points in scale]
    spread = []
    for place in range(seats):
        whole, part = divmod(Fraction(place * (len(scale) - 1), seats - 1), 1)
        spread.append(leads[whole] * (1 - part) + (leads[whole + 1] * part if part else 0))
    restore = Fraction(sum(leads) * seats, len(scale)) / sum(spread)
    exact = [(scale[-1] + lead * restore) * POINT for lead in spread]
    return [round(parts / _SHAREABLE) * _SHAREABLE for parts in exact]
