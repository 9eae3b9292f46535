"""Take a voided game off the scoreboards, and rate again each later game that it had a part in.

A rating passes from player to player, so the void reaches whoever has since met one of the game's
players, or met someone who did. Each stored change has the rating that came before it, so the work
starts at the voided game, and not at the first.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from events.entries import Entry
from hosting.results import POSTING_VERSION, ResultPosted, result_in
from projections.figures import figure_writes
from projections.ratings import Rating
from projections.scoreboards import (
    BATCH,
    COUNTED,
    RATING_CHANGES,
    REMADE_POSTINGS,
    RESULTS,
    TALLIES,
    Documents,
    StoredChange,
    Tally,
    added,
    board_index,
    change_id,
    current_posting,
    history_index,
    is_erased,
    rating_changes,
    tally_id,
)
from stores.stores import Stores
from stores.writes import Write, highest_first, listed, public, put, removed

VOIDED = "voided"


def void_steps(
    stores: Stores, documents: Documents, void: Entry
) -> Iterator[tuple[int, list[Write]]]:
    """Positions and writes. All but the last step may be taken again, as after a crash."""
    table, unmoved = result_in(void).table, void.version - 1
    (counted_at,), (is_void,) = documents(COUNTED, [table], int), documents(VOIDED, [table], int)
    if is_void or not counted_at:
        yield void.version, []
        return
    log = (stored.entry for stored in stores.log.read(RESULTS, counted_at))
    first = next(log)
    (voided,) = _postings(stores, documents, [first])
    ratings = _ratings_before(documents, voided)

    later = islice(log, unmoved - counted_at if ratings else 0)
    while entries := list(islice(later, BATCH)):
        yield unmoved, list(_rated_again(stores, documents, entries, voided.game, ratings))

    others = iter(sorted(ratings.keys() - {placing.player for placing in voided.placings}))
    while players := list(islice(others, BATCH)):
        tallies = documents(TALLIES, [tally_id(voided.game, one) for one in players], Tally)
        changed = ((old, replace(old, rating=ratings[old.player])) for old in tallies)
        yield unmoved, [write for pair in changed for write in _moved(stores, voided.game, *pair)]

    uncounted = _uncounted(stores, documents, voided, counted_at, ratings)
    figures = figure_writes(documents, [(voided, -1)])
    yield void.version, [put(VOIDED, table, void.version), *uncounted, *figures]


def _postings(stores: Stores, documents: Documents, entries: Sequence[Entry]) -> list[ResultPosted]:
    """As they were counted. Only a read model of version 1 has not kept those that it remade."""
    posted = [one for one in map(result_in, entries) if isinstance(one, ResultPosted)]
    older = [one.table for one in posted if one.version < POSTING_VERSION]
    remade = dict(zip(older, documents(REMADE_POSTINGS, older, ResultPosted), strict=True))
    return [remade.get(one.table) or current_posting(stores, one) for one in posted]


def _ratings_before(documents: Documents, posting: ResultPosted) -> dict[str, Rating]:
    """Nothing if the game was not rated, or the read model is of version 1 and is being rebuilt."""
    players = [placing.player for placing in posting.placings]
    ids = [change_id(posting.table, player) for player in players]
    changes = zip(players, documents(RATING_CHANGES, ids, StoredChange), strict=True)
    return {player: change.before for player, change in changes if change and change.before}


def _rated_again(
    stores: Stores,
    documents: Documents,
    entries: Sequence[Entry],
    game: str,
    ratings: dict[str, Rating],
) -> Iterator[Write]:
    """`ratings` has each player whom the void has reached so far, and gains those it reaches."""
    tables = [result_in(entry).table for entry in entries]
    marks = zip(documents(COUNTED, tables, int), documents(VOIDED, tables, int), strict=True)
    counting = [
        entry
        for entry, (counted_at, is_void) in zip(entries, marks, strict=True)
        if counted_at == entry.version and not is_void
    ]
    games = [
        (entry, posting)
        for entry, posting in zip(counting, _postings(stores, documents, counting), strict=True)
        if posting.rated and posting.game == game
    ]
    ids = [change_id(posting.table, one.player) for _, posting in games for one in posting.placings]
    stored = dict(zip(ids, documents(RATING_CHANGES, ids, StoredChange), strict=True))
    for entry, posting in games:
        players = [placing.player for placing in posting.placings]
        if any(player in ratings for player in players):
            before = [ratings.get(p) or stored[change_id(posting.table, p)].before for p in players]
            changes = rating_changes(entry, posting, before)
            for player, (rating, change) in zip(players, changes, strict=True):
                ratings[player] = rating
                yield put(RATING_CHANGES, change_id(posting.table, player), change)


def _uncounted(
    stores: Stores,
    documents: Documents,
    posting: ResultPosted,
    counted_at: int,
    ratings: dict[str, Rating],
) -> Iterator[Write]:
    ids = [tally_id(posting.game, placing.player) for placing in posting.placings]
    for placing, old in zip(posting.placings, documents(TALLIES, ids, Tally), strict=True):
        new = added(old, posting, placing, ratings.get(placing.player, old.rating), times=-1)
        yield from _moved(stores, posting.game, old, new)
        id = change_id(posting.table, placing.player)
        history = history_index(posting.game, placing.player)
        yield removed(RATING_CHANGES, id)
        for index in history, public(history):
            yield listed(index, highest_first(counted_at), id, present=False)


def _moved(stores: Stores, game: str, old: Tally, new: Tally) -> Iterator[Write]:
    id = tally_id(game, new.player)
    yield listed(board_index(game), old.order, id, present=False)
    if new.games:
        yield put(TALLIES, id, new)
        yield listed(board_index(game), new.order, id, present=not is_erased(stores, new.player))
    else:
        yield removed(TALLIES, id)
