"""What one socket follows, and who writes the news to it.

News for a client that keeps up is written at once by the thread that brings it. Whatever could make
that thread wait, a full buffer or a read of the log, is left to a thread of the socket's own.
"""

import _thread
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from languages import _
from service.api.followers import CATCH_UP
from service.following.follower import Follower
from service.http.calls import Call
from service.http.problems import TooManyStreams
from service.sockets.messages import wrapped
from service.sockets.websocket import WebSocket, frame_of

MAX_FOLLOWS = 600
"""More than the tables that a player may be at."""

Target = tuple[str, Any]


@dataclass(slots=True, eq=False)
class _Follow:
    target: Target
    ref: Any
    follower: Follower
    release: Callable[[], None]
    is_held: bool = True
    """While set, its news waits for the answer to a request."""
    is_active: bool = True


class Follows:
    """`fail` gives the frame that tells the client why the follow with a `ref` has ended."""

    def __init__(
        self, call: Call, socket: WebSocket, fail: Callable[[Any, Exception], bytes]
    ) -> None:
        self._call, self._socket, self._fail = call, socket, fail
        self._follows: dict[Target, _Follow] = {}
        self._behind: dict[_Follow, None] = {}
        self._has_writer = False
        self._lock = threading.Lock()

    def start(self, target: Target, ref: Any, follower: Follower) -> None:
        """It is held until `answer`."""
        self.stop(target)
        if len(self._follows) >= MAX_FOLLOWS:
            raise TooManyStreams(
                _("a socket follows at most {most} things; unfollow one", most=MAX_FOLLOWS)
            )
        follow = _Follow(target, ref, follower, self._call.limits.hold_stream(self._call.who))
        self._follows[target] = follow
        self._call.services.hub.follow(follower, partial(self._wake, follow))

    def hold(self, target: Target) -> None:
        """Keep its news until `answer`, so that a move's `ok` and its update go out together."""
        if follow := self._follows.get(target):
            follow.is_held = True

    def answer(self, frame: bytes, held: Target | None) -> None:
        """Send a request's answer, and behind it the news of what was held."""
        follow = self._follows.get(held) if held else None
        with self._socket.turn:
            if follow:
                follow.is_held = False
                if (count := follow.follower.ready_in_memory) is None:
                    self._leave_to_writer(follow)
                else:
                    frame += self._take(follow, count)
            self._socket.send(frame)

    def stop(self, target: Target) -> None:
        if follow := self._follows.get(target):
            self._end(follow)

    def stop_all(self) -> None:
        for follow in list(self._follows.values()):
            self._end(follow)

    def _end(self, follow: _Follow) -> None:
        with self._lock:
            if not follow.is_active:
                return
            follow.is_active = False
            del self._follows[follow.target]
        self._call.services.hub.unfollow(follow.follower)
        follow.release()

    def _wake(self, follow: _Follow) -> None:
        if follow.is_held:
            return
        socket, count = self._socket, follow.follower.ready_in_memory
        if count is not None and not socket.unsent and socket.turn.acquire(False):
            try:
                if frames := self._take(follow, count):
                    socket.offer(frames)
            finally:
                socket.turn.release()
            if not socket.unsent:
                return
        self._leave_to_writer(follow)

    def _take(self, follow: _Follow, most: int) -> bytes:
        """The frames of its next messages. The caller holds the socket's turn."""
        frames, follower = b"", follow.follower
        try:
            while most and follow.is_active and (update := follower.next_update()):
                if not update.frame:
                    update.frame = frame_of(wrapped(follow.target, update.id, update.data))
                frames += update.frame
                most -= 1
        except Exception as error:
            self._end(follow)
            return frames + self._fail(follow.ref, error)
        if follower.is_finished:
            self._end(follow)
        return frames

    def _leave_to_writer(self, follow: _Follow) -> None:
        with self._lock:
            self._behind[follow] = None
            if not self._has_writer:
                self._has_writer = True
                _thread.start_new_thread(self._write, ())

    def _write(self) -> None:
        while follow := self._next_behind():
            for _message in range(CATCH_UP):
                with self._socket.turn:
                    frames = b"" if follow.is_held else self._take(follow, 1)
                    self._socket.send(frames)
                if not frames or self._socket.ending:
                    break
                time.sleep(0)  # A long catch-up must not hold up the process.
            else:
                self._leave_to_writer(follow)

    def _next_behind(self) -> _Follow | None:
        with self._lock:
            follow = None if self._socket.ending else next(iter(self._behind), None)
            if follow:
                del self._behind[follow]
            self._has_writer = follow is not None
            return follow
