"""A void leaves the read model just as if the game had never been posted."""

from itertools import count, islice
from random import Random

import pytest

from hosting.results import (
    POSTING_VERSION,
    RESULTS_ID,
    Placing,
    ResultPosted,
    ResultVoided,
    result_in,
)
from maintenance.audit.ledger import Ledger
from maintenance.audit.lists import ListAudit
from projections import scoreboards, voids
from projections.counting import Counting, catch_up
from projections.scoreboards import COUNTED, RESULTS
from stores.stores import Stores


@pytest.fixture
def stores(redis, monkeypatch):
    monkeypatch.setattr(voids, "BATCH", 3)
    return Stores(redis)


def post_at_random(stores, rng):
    """Returns the tables that it voided. Some games are posted twice, and some voided twice."""
    posted, voided = [], set()
    for number in range(40):
        players = rng.sample("abcdefghijkl", rng.randint(2, 4))
        placings = tuple(
            Placing(one, rng.randrange(30), rng.randint(1, 3), rng.random() < 0.1)
            for one in players
        )
        game, rated, private = rng.choice(["tapas", "bambam"]), rng.random() < 0.8, number % 2 == 0
        posted.append(
            ResultPosted(f"t{number}", game, rated, placings, private, version=POSTING_VERSION)
        )
        stores.results.execute(RESULTS_ID, posted[-1])
        if rng.random() < 0.2:
            stores.results.execute(RESULTS_ID, rng.choice(posted))
        if rng.random() < 0.25:
            voided.add(table := rng.choice(posted).table)
            stores.results.execute(RESULTS_ID, ResultVoided(table))
    return voided


def differences_from_never_posting(stores, voided):
    entries = [stored.entry for stored in stores.log.read(RESULTS)]
    posted = [entry for entry in entries if isinstance(result_in(entry), ResultPosted)]
    kept = [entry for entry in posted if result_in(entry).table not in voided]
    ledger = Ledger()
    ledger.write(scoreboards.writes_for(ledger.documents, kept, stores))
    rows = ListAudit(stores, ledger)._live_rows()
    return [row for row in ledger.differences(rows) if row[0] not in (COUNTED, voids.VOIDED)]


@pytest.mark.parametrize("seed", range(5))
def test_voids_among_many_games(stores, seed):
    voided = post_at_random(stores, Random(seed))
    list(catch_up(stores, stores.read_model.live()))
    assert differences_from_never_posting(stores, voided) == []
    assert differences_from_never_posting(stores, set()) != []


def test_a_void_may_be_cut_short_at_any_step(stores):
    rng, generation = Random(9), stores.read_model.live()
    voided = post_at_random(stores, rng)
    while list(islice(catch_up(stores, generation), rng.randint(1, 25))):
        pass
    assert differences_from_never_posting(stores, voided) == []


@pytest.mark.parametrize("reads", range(1, 13))
def test_one_who_is_overtaken_in_a_void_leaves_the_rest_to_the_other(stores, reads):
    """A projector that takes in an erasure also counts, beside the one that holds the results."""
    placings = Placing("a", 9, 1, False), Placing("b", 5, 2, False)
    posting = ResultPosted("t", "tapas", True, placings, False, version=POSTING_VERSION)
    stores.results.execute(RESULTS_ID, posting)
    overtaken, turns = stores.read_model.live(), count(1)
    list(catch_up(stores, overtaken))
    stores.results.execute(RESULTS_ID, ResultVoided("t"))

    def documents(*asked):
        if next(turns) == reads:
            list(catch_up(stores, stores.read_model.live()))
        return stores.read_model.live().documents(*asked)

    overtaken.documents = documents
    list(catch_up(stores, overtaken))
    assert differences_from_never_posting(stores, {"t"}) == []


def test_a_projector_spreads_a_void_over_its_rounds(stores):
    voided, counting = post_at_random(stores, Random(3)), Counting(seconds=0)
    last, positions = stores.results.load(RESULTS_ID).version, [0]
    while positions[-1] < last:
        positions.append(counting.step(stores, ""))
    assert len(set(positions)) < len(positions)
    assert differences_from_never_posting(stores, voided) == []
