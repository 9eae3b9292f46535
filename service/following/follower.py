"""One client's place in one stream. Event streams, long polls and sockets all carry these."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from events.moments import Moment
from events.repository import Repository
from languages import current_language


class Update:
    """One message, which every follower who sees the same is given."""

    __slots__ = ("data", "frame", "id")

    def __init__(self, id: str, data: bytes) -> None:
        self.id = id
        """What a client resumes after."""
        self.data = data
        self.frame = b""
        """The socket keeps its own form of the message here."""


class Follower:
    """It is woken when there may be news, and takes that at its own pace, so nothing piles up."""

    owner: Any
    wake: Callable[[], None]
    """`Hub.follow` sets both. Waking must not wait for the client, or raise."""
    failure: Exception | None = None
    """Why the owner can no longer keep up with the stream."""
    is_finished = False
    """Whether it has taken the last message that there will be."""

    def __init__(
        self,
        stream: str,
        start: tuple[Repository[Any], Moment[Any]] | None,
        require_caller: Callable[[], None],
    ) -> None:
        """`start` is the stream's repository and its newest moment, unless it is an inbox."""
        self.stream, self.start, self._require_caller = stream, start, require_caller
        self._language = current_language()

    @property
    def ready_in_memory(self) -> int | None:
        """How many updates to take, if they are so cheap that other followers can wait for them."""
        return None

    def next_update(self) -> Update | None:
        """The next message, if there is one yet. Raises a `Refusal` if it may not be seen."""
        if current_language() is not self._language:  # Any thread may be the one that asks.
            return self._language.run(self.next_update)
        if self.failure:
            raise self.failure
        update = self._take()
        self._require_caller()
        return update

    def _take(self) -> Update | None:
        return None


class Alarm:
    """What a thread sleeps on until its follower is woken. It is lighter than an `Event`."""

    def __init__(self) -> None:
        self._unrung = threading.Lock()
        self._unrung.acquire()

    def ring(self) -> None:
        if self._unrung.locked():
            with suppress(RuntimeError):  # Another thread has just rung.
                self._unrung.release()

    def wait(self, seconds: float) -> bool:
        """Whether it has rung since the last wait."""
        return self._unrung.acquire(timeout=seconds)
