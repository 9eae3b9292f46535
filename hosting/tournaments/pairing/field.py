"""What pairing knows of the entrants, and what it gives back."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from games.chance import Chance


class Contender(Struct, frozen=True):
    """An entrant's past, as far as it bears on the next round."""

    id: str
    points: int = 0
    opponents: tuple[str, ...] = ()
    """Everyone they have sat with, once for each meeting."""
    seats: tuple[int, ...] = ()
    """The seat they had in each game."""
    small_tables: int = 0
    byes: int = 0
    apart: tuple[str, ...] = ()
    """Those whom they are not to sit with. Each of them names this entrant too."""


class Pairing(NamedTuple):
    """Entrant ids: each table's in seat order, and those who sit the round out."""

    tables: list[list[str]]
    byes: list[str]


def seated(
    tables: Iterable[Sequence[Contender]], byes: Iterable[Contender], chance: Chance
) -> Pairing:
    return Pairing([_seat_order(table, chance) for table in tables], [one.id for one in byes])


def _seat_order(table: Sequence[Contender], chance: Chance) -> list[str]:
    """Each seat in turn goes to whoever had it least, then to whoever has sat latest."""
    waiting = chance.shuffled(table)
    order = []
    for seat in range(len(table)):
        turns = [(one.seats.count(seat), -sum(one.seats)) for one in waiting]
        order.append(waiting.pop(turns.index(min(turns))).id)
    return order
