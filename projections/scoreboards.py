"""Each game's scoreboard and each player's rating history, from the stream of results."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import msgspec
from msgspec import Struct

from events.entries import Entry
from games.protocol import ranks
from hosting.results import RESULTS_ID, ResultPosted, ResultsDecider
from projections.ratings import Rating, rate, shown
from projections.read_model import Generation
from projections.stores import Stores
from projections.table_views import Time
from projections.writes import Write, highest_first, listed, put

RESULTS = f"{ResultsDecider.kind}:{RESULTS_ID}"
TALLIES = "tallies"
RATING_CHANGES = "rating-changes"
BATCH = 200

_COUNTED = "counted"
_BELOW_ANY_RATING = 10**6


class Tally(Struct, frozen=True):
    """One player's games of one kind."""

    player: str
    games: int = 0
    wins: int = 0
    points: int = 0
    rated_games: int = 0
    rating: Rating = Rating()

    @property
    def order(self) -> str:
        """By rating, then by most wins, then by fewest games."""
        rating = highest_first(shown(self.rating) + _BELOW_ANY_RATING)
        return f"{rating}{highest_first(self.wins)}{self.games:09}"


class RatingChange(Struct, frozen=True):
    """A player's rating after one rated game. Whoever was away at its end has the last `rank`."""

    table: str
    at: Time
    rank: int
    rating: int
    change: int


def board_index(game: str) -> str:
    return f"scoreboard:{game}"


def history_index(game: str, player: str) -> str:
    return f"ratings:{game}:{player}"


def tally_id(game: str, player: str) -> str:
    return f"{game}:{player}"


def catch_up(stores: Stores, generation: Generation, owner: str = "") -> Iterator[int]:
    """Count the new results, a batch at a time, and yield each position that is stored.

    It stops early if another writer moves the position, or `owner` has lost the lease.
    """
    position = generation.position(RESULTS)
    later = (stored.entry for stored in stores.log.read(RESULTS, position + 1))
    while entries := list(islice(later, BATCH)):
        span = (position, entries[-1].version)
        if not stores.read_model.advance(
            generation, RESULTS, span, writes_for(generation.documents, entries), owner
        ):
            return
        position = span[1]
        yield position


def writes_for(documents: Callable[..., list[Any]], entries: Sequence[Entry]) -> list[Write]:
    """What some more results change, given a way to read the documents as they are."""
    postings = [msgspec.convert(entry.events[0], ResultPosted) for entry in entries]
    tables = [posting.table for posting in postings]
    counted = dict(zip(tables, documents(_COUNTED, tables, int), strict=True))
    ids = [tally_id(p.game, placing.player) for p in postings for placing in p.placings]
    found = zip(ids, documents(TALLIES, ids, Tally), strict=True)
    tallies = {id: tally for id, tally in found if tally}

    writes = []
    for entry, posting in zip(entries, postings, strict=True):
        if not counted[posting.table]:
            counted[posting.table] = entry.version
            writes += [put(_COUNTED, posting.table, entry.version), *tally(tallies, entry, posting)]
    return writes


def tally(tallies: dict[str, Tally], entry: Entry, posting: ResultPosted) -> Iterable[Write]:
    """Add one game to its players' tallies."""
    game, placings = posting.game, posting.placings
    before = [tallies.get(tally_id(game, p.player)) or Tally(p.player) for p in placings]
    ratings = [old.rating for old in before]
    places = ranks([(0,) if placing.absent else (1, -placing.rank) for placing in placings])
    if posting.rated:
        ratings = rate(ratings, places)

    writes = []
    for placing, place, old, rating in zip(placings, places, before, ratings, strict=True):
        if placing.absent:
            # Even a last place can lift a rating, if it is shared, by making the model surer.
            rating = min(old.rating, rating, key=shown)
        id = tally_id(game, placing.player)
        tallies[id] = new = Tally(
            placing.player,
            old.games + 1,
            old.wins + (placing.rank == 1),
            old.points + placing.score,
            old.rated_games + posting.rated,
            rating,
        )
        writes += [
            put(TALLIES, id, new),
            listed(board_index(game), old.order, id, present=False),
            listed(board_index(game), new.order, id),
        ]
        if posting.rated:
            change_id, value = f"{posting.table}:{placing.player}", shown(rating)
            change = RatingChange(posting.table, entry.at, place, value, value - shown(old.rating))
            writes += [
                put(RATING_CHANGES, change_id, change),
                listed(
                    history_index(game, placing.player), highest_first(entry.version), change_id
                ),
            ]
    return writes
