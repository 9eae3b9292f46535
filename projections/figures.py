"""Each player's places in a game, and how any two players have done against each other.

They are plain sums, so a game can be taken out again. Each is kept twice: over all games, for the
player themself, and over public ones, for everyone else.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, zip_longest
from typing import Any

from msgspec import Struct

from hosting.results import Placing, ResultPosted
from stores.writes import Write, highest_first, listed, public, put

PLACES = "places"
MEETINGS = "meetings"


class Counts(Struct, frozen=True, array_like=True):
    """For one player, the games at each place. For two, the games at which the first was ahead,
    those at which they were level, and those at which the second was ahead.
    """

    game: str
    players: tuple[str, ...]
    every: tuple[int, ...] = ()
    public: tuple[int, ...] = ()

    def plus(self, column: int, times: int, *, private: bool) -> "Counts":
        shown = self.public if private else _added(self.public, column, times)
        return Counts(self.game, self.players, _added(self.every, column, times), shown)


def counts_id(game: str, *players: str) -> str:
    return ":".join((game, *sorted(players)))


def opponents_index(game: str, player: str) -> str:
    """Those whom the player has met most come first."""
    return f"opponents:{game}:{player}"


def figure_writes(
    documents: Callable[..., list[Any]], games: Sequence[tuple[ResultPosted, int]]
) -> Iterator[Write]:
    """What some games change. Each comes with 1 to count it, or with -1 to take it out again."""
    for collection, size in (PLACES, 1), (MEETINGS, 2):
        steps = [
            (posting, times, group)
            for posting, times in games
            if not posting.unplayed
            for group in combinations(sorted(posting.placings, key=lambda one: one.player), size)
        ]
        ids = [counts_id(posting.game, *_players(group)) for posting, _, group in steps]
        before = dict(zip(ids, documents(collection, ids, Counts), strict=True))
        after = dict(before)
        for id, (posting, times, group) in zip(ids, steps, strict=True):
            counts = after[id] or Counts(posting.game, _players(group))
            after[id] = counts.plus(_column(group), times, private=posting.private)
        for id, counts in after.items():
            yield put(collection, id, counts)
            if collection == MEETINGS:
                yield from _listings(id, before[id], present=False)
                yield from _listings(id, counts, present=True)


def _players(group: Sequence[Placing]) -> tuple[str, ...]:
    return tuple(placing.player for placing in group)


def _column(group: Sequence[Placing]) -> int:
    if len(group) == 1:
        return group[0].rank - 1
    first, second = group
    return 1 + (first.rank > second.rank) - (first.rank < second.rank)


def _added(counts: tuple[int, ...], column: int, times: int) -> tuple[int, ...]:
    sums = [a + b for a, b in zip_longest(counts, (*[0] * column, times), fillvalue=0)]
    while sums and not sums[-1]:
        sums.pop()
    return tuple(sums)


def _listings(id: str, counts: Counts | None, *, present: bool) -> Iterator[Write]:
    if counts is None:
        return
    for player in counts.players:
        index = opponents_index(counts.game, player)
        for name, games in (index, sum(counts.every)), (public(index), sum(counts.public)):
            if games:
                yield listed(name, highest_first(games), id, present)
