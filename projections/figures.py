"""Each player's places in a game, and how any two players have done against each other.

They are plain sums, so a game can be taken out again. Each is kept twice: over all games, for the
player themself, and over public ones, for everyone else.

A four-seat game among strangers makes twelve new rows that stay in Redis for good. So each player
has keys of their own, which Redis packs tightly while they are short, and no row repeats its key.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import Any, TypeAlias

from msgspec import Struct

from hosting.results import ResultPosted
from stores.writes import Write, listed, public, put, removed

PLACES = "places"

_MOST_GAMES = 10**9 - 1


class Counts(Struct, frozen=True, array_like=True):
    """For one player, the games at each place. Against an opponent, the games at which the player
    was ahead, those at which they were level, and those at which the player was behind.
    """

    every: tuple[int, ...] = ()
    public: tuple[int, ...] = ()

    def plus(self, column: int, times: int, *, private: bool) -> "Counts":
        shown = self.public if private else _added(self.public, column, times)
        return Counts(_added(self.every, column, times), shown)


_Step: TypeAlias = tuple[str, int, int, bool]
"""A row's id, the column that changes, by how much, and whether the game was private."""


def places_id(game: str, player: str) -> str:
    return f"{game}:{player}"


def meetings_of(game: str, player: str) -> str:
    """The collection of a player's `Counts` against others, by the opponent's id."""
    return f"meetings:{game}:{player}"


def opponents_indexes(game: str, player: str, *, own: bool) -> tuple[str, str]:
    """Two lists that are read as one, with those whom the player has met most first.

    The first has those met only in public, so every reader shares it. The second has the others.
    """
    others = f"opponents-in-private:{game}:{player}"
    return f"opponents:{game}:{player}", others if own else public(others)


def figure_writes(
    documents: Callable[..., list[Any]], games: Sequence[tuple[ResultPosted, int]]
) -> Iterator[Write]:
    """What some games change. Each comes with 1 to count it, or with -1 to take it out again."""
    places: list[_Step] = []
    meetings: dict[tuple[str, str], list[_Step]] = defaultdict(list)
    for posting, times in games:
        game, private = posting.game, posting.private
        for one in () if posting.unplayed else posting.placings:
            places.append((places_id(game, one.player), one.rank - 1, times, private))
            meetings[game, one.player] += [
                (other.player, _column(one.rank, other.rank), times, private)
                for other in posting.placings
                if other is not one
            ]
    for id, _, after in _changes(documents, PLACES, places):
        yield _stored(PLACES, id, after)
    for (game, player), steps in meetings.items():
        collection = meetings_of(game, player)
        for opponent, before, after in _changes(documents, collection, steps):
            yield _stored(collection, opponent, after)
            for counts, present in (before, False), (after, True):
                for index, met in _lists_with(game, player, counts):
                    yield listed(index, f"{_MOST_GAMES - met:09}", opponent, present)


def _column(rank: int, opponents_rank: int) -> int:
    return 1 + (rank > opponents_rank) - (rank < opponents_rank)


def _changes(
    documents: Callable[..., list[Any]], collection: str, steps: Sequence[_Step]
) -> Iterator[tuple[str, Counts, Counts]]:
    """Each row that the steps touch, before and after them."""
    ids = [id for id, *_ in steps]
    found = zip(ids, documents(collection, ids, Counts), strict=True)
    before = {id: counts or Counts() for id, counts in found}
    after = dict(before)
    for id, column, times, private in steps:
        after[id] = after[id].plus(column, times, private=private)
    return ((id, before[id], counts) for id, counts in after.items())


def _stored(collection: str, id: str, counts: Counts) -> Write:
    return put(collection, id, counts) if counts.every else removed(collection, id)


def _added(counts: tuple[int, ...], column: int, times: int) -> tuple[int, ...]:
    sums = [a + b for a, b in zip_longest(counts, (*[0] * column, times), fillvalue=0)]
    while sums and not sums[-1]:
        sums.pop()
    return tuple(sums)


def _lists_with(game: str, player: str, counts: Counts) -> list[tuple[str, int]]:
    """The lists that an opponent is on, each with the number of games that it sorts them by."""
    shared, own = opponents_indexes(game, player, own=True)
    every, shown = sum(counts.every), sum(counts.public)
    lists = [(shared, every)] if every == shown else [(own, every), (public(own), shown)]
    return [(index, met) for index, met in lists if met]
