"""The next round of a tournament, paired once for each version, with hosts taking turns."""

import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from cachetools import LRUCache

from events.moments import Moment
from hosting.tournaments.decider import QUICKLY_PAIRED
from hosting.tournaments.events import RoundPaired
from hosting.tournaments.progress import ready_round
from hosting.tournaments.state import Tournament
from service.pairing_process import paired_apart

WAIT_SECONDS = 15
"""For each of the two turns that a preview needs."""
PAIRING_SECONDS = 30


class PreviewsBusy(Exception):
    """The preview's turn did not come, or its pairing did not end, in time."""


class Previews:
    """One small field and one large are paired at a time, and a host has one place in the line."""

    def __init__(self) -> None:
        self._known: LRUCache[str, RoundPaired] = LRUCache(16)
        self._turns: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self._lock = threading.Lock()

    def of(self, moment: Moment[Tournament]) -> RoundPaired:
        """Raises `PreviewsBusy`, or the refusal that says why no round comes next."""
        tournament = moment.state
        with self._turn(f"host {tournament.host}"):  # untranslated: a key.
            with self._lock:
                if known := self._known.get(moment.entry.hash):
                    return known
            coming = ready_round(tournament)
            with self._turn("large" if len(coming.field) > QUICKLY_PAIRED else "small"):
                try:
                    round = paired_apart(tournament, coming, PAIRING_SECONDS)
                except subprocess.TimeoutExpired as error:
                    raise PreviewsBusy from error
            with self._lock:
                self._known[moment.entry.hash] = round
        return round

    @contextmanager
    def _turn(self, line: str) -> Iterator[None]:
        with self._lock:
            turn = self._turns.setdefault(line, threading.Semaphore())
        if not turn.acquire(timeout=WAIT_SECONDS):
            raise PreviewsBusy
        try:
            yield
        finally:
            turn.release()
