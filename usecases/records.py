"""Put together the record of a table or a tournament."""

from collections.abc import Iterator
from itertools import islice

import msgspec

from hosting.records.format import TableRecord, table_record
from hosting.tables.state import Table
from hosting.tournaments.record import tournament_record
from hosting.tournaments.refusals import TournamentNotOver
from hosting.tournaments.state import TournamentStatus
from stores.stores import Stores


def record_of(stores: Stores, table: Table) -> TableRecord:
    log = stores.log.read(stores.tables.stream(table.id))
    return table_record(table, (stored.entry for stored in log), stores.name_of)


def tournament_record_json(stores: Stores, id: str) -> Iterator[bytes]:
    """In pieces, so that only one game is in memory at a time. A refusal comes before the first."""
    moment = stores.tournaments.load(id)
    if moment.state.status is not TournamentStatus.FINISHED:
        raise TournamentNotOver(f"the record comes at the end; this one is {moment.state.status}")
    for table in islice(moment.state.tables(), 1):
        stores.tables.load(table.id)  # Once the reply has begun, it cannot say that a game is gone.
    log = islice(stores.log.read(stores.tournaments.stream(id)), moment.version)
    record = tournament_record(moment, (stored.entry for stored in log), stores.name_of)

    def pieces() -> Iterator[bytes]:
        # `tables` is the last field, so the games can follow one at a time.
        yield msgspec.json.encode(record).removesuffix(b"]}")
        for index, table in enumerate(moment.state.tables()):
            game = record_of(stores, stores.tables.load(table.id).state)
            yield b"," * bool(index) + msgspec.json.encode(game)
        yield b"]}"

    return pieces()
