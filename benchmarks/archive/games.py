"""Fill a store with whole four-seat games, cheaply: a few are played, and the rest are copies.

A copy has its own id, players and hashes, so it is a sound game, which `audit` accepts. Each game
is compressed alone, so copies take as much room as games that differ.
"""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from benchmarks.speed.stage import GAME, SEATS
from events.entries import NO_HASH, Entry, body_of, chain
from events.ids import derived_id, new_id
from events.keys import stream_key
from events.moments import Stored
from events.storage import entry_id, pack
from events.times import now
from hosting.results import RESULTS_ID, ResultPosted, posting_of
from hosting.tables.setup import SeatSetup
from maintenance.archive.backlog import DAY
from maintenance.catching_up import catch_up
from projections.table_lists import project
from stores.stores import Stores
from tests.hosting.records.scribe import ANA, Scribe

PLAYED = 40

_SEATED = (ANA, *(derived_id("seat", seat) for seat in range(1, SEATS)))
_ENTRY = msgspec.json.Decoder(Entry)


class _Game(Scribe):
    """Played at random, at a person's uneven pace, 40 days ago."""

    def do(self, command: Any, by: str | None = None, after: int = 0, **more: Any) -> Any:
        if self.moment is None:
            self.at = now() - 40 * DAY + self.luck.randrange(DAY)
        return super().do(command, by, self.luck.randrange(500, 9500), **more)


class Games:
    """Each copy is given to four of so many `players`, by lot."""

    def __init__(self, players: int) -> None:
        self._luck, self._players = Random(0), [new_id() for _ in range(players)]
        places = tuple(map(SeatSetup, _SEATED))
        self._played = [_Game(GAME, seed=seed, places=places).play() for seed in range(PLAYED)]
        self._bodies = [[body_of(one.entry) for one in game.log] for game in self._played]
        self.mean_entries = sum(map(len, self._bodies)) / PLAYED

    def store(self, stores: Stores, count: int) -> dict[str, int]:
        """Returns each game's stream, and when it ended. They are not yet listed as finished."""
        stores.read_model.live().mark_current()
        ended = dict(self._copy(stores, number % PLAYED) for number in range(count))
        while stores.feed.oldest():
            catch_up(stores)
        return ended

    def _copy(self, stores: Stores, number: int) -> tuple[str, int]:
        game, id = self._played[number], new_id()
        ids = (id, *self._luck.sample(self._players, SEATS))
        renamed = _renaming(zip((game.id, *_SEATED), ids, strict=True))
        stream, hash = f"table:{id}", NO_HASH
        batch = stores.redis.pipeline(transaction=False)
        for body in map(renamed, self._bodies[number]):
            entry = replace(_ENTRY.decode(body), hash=(hash := chain(game.secret, hash, body)))
            fields = pack(Stored(entry, game.secret if entry.opening else None))
            batch.execute_command("XADD", stream_key(stream), entry_id(entry.version), *fields)
        prefix = stores.read_model.live().prefix
        for command, key, *rest in project(game.table).writes:
            batch.execute_command(
                command, *(renamed(one.encode()) for one in (prefix + key, *rest))
            )
        batch.execute()
        posting = renamed(msgspec.json.encode(posting_of(game.table)))
        stores.results.execute(RESULTS_ID, msgspec.json.decode(posting, type=ResultPosted))
        return stream, game.at


def _renaming(pairs: Iterable[tuple[str, str]]) -> Callable[[bytes], bytes]:
    changes = [(old.encode(), new.encode()) for old, new in pairs]

    def renamed(text: bytes) -> bytes:
        for old, new in changes:
            text = text.replace(old, new)
        return text

    return renamed
