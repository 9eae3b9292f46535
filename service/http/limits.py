"""How much one caller may ask: rates that are counted in Redis, and streams held open."""

import threading
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil

from flask import request
from redis import Redis

from events.connection import UNAVAILABLE
from events.keys import PREFIX
from events.times import SECOND, now
from languages import N_, _, number
from service.http.problems import RateLimited, TooManyStreams
from service.settings import Settings

MAX_STREAMS = 1000
"""Streams, long polls, sockets and their follows, for one caller in one API process."""
ENTERED_PER_SIGN_UP = 10
"""A host may make this many times as many players by rosters as may sign up."""
CHANGES_PER_HOUR = 300
LARGE_ROSTERS_PER_HOUR = 200
INVITATIONS_SENT_PER_HOUR = 300
INVITATIONS_FROM_ONE_PER_HOUR = 20
INVITATIONS_FROM_STRANGERS_PER_HOUR = 60
REVIEWS_PER_HOUR = 60
EXPORTS_PER_HOUR = 10
SIGN_INS_PER_HOUR = 2000

_BATCHES = 200
_REST = 5 * SECOND


class Rate:
    """So many in each window of the clock, over all processes.

    A process takes a caller's allowance from Redis in batches, so most requests cost no round
    trip. A batch that is left unused only makes the limit come a little early. `what` is a
    marked constant, and part of the key.
    """

    def __init__(self, redis: Redis, most: int, seconds: int, what: str) -> None:
        self._redis, self._most, self._seconds, self._what = redis, most, seconds, what
        self._batch = ceil(most / _BATCHES)
        self._window = 0
        self._left: dict[str, int] = {}
        self._away_until = 0

    def spend(self, who: str, count: int = 1) -> None:
        at = now()
        window, gone = divmod(at, self._seconds * SECOND)
        if window != self._window:
            self._window, self._left = window, {}
        left = self._left
        if (short := count - left.get(who, 0)) > 0:
            granted = self._take(who, short, at)
            left[who] = left.get(who, 0) + granted
            if granted < short:
                wait = self._seconds - gone // SECOND
                raise RateLimited(self._detail(wait), wait)
        left[who] = left.get(who, 0) - count

    def _detail(self, wait: int) -> str:
        # Translators: {what} is a plural noun, such as "requests".
        text = N_("the limit is {most} {what} in {seconds} s; try again in {wait} s")
        most, seconds = number(self._most), number(self._seconds)
        return _(text, most=most, what=_(self._what), seconds=seconds, wait=wait)

    def _take(self, who: str, least: int, at: int) -> int:
        """While Redis is away, play goes on uncounted, and only an odd request waits for it."""
        if not 0 < self._away_until - at <= _REST:
            key = f"{PREFIX}:rate:{self._what}:{self._window}:{who}"
            batch = max(least, self._batch)
            with suppress(*UNAVAILABLE):
                commands = self._redis.pipeline(transaction=False)
                commands.incrby(key, batch)
                commands.expire(key, self._seconds)
                taken = commands.execute()[0]
                return max(0, min(batch, self._most - int(taken) + batch))
            self._away_until = now() + _REST
        return least


class Limits:
    """`who` is a player's id, or for a caller with no valid token, their `client_address`."""

    def __init__(self, settings: Settings, redis: Redis) -> None:
        self._on = settings.rate_limits
        self._requests = Rate(redis, settings.requests_per_minute, 60, N_("requests"))
        self._sign_ups = Rate(redis, settings.sign_ups_per_hour, 3600, N_("sign-ups"))
        entered = ENTERED_PER_SIGN_UP * settings.sign_ups_per_hour
        self._entered = Rate(redis, entered, 3600, N_("new entrants"))
        self._rosters = Rate(redis, LARGE_ROSTERS_PER_HOUR, 3600, N_("workbooks and large rosters"))
        self._changes = Rate(redis, CHANGES_PER_HOUR, 3600, N_("changes"))
        self._sent = Rate(redis, INVITATIONS_SENT_PER_HOUR, 3600, N_("invitations"))
        self._from_one = Rate(
            redis, INVITATIONS_FROM_ONE_PER_HOUR, 3600, N_("invitations to a player")
        )
        self._from_strangers = Rate(
            redis,
            INVITATIONS_FROM_STRANGERS_PER_HOUR,
            3600,
            N_("strangers' invitations to a player"),
        )
        self._reviews = Rate(redis, REVIEWS_PER_HOUR, 3600, N_("reviews"))
        self._exports = Rate(redis, EXPORTS_PER_HOUR, 3600, N_("exports"))
        self._sign_ins = Rate(redis, SIGN_INS_PER_HOUR, 3600, N_("sign-ins"))
        self._streams: Counter[str] = Counter()
        self._lock = threading.Lock()

    def count_request(self, who: str) -> None:
        if self._on:
            self._requests.spend(who)

    def count_sign_up(self) -> None:
        if self._on:
            self._sign_ups.spend(client_address())

    def count_sign_in(self) -> None:
        """By address, so that wrong codes cannot lock their player out."""
        if self._on:
            self._sign_ins.spend(client_address())

    def count_entered(self, players: int) -> None:
        """Players that a host makes, as a roster's rows or as house bots."""
        if self._on:
            self._entered.spend(client_address(), players)

    def count_large_roster(self, player: str) -> None:
        """Reading one may take a second, even if it enters nobody."""
        if self._on:
            self._rosters.spend(player)

    def count_change(self, player: str) -> None:
        """What a player could repeat without end, each time making one stream longer to read."""
        if self._on:
            self._changes.spend(player)

    def count_invitation(self, sender: str, guest: str, *, is_stranger: bool) -> None:
        """The sender's own rates come first, so a refused try costs other senders nothing."""
        if self._on:
            self._sent.spend(sender)
            self._from_one.spend(f"{sender}:{guest}")
            if is_stranger:
                self._from_strangers.spend(guest)

    def count_review(self, who: str) -> None:
        if self._on:
            self._reviews.spend(who)

    def count_export(self, player: str) -> None:
        if self._on:
            self._exports.spend(player)

    def hold_stream(self, who: str) -> Callable[[], None]:
        """Returns the function that gives the place back."""
        with self._lock:
            if self._on and self._streams[who] >= MAX_STREAMS:
                raise TooManyStreams(
                    _(
                        "a caller has at most {most} streams and follows open; close one",
                        most=number(MAX_STREAMS),
                    )
                )
            self._streams[who] += 1

        def release() -> None:
            with self._lock:
                self._streams[who] -= 1
                if not self._streams[who]:
                    del self._streams[who]

        return release


def client_address() -> str:
    return address_of(request.remote_addr or "")


@lru_cache(maxsize=4096)
def address_of(remote: str) -> str:
    """One name for all that one household can send from: any port, and a whole IPv6 /64."""
    if remote.startswith("[") or remote.count(":") == 1:
        remote = remote.rpartition(":")[0].strip("[]")
    try:
        address = ip_address(remote)
    except ValueError:
        return "address unknown"  # untranslated: a key.
    if isinstance(address, IPv6Address):
        # untranslated: a key.
        return f"address {address.ipv4_mapped or IPv6Network((int(address), 64), strict=False)}"
    return f"address {address}"  # untranslated: a key.
