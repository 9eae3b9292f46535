"""Each game's scoreboard and each player's rating history, from the stream of results."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from events.entries import DamagedStream, Entry
from hosting.results import (
    POSTING_VERSION,
    RESULTS_ID,
    Placing,
    ResultPosted,
    ResultsDecider,
    posting_of,
)
from hosting.tables.placing import is_win, places
from hosting.tables.state import Presence
from projections.figures import figure_writes
from projections.ratings import Rating, rate, shown
from projections.table_views import Time
from stores.stores import Stores
from stores.writes import Write, highest_first, listed, public, put

RESULTS = f"{ResultsDecider.kind}:{RESULTS_ID}"
TALLIES = "tallies"
RATING_CHANGES = "rating-changes"
COUNTED = "counted"
REMADE_POSTINGS = "remade-postings"
"""What `current_posting` made of each older one, so that a void needs no table, nor the archive."""
BATCH = 200

Documents: TypeAlias = Callable[..., list[Any]]
"""Reads documents as they are now, as `Generation.documents` does."""

_BELOW_ANY_RATING = 10**6


class Tally(Struct, frozen=True):
    """One player's games of one kind."""

    player: str
    games: int = 0
    wins: int = 0
    points: int = 0
    rated_games: int = 0
    rating: Rating = Rating()
    unrated_last: bool = False
    """False only in a read model of version 1, which stays in use while it is rebuilt."""

    @property
    def order(self) -> str:
        """By rating, with the unrated last, then by most wins, then by fewest games."""
        is_last = self.unrated_last and not self.rated_games
        rating = highest_first(0 if is_last else shown(self.rating) + _BELOW_ANY_RATING)
        return f"{rating}{highest_first(self.wins)}{self.games:09}"


class RatingChange(Struct, frozen=True):
    """A player's rating after one rated game. Whoever was away at its end has the last `rank`."""

    table: str
    at: Time
    rank: int
    rating: int
    change: int


class StoredChange(RatingChange, frozen=True):
    before: Rating | None = None
    """From which a void rates the game again. None only in a read model of version 1."""


def board_index(game: str) -> str:
    return f"scoreboard:{game}"


def history_index(game: str, player: str) -> str:
    return f"ratings:{game}:{player}"


def tally_id(game: str, player: str) -> str:
    return f"{game}:{player}"


def change_id(table: str, player: str) -> str:
    return f"{table}:{player}"


def is_erased(stores: Stores, player: str) -> bool:
    """By the log as it is now."""
    try:
        moment = stores.players.find(player)
    except DamagedStream:
        return False
    return bool(moment and moment.state.erased)


def writes_for(
    documents: Documents, entries: Sequence[Entry], stores: Stores | None = None
) -> list[Write]:
    """What some more results change, given a way to read the documents as they are.

    `stores` tell who is erased, and what older postings do not say.
    """
    postings = [
        current_posting(stores, msgspec.convert(one.events[0], ResultPosted)) for one in entries
    ]
    players = {placing.player for posting in postings for placing in posting.placings}
    erased = {player for player in players if stores and is_erased(stores, player)}
    tables = [posting.table for posting in postings]
    counted = dict(zip(tables, documents(COUNTED, tables, int), strict=True))
    ids = [tally_id(p.game, placing.player) for p in postings for placing in p.placings]
    found = zip(ids, documents(TALLIES, ids, Tally), strict=True)
    tallies = {id: tally for id, tally in found if tally}

    writes, games = [], []
    for entry, posting in zip(entries, postings, strict=True):
        if not counted[posting.table]:
            counted[posting.table] = entry.version
            writes.append(put(COUNTED, posting.table, entry.version))
            if entry.events[0].get("version", 1) < POSTING_VERSION:
                writes.append(put(REMADE_POSTINGS, posting.table, posting))
            writes += tally(tallies, entry, posting, erased)
            games.append((posting, 1))
    return [*writes, *figure_writes(documents, games)]


def tally(
    tallies: dict[str, Tally], entry: Entry, posting: ResultPosted, erased: Container[str] = ()
) -> Iterable[Write]:
    """Add one game to its players' tallies."""
    game, placings = posting.game, posting.placings
    before = [tallies.get(tally_id(game, p.player)) or Tally(p.player) for p in placings]
    ratings = [old.rating for old in before]
    writes = []
    if posting.rated:
        changes = rating_changes(entry, posting, ratings)
        ratings = [rating for rating, _ in changes]
        for placing, (_, change) in zip(placings, changes, strict=True):
            id, order = change_id(posting.table, placing.player), highest_first(entry.version)
            history = history_index(game, placing.player)
            writes += [put(RATING_CHANGES, id, change), listed(history, order, id)]
            if not posting.private:
                writes.append(listed(public(history), order, id))

    for placing, old, rating in zip(placings, before, ratings, strict=True):
        id = tally_id(game, placing.player)
        tallies[id] = new = added(old, posting, placing, rating)
        writes += [
            put(TALLIES, id, new),
            listed(board_index(game), old.order, id, present=False),
            listed(board_index(game), new.order, id, present=placing.player not in erased),
        ]
    return writes


def added(
    old: Tally, posting: ResultPosted, placing: Placing, rating: Rating, times: int = 1
) -> Tally:
    """A tally with one more game, or with `times` at -1, one fewer."""
    return Tally(
        placing.player,
        old.games + times,
        old.wins + times * (is_win(placing.rank, placing.absent) and not posting.unplayed),
        old.points + times * placing.score,
        old.rated_games + times * posting.rated,
        rating,
        unrated_last=True,
    )


def rating_changes(
    entry: Entry, posting: ResultPosted, before: Sequence[Rating]
) -> list[tuple[Rating, StoredChange]]:
    """Each player's rating after a rated game, and the row for their history."""
    changes = []
    after = rate(before, [placing.rank for placing in posting.placings])
    for placing, old, new in zip(posting.placings, before, after, strict=True):
        if placing.absent:
            # Even a last place can lift a rating, if it is shared, by making the model surer.
            new = min(old, new, key=shown)
        figures = (placing.rank, shown(new), shown(new) - shown(old))
        changes.append((new, StoredChange(posting.table, entry.at, *figures, old)))
    return changes


def current_posting(stores: Stores | None, posting: ResultPosted) -> ResultPosted:
    """An older posting lacks what only its table can tell, so it is made again from the table."""
    if posting.version >= POSTING_VERSION:
        return posting
    try:
        moment = stores.tables.read_whole(posting.table) if stores else None
    except DamagedStream:
        moment, posting = None, replace(posting, private=True)  # Unreadable, so assume private.
    return (posting_of(moment.state) if moment else None) or _placed_again(posting)


def _placed_again(posting: ResultPosted) -> ResultPosted:
    """Rank a posting again without its table. Only a rated one has every seat, as that needs."""
    if not posting.rated:
        return posting
    old = posting.placings
    presences = [Presence.AWAY if one.absent else Presence.PRESENT for one in old]
    ranks = places([(-one.rank,) for one in old], presences)
    new = (replace(one, rank=rank) for one, rank in zip(old, ranks, strict=True))
    return replace(posting, placings=tuple(new))
