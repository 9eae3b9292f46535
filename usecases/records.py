"""Put together and sign the record of a table, tournament or league, or a table's receipt."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, TypeVar, cast

import msgspec
from msgspec.structs import replace

from events.moments import Moment
from hosting.leagues.record import league_record
from hosting.records.format import Record, TableRecord, table_record
from hosting.signing.claims import receipt_claims, record_claims
from hosting.tables.state import Table
from hosting.tournaments.record import tournament_record
from hosting.tournaments.refusals import TournamentNotOver
from hosting.tournaments.state import Tournament, TournamentStatus
from languages import _
from stores.stores import Stores
from usecases.json_pieces import with_last_list
from usecases.leagues import with_counted

R = TypeVar("R", bound=Record)


def record_of(stores: Stores, table: Table) -> TableRecord:
    log = stores.log.read(stores.tables.stream(table.id))
    return signed(stores, table_record(table, (stored.entry for stored in log), stores.name_of))


def signed(stores: Stores, record: R) -> R:
    """The record with the service's signature. Records are signed as they are served."""
    kind, last = str(record.__struct_config__.tag), cast(Any, record).entries[-1]
    claims = record_claims(kind, record.id, record.seed, last.version, last.hash)
    return replace(record, signature=stores.keyring.signer().sign(claims))


def signed_receipt(stores: Stores, table: Moment[Table]) -> str:
    """A version that a failover could still lose is not signed for."""
    stores.log.confirm(stores.tables.stream(table.id), table.entry)
    return stores.keyring.signer().sign(receipt_claims(table))


def tournament_record_json(stores: Stores, id: str) -> Iterator[bytes]:
    """In pieces, so that only one game is in memory at a time. A refusal comes before the first."""
    return _tournament_json(stores, stores.tournaments.load(id))


def league_record_json(stores: Stores, id: str) -> Iterator[bytes]:
    moment, tournaments = with_counted(stores, id)
    log = islice(stores.log.read(stores.leagues.stream(id)), moment.version)
    record = signed(stores, league_record(moment, (one.entry for one in log), stores.name_of))
    return with_last_list(record, (_tournament_json(stores, one) for one in tournaments))


def _tournament_json(stores: Stores, moment: Moment[Tournament]) -> Iterator[bytes]:
    if moment.state.status is TournamentStatus.OPEN:
        raise TournamentNotOver(_("the record comes at the end; this one is open"))
    if moment.state.status is not TournamentStatus.FINISHED:
        raise TournamentNotOver(_("the record comes at the end; this one is playing"))
    for table in moment.state.dealt_tables()[:1]:
        stores.tables.load(table.id)  # Once the reply has begun, it cannot say that a game is gone.
    log = islice(stores.log.read(stores.tournaments.stream(moment.id)), moment.version)
    entries = (stored.entry for stored in log)
    record = signed(stores, tournament_record(moment, entries, stores.name_of))
    tables = (stores.tables.load(table.id).state for table in moment.state.dealt_tables())
    return with_last_list(record, ([msgspec.json.encode(record_of(stores, one))] for one in tables))
