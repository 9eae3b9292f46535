"""What a webhook adds to a move, what a delivery costs, and what a void does, in processor time.

Run: python -m benchmarks.operating
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

import click

from events.connection import connect
from events.ids import derived_id, new_id
from events.times import SECOND, now
from hosting.results import POSTING_VERSION, RESULTS_ID, Placing, ResultPosted, ResultVoided
from hosting.tables.setup import SeatSetup
from hosting.webhooks.commands import CreateWebhook, Enqueue
from hosting.webhooks.register import REGISTER_ID, SetListed
from hosting.webhooks.signing import new_secret
from hosting.webhooks.state import MAX_WAITING, Delivery
from projections.counting import catch_up
from projections.projector import Memory, project_round
from stores.leases import Leases
from stores.stores import Stores
from tests.hosting.records import scribe
from tests.hosting.records.scribe import ANA, BO, Scribe
from tests.rig.receiver import Receiver
from tests.rig.redis_server import RedisServer
from workers.webhook_sender import Sender

TABLES, MOVES, PLAYERS, DELIVERIES = 20, 30, 200, 300


@contextmanager
def empty_store() -> Iterator[Stores]:
    with RedisServer() as server:
        yield Stores(connect(server.url))


def add_webhook(stores: Stores, url: str) -> str:
    stores.webhooks.run(id := new_id(), CreateWebhook(url, None, new_secret()))
    stores.webhooks.register.execute(REGISTER_ID, SetListed(id, True))
    return id


def enqueue(stores: Stores, id: str, count: int) -> None:
    data = {"table": new_id(), "game": "tapas", "version": 1, "tournament": None, "player": ANA}
    deliveries = tuple(Delivery(new_id(), "game_over", 0, data) for _ in range(count))
    stores.webhooks.run(id, Enqueue(deliveries))


def projecting(url: str | None, waiting: int = 0) -> float:
    """A projector's seconds for a move, if each round finds one new move at every table."""
    terms = {"places": (SeatSetup(ANA), SeatSetup(BO)), "seconds_per_prompt": 86400}
    scribe.START = now() + 60 * SECOND  # A webhook gets nothing from before it was made.
    games = [Scribe("tapas", seed=seed, **terms).play(MOVES) for seed in range(TABLES)]
    with empty_store() as stores:
        if url:
            enqueue(stores, webhook := add_webhook(stores, url), waiting)
        leases, memory, used = Leases(stores.redis), Memory(), 0.0
        leases.renew()
        for version in range(MOVES):
            for game in (game for game in games if version < len(game.log)):
                before = game.log[version - 1].entry if version else None
                assert stores.log.append(f"table:{game.id}", game.log[version], before, None)
            began = time.process_time()
            project_round(stores, leases.partitions, leases.owner, memory)
            used += time.process_time() - began
        assert not url or len(stores.webhooks.streams.load(webhook).state.waiting) > TABLES
    return used / sum(len(game.log[:MOVES]) for game in games)


def delivering(receiver: Receiver) -> float:
    """A worker's seconds for a delivery, each on a new connection."""
    with empty_store() as stores:
        enqueue(stores, id := add_webhook(stores, receiver.url), DELIVERIES)
        began = time.thread_time()
        Sender(stores, id).run()
        used = time.thread_time() - began
        assert stores.webhooks.streams.load(id).state.delivered == DELIVERIES
    return used / DELIVERIES


def voiding(games: int) -> tuple[float, float]:
    """The seconds to count so many two-seat games, and then to void the first."""
    rng, times = Random(0), []
    with empty_store() as stores:
        for number in range(games):
            pair = (derived_id("player", one) for one in rng.sample(range(PLAYERS), 2))
            placings = tuple(Placing(player, 10, rank) for rank, player in enumerate(pair, 1))
            posting = ResultPosted(str(number), "tapas", True, placings, version=POSTING_VERSION)
            stores.results.execute(RESULTS_ID, posting)
        for _ in range(2):
            began = time.process_time()
            assert list(catch_up(stores, stores.read_model.live()))
            times.append(time.process_time() - began)
            stores.results.execute(RESULTS_ID, ResultVoided("0"))
    return times[0], times[1]


@click.command()
@click.option("--games", default=2000)
def main(games: int) -> None:
    with Receiver() as receiver:
        url = receiver.url
        for what, terms in {"no": (None, 0), "a": (url, 0), "a full": (url, MAX_WAITING)}.items():
            click.echo(f"A move, projected with {what} webhook: {projecting(*terms) * 1e3:.2f} ms")
        click.echo(f"A delivery: {delivering(receiver) * 1e3:.2f} ms")
    counting, void = voiding(games)
    click.echo(f"Counting {games:,} games: {counting:.1f} s. Voiding the first: {void:.1f} s")


if __name__ == "__main__":
    main()
