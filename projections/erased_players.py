"""Take erased players off the scoreboards. Their tallies stay, since others' ratings need them."""

from collections.abc import Iterable

from games.registry import registered_games
from projections.counting import catch_up
from projections.scoreboards import (
    RESULTS,
    TALLIES,
    Tally,
    board_index,
    is_erased,
    tally_id,
)
from stores.read_model import Generation
from stores.stores import Stores
from stores.writes import Projected, Write, listed


def project_erasure(stores: Stores, player: str) -> Projected | None:
    """None until the results posted so far are counted.

    Whoever is counting one of those may not know of the erasure, and would list the player again.
    Whoever counts a later one does know.
    """
    generation, ends = stores.read_model.live(), stores.log.ends(RESULTS)
    next(catch_up(stores, generation), None)
    if ends and generation.position(RESULTS) < ends[-1].entry.version:
        return None
    ids = [tally_id(game, player) for game in registered_games()]
    found = zip(ids, generation.documents(TALLIES, ids, Tally), strict=True)
    return Projected([_unlisted(id, tally) for id, tally in found if tally])


def erasures_in(stores: Stores, generation: Generation) -> Iterable[Write]:
    """For a rebuild, which may have counted a player's games just before they were erased."""
    for id, tally in generation.every(TALLIES, Tally):
        if is_erased(stores, tally.player):
            yield _unlisted(id, tally)


def _unlisted(id: str, tally: Tally) -> Write:
    return listed(board_index(id.rpartition(":")[0]), tally.order, id, present=False)
