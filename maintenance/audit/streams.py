"""Check every log in a live store, and that all else in it follows from the logs."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import chain
from typing import Any

from events import keys
from events.cold import DamagedPack
from events.decider import Lane, plain
from events.entries import DamagedStream, canonical
from events.moments import Moment, RulesMissing, replay
from hosting.leagues import decider as leagues
from hosting.records.faults import Unreadable, Unsound
from hosting.records.logs import CommandReader, decided_again
from hosting.records.tables import vetted_command
from hosting.results import POSTING_VERSION, ResultVoided, posting_of
from hosting.tables.state import Status, Table
from hosting.tournaments import record as tournaments
from hosting.tournaments.progress import outcome_of
from hosting.tournaments.state import Tournament
from maintenance.archive.read_ahead import read_ahead
from maintenance.audit.ledger import Ledger
from maintenance.audit.lists import ListAudit
from maintenance.backup.staging import Staging
from maintenance.chains import unbroken
from projections.projector import PROJECTIONS
from projections.scoreboards import RESULTS
from stores.stores import Stores

COMMAND_READERS: dict[str, CommandReader] = {
    "table": vetted_command,
    "tournament": tournaments.vetted_command,
    "league": leagues.command_of,
}
"""The kinds whose every action is decided again. The others are replayed."""

_SEEN, _SCORED, _POSTED = "seen", "scored", "posted"
_VOID = ResultVoided.__struct_config__.tag


class Audit:
    """An audit only reads. Its counts are complete once `faults` has been iterated to the end."""

    def __init__(self, stores: Stores, progress: Callable[[], None] = lambda: None) -> None:
        self._stores = stores
        self._progress = progress
        self._ledger = Ledger()
        self._lists = ListAudit(stores, self._ledger)
        self.streams: Counter[str] = Counter()
        self.waiting = self._lists.waiting

    def faults(self) -> Iterator[str]:
        with closing(self._ledger):
            if Staging(self._stores.redis).unfinished():
                yield "a restore was stopped before its end; run it again"
            for stream in read_ahead(self._stores, self._stores.log.streams()):
                if not self._ledger.noted(_SEEN, stream):
                    self._ledger.note(_SEEN, stream, _SEEN)
                    yield from self._stream_faults(stream)
                    self._progress()
            with suppress(DamagedStream):
                yield from self._result_faults()
            yield from self._lists.faults()

    def _stream_faults(self, stream: str) -> Iterator[str]:
        kind = stream.partition(":")[0]
        self.streams[kind] += 1
        try:
            moment = self._checked(stream)
        except (DamagedStream, Unsound) as fault:
            yield str(fault)
            return
        except Unreadable as fault:
            yield f"{stream}: {fault}"
            return
        if kind in PROJECTIONS:
            self._lists.expect(kind, moment)
        if self._stores.by_kind[kind].decider.due(moment.state) and self._is_forgotten(
            stream, moment
        ):
            yield f"{stream} needs a worker and is not on the agenda; `sobremesa rebuild` mends it"
        match moment.state:
            case Table(status=Status.FINISHED) as table if postings := _postings(table):
                self._ledger.note(_SCORED, table.id, "\n".join(postings))
            case Tournament() as tournament:
                yield from self._outcome_faults(tournament)

    def _checked(self, stream: str) -> Moment[Any]:
        kind, _, id = stream.partition(":")
        entries = unbroken(stream, self._stores.log.read(stream))
        first = next(entries, None)
        if kind not in self._stores.by_kind or first is None or first.secret is None:
            raise DamagedStream(f"{stream} is empty, or of a kind that this release does not know")
        decider, whole = self._stores.by_kind[kind].decider, chain([first], entries)
        if kind in COMMAND_READERS:
            data = (plain(stored.entry) for stored in whole)
            moments = decided_again(decider, COMMAND_READERS[kind], id, first.secret, data)
        else:
            moments = replay(decider, id, whole)
        return deque(moments, maxlen=1).pop()

    def _is_forgotten(self, stream: str, moment: Moment[Any]) -> bool:
        due_keys = (keys.due_key(keys.partition_of(stream), lane) for lane in Lane)
        if any(self._stores.redis.zscore(key, stream) is not None for key in due_keys):
            return False
        return self._stores.log.ends(stream)[-1].entry.version == moment.version

    def _outcome_faults(self, tournament: Tournament) -> Iterator[str]:
        for table in tournament.dealt_tables():
            with suppress(DamagedStream):
                moment = table.outcome and self._stores.tables.read_whole(table.id)
                if table.outcome and not (moment and outcome_of(moment) == table.outcome):
                    yield f"tournament:{tournament.id}: table {table.id} did not end as it says"

    def _result_faults(self) -> Iterator[str]:
        """Read after the tables, since a game's result is posted before it is scored."""
        for stored in self._stores.log.read(RESULTS):
            for posting in stored.entry.events:
                id = str(posting.get("table"))
                if posting.get("type") == _VOID and self._ledger.noted(_POSTED, id):
                    continue
                self._ledger.note(_POSTED, id, _POSTED)
                text, noted = canonical(posting).decode(), self._ledger.noted(_SCORED, id) or ""
                with suppress(RulesMissing, DamagedPack):  # The table's own check reports these.
                    if text not in noted.split("\n") and text not in self._postings_now(id):
                        version = stored.entry.version
                        yield f"{RESULTS}: version {version} is not table {id}'s result"
        for id in self._ledger.notes(_SCORED):
            if not self._ledger.noted(_POSTED, id):
                yield f"table:{id} is finished, and its result was never posted"

    def _postings_now(self, id: str) -> list[str]:
        try:
            moment = self._stores.tables.read_whole(id)
        except (RulesMissing, DamagedPack):
            raise
        except DamagedStream:
            return []
        return _postings(moment.state) if moment else []


def _postings(table: Table) -> list[str]:
    """What this release or an earlier one may have posted for the table."""
    postings = (posting_of(table, version) for version in range(1, POSTING_VERSION + 1))
    return [canonical(posting).decode() for posting in postings if posting]
