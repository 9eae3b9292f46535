"""How seats are placed. The table's result, the scoreboard, the rating and the standings agree."""

from collections.abc import Sequence

from games.protocol import ranks
from hosting.tables.state import Presence

PLACING_VERSION = 3
"""Raised when the rule changes. Version 1 placed a player who was away by their bot's score, and
version 2 put them last even if nobody was present.
"""


def places(
    merits: Sequence[tuple[int, ...]], presences: Sequence[Presence], version: int = PLACING_VERSION
) -> list[int]:
    """Each seat's rank: those present by merit, then all who resigned, then all who are away.

    If nobody is present, those who resigned come last, so that resigning never wins a game.
    """
    if version == 1:
        presences = [Presence.PRESENT if one is Presence.AWAY else one for one in presences]
    resigned = 1 if Presence.PRESENT in presences or version == 2 else -1
    behind = {Presence.RESIGNED: (resigned,), Presence.AWAY: (0,)}
    seats = zip(merits, presences, strict=True)
    return ranks([behind.get(presence, (2, *merit)) for merit, presence in seats])


def is_win(rank: int, absent: bool) -> bool:
    """A shared first place is a win. If all are away they rank first, but nobody wins."""
    return rank == 1 and not absent
