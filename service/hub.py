"""What a process follows: an owner for each stream, and the clients that are connected."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from redis.exceptions import NoPermissionError

from events import keys
from events.connection import UNAVAILABLE
from events.moments import Moment
from events.subscriptions import Subscriptions
from service.following.follower import Follower
from service.following.owner import LogOwner, Owner, Waker
from stores.stores import HEARD_PLAYER_MAX_AGE, PLAYER_MAX_AGE, Stores

TICK_SECONDS = 2.0
LINGER_SECONDS = 5.0
"""An owner outlasts its last follower, who may be back at once with the next long poll."""

_PLAYER_CHANNELS = [keys.kind_channel("player", number) for number in range(keys.PARTITIONS)]

Wake = Callable[[], None]


class Hub:
    def __init__(self, stores: Stores) -> None:
        self.closed = threading.Event()
        self.listeners = 0
        self._stores = stores
        self._subscriptions = Subscriptions(stores.redis, self.closed)
        self._waker = Waker()
        self._owners: dict[str, tuple[Owner, str]] = {}
        """Each with its channel, by stream."""
        self._connected: dict[str | None, set[Wake]] = {}
        self._players_heard_since = time.monotonic()
        self._may_announce = True
        self._lock = threading.Lock()

    def open(self) -> None:
        stores = self._stores
        stores.tables.keep_checkpoints()
        for repository in stores.tables, stores.tournaments:
            repository.on_append = partial(self._appended, repository.stream)
        for channel in _PLAYER_CHANNELS:
            self._subscriptions.add(channel, self._hear_of_player)
        threading.Thread(target=self._keep_tending, name="hub", daemon=True).start()

    def close(self) -> None:
        """End every stream, wait and socket, so that the process can stop."""
        self.closed.set()
        self._wake(*self._connected)

    @contextmanager
    def connected(self, player: str | None, wake: Wake) -> Iterator[None]:
        """Count a client, and wake it when its player changes or the hub closes."""
        with self._lock:
            self._connected.setdefault(player, set()).add(wake)
            self.listeners += 1
        try:
            yield
        finally:
            with self._lock:
                self._connected[player].remove(wake)
                if not self._connected[player]:
                    del self._connected[player]
                self.listeners -= 1

    def follow(self, follower: Follower, wake: Wake) -> None:
        start, follower.start, follower.wake = follower.start, None, wake
        with self._lock:
            if is_new := follower.stream not in self._owners:
                self._owners[follower.stream] = (
                    (LogOwner(self._waker, *start), self._stores.log.channel(follower.stream))
                    if start
                    else (Owner(self._waker), follower.stream)
                )
            owner, channel = self._owners[follower.stream]
            follower.owner, owner.followers[follower] = owner, None
        if is_new:
            self._subscriptions.add(channel, owner.hear)
        elif start and follower.owner.add(start[1]):
            owner.wake_followers()

    def unfollow(self, follower: Follower) -> None:
        follower.owner.followers.pop(follower, None)
        follower.owner.left_at = time.monotonic()

    @contextmanager
    def following(self, follower: Follower, player: str | None, wake: Wake) -> Iterator[None]:
        """For a client that is connected to follow one stream."""
        self.follow(follower, wake)
        try:
            with self.connected(player, wake):
                yield
        finally:
            self.unfollow(follower)

    def _appended(self, stream_of: Callable[[str], str], moment: Moment[Any]) -> None:
        owner, _ = self._owners.get(stream_of(moment.id), (None, ""))
        if isinstance(owner, LogOwner) and owner.add(moment):
            owner.wake_followers()

    def _hear_of_player(self, message: bytes | None) -> None:
        if message is None:
            self._players_heard_since = time.monotonic()
            self._stores.player_max_age = PLAYER_MAX_AGE
        else:
            player = message.decode(errors="replace").partition(":")[2]
            self._stores.players.doubt(player)
            self._wake(player)

    def _wake(self, *players: str | None) -> None:
        for player in players:
            for wake in tuple(self._connected.get(player, ())):
                wake()

    def _keep_tending(self) -> None:
        while not self.closed.wait(TICK_SECONDS):
            self._try_announcing()
            self._age_players()
            for stream, (owner, channel) in list(self._owners.items()):
                self._tend(stream, owner, channel)

    def _try_announcing(self) -> None:
        """A Redis user who may hear but not announce would make every stream seem idle."""
        with suppress(*UNAVAILABLE):
            try:
                self._stores.redis.spublish(keys.kind_channel("probe", 0), "")
                self._may_announce = True
            except NoPermissionError:
                self._may_announce = False

    def _is_heard(self, channel: str) -> bool:
        return self._may_announce and self._subscriptions.is_heard(channel)

    def _age_players(self) -> None:
        """What was read of a player holds for as long as every change since has been heard."""
        if not all(map(self._is_heard, _PLAYER_CHANNELS)):
            self._players_heard_since = time.monotonic()
        heard_for = time.monotonic() - self._players_heard_since
        self._stores.player_max_age = min(max(heard_for, PLAYER_MAX_AGE), HEARD_PLAYER_MAX_AGE)

    def _tend(self, stream: str, owner: Owner, channel: str) -> None:
        with self._lock:
            is_unused = not owner.followers and time.monotonic() - owner.left_at > LINGER_SECONDS
            if is_unused:
                del self._owners[stream]
        if is_unused:
            self._subscriptions.remove(channel, owner.hear)
        elif owner.is_in_doubt or not self._is_heard(channel):
            owner.hear(None)
        owner.tidy()
