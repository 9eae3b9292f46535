"""How seats are placed. The table's result, the scoreboard, the rating and the standings agree."""

from collections.abc import Sequence

from games.protocol import ranks
from hosting.tables.state import Presence

PLACING_VERSION = 2
"""Raised when the rule changes. Version 1 placed a player who was away by their bot's score."""

_BEHIND_ALL_PRESENT = {Presence.RESIGNED: (1,), Presence.AWAY: (0,)}


def places(
    merits: Sequence[tuple[int, ...]], presences: Sequence[Presence], version: int = PLACING_VERSION
) -> list[int]:
    """Each seat's rank: those present by merit, then all who resigned, then all who are away."""
    if version == 1:
        presences = [Presence.PRESENT if one is Presence.AWAY else one for one in presences]
    seats = zip(merits, presences, strict=True)
    return ranks([_BEHIND_ALL_PRESENT.get(presence, (2, *merit)) for merit, presence in seats])


def is_win(rank: int, absent: bool) -> bool:
    """A shared first place is a win. If everyone is away, all share it and nobody wins."""
    return rank == 1 and not absent
