"""A league's state. Its members are made of players, so it holds no person's name."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from events.refusals import NotFound
from languages import _

USUAL_POINTS = (10, 8, 6, 5, 4, 3, 2, 1)
MAX_PLACES = 200
MAX_TOURNAMENTS = 100


class LeagueSettings(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    game: str
    points: tuple[int, ...] = USUAL_POINTS
    """By place in a tournament, best first. A later place gets none."""
    best_events: int | None = None


class Placing(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One person's place in a tournament."""

    place: int
    players: tuple[str, ...]
    """Each player that stood for them there. The one that they ended with is last."""
    entered_self: bool = False
    """Whether they came with their own account, and not by the host's roster."""


class Counted(Struct, frozen=True):
    name: str
    placings: tuple[Placing, ...]


class League(Struct, kw_only=True):
    id: str
    host: str
    settings: LeagueSettings
    created_at: int
    version: int = 0
    former_hosts: frozenset[str] = frozenset()
    tournaments: dict[str, Counted | None] = {}
    """In the order in which they were added. One that has not finished is None."""
    members: dict[str, tuple[str, ...]] = {}
    """Each one's players. The first gives the member its name."""
    member_of: dict[str, str] = {}
    """By player."""
    placings_logged: int = 0

    def copy(self) -> Self:
        members, member_of = dict(self.members), dict(self.member_of)
        return replace(
            self, tournaments=dict(self.tournaments), members=members, member_of=member_of
        )

    def member(self, id: str) -> tuple[str, ...]:
        if id not in self.members:
            raise NotFound(_("this league has no member {id}", id=id))
        return self.members[id]

    def member_for(self, placing: Placing) -> str | None:
        """The player that they ended with decides, so that an account outweighs a roster's row."""
        return next(filter(None, map(self.member_of.get, reversed(placing.players))), None)

    def placings(self) -> dict[str, tuple[Placing, ...]]:
        """Those of each tournament that counts."""
        return {id: one.placings for id, one in self.tournaments.items() if one}
