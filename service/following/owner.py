"""The one owner of a followed stream in a process. It knows no transport and no viewer."""

import _thread
import threading
import time
from collections import deque
from typing import Generic, TypeVar

from events.connection import UNAVAILABLE
from events.moments import Moment
from events.repository import Repository
from service.following.follower import Follower

S = TypeVar("S")

RECENT = 8
PATIENCE_SECONDS = 8.0
"""For how long followers wait for a Redis that is away. Another process may still reach it."""


class Owner:
    """It wakes its followers at any news. This is all that a player's notices need."""

    def __init__(self, waker: "Waker") -> None:
        self._waker = waker
        self.followers: dict[Follower, None] = {}
        self.left_at = time.monotonic()
        self.is_in_doubt = False

    def hear(self, message: bytes | None) -> None:
        self._waker.wake_soon(self)

    def wake_followers(self) -> None:
        for follower in tuple(self.followers):
            follower.wake()

    def tidy(self) -> None:
        """Called every few seconds."""


class Waker:
    """Wakes followers for the thread that hears, since waking may wait for Redis.

    News that comes together shares a thread. Later news gets another, in case that one is stuck.
    """

    def __init__(self) -> None:
        self._owners: deque[Owner] = deque()
        self._is_starting = False

    def wake_soon(self, owner: Owner) -> None:
        self._owners.append(owner)
        if not self._is_starting:
            self._is_starting = True
            _thread.start_new_thread(self._wake_all, ())

    def _wake_all(self) -> None:
        self._is_starting = False
        while True:
            try:
                owner = self._owners.popleft()
            except IndexError:
                return
            owner.wake_followers()


class LogOwner(Owner, Generic[S]):
    """It keeps a stream's newest moments, so that no follower who keeps up reads from Redis."""

    def __init__(self, waker: Waker, repository: Repository[S], newest: Moment[S]) -> None:
        super().__init__(waker)
        self.recent: tuple[Moment[S], ...] = (newest,)
        """Versions in a row, up to the newest."""
        self._repository = repository
        self._failing_since: float | None = None
        self._lock = threading.Lock()

    def hear(self, message: bytes | None) -> None:
        """Take the stream's announcement of an entry, or with None, look for what was missed."""
        recent, hash = self.recent, message and message[:32].hex()
        if hash in [one.entry.hash for one in recent]:
            return
        moment = self._repository.announced(recent[-1], message) if message else None
        if moment is None:
            _thread.start_new_thread(self._read, ())
        elif self.add(moment):
            super().hear(message)

    def add(self, moment: Moment[S]) -> bool:
        """Take a moment that is, or just was, the newest. Returns whether it is news."""
        with self._lock:
            recent = self.recent
            if moment.follows == recent[-1].entry.hash:
                self.recent = (*recent[1 - RECENT :], moment)
            elif moment.version > recent[-1].version:
                self.recent = (moment,)
            elif all(one.entry.hash != moment.entry.hash for one in recent[::-1]):
                self.hear(None)  # It is late, or the log has lost entries. Only Redis can say.
            return self.recent is not recent

    def tidy(self) -> None:
        with self._lock:
            self.recent = self.recent[-1:]

    def _read(self) -> None:
        self.is_in_doubt, newest = False, self.recent[-1]
        try:
            later = self._repository.since(newest)
            if later is None:
                self._go_back(newest, self._repository.load(newest.id))
        except Exception as error:
            self._fail(error)
            return
        self._failing_since = None
        if [moment for moment in (later or ())[-RECENT:] if self.add(moment)] or later is None:
            self.wake_followers()

    def _go_back(self, lost: Moment[S], newest: Moment[S]) -> None:
        with self._lock:
            if self.recent[-1] is lost:
                self.recent = (newest,)

    def _fail(self, error: Exception) -> None:
        self.is_in_doubt, at = True, time.monotonic()
        self._failing_since = self._failing_since or at
        if not isinstance(error, UNAVAILABLE) or at - self._failing_since > PATIENCE_SECONDS:
            for follower in tuple(self.followers):
                follower.failure = error
            self.wake_followers()
