"""A stream as it stood after one entry, and the pure steps from each moment to the next."""

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from events.decider import Context, Decider, plain
from events.entries import (
    FORMAT,
    NO_HASH,
    SECRET_BYTES,
    DamagedStream,
    Entry,
    Opening,
    Request,
    body_of,
    chain,
    commitment_to,
)
from events.refusals import IdempotencyKeyReused
from events.times import millis, rfc3339

S = TypeVar("S")

REQUESTS_KEPT = 1000


class RulesMissing(DamagedStream):
    """The log is whole, but the rules that it pins are not installed.

    It is a `DamagedStream`, so code that skips a damaged stream skips this one too.
    """


class Stored(Struct, frozen=True):
    """An entry as it is stored. A stream's first entry has the stream's secret beside it."""

    entry: Entry
    secret: bytes | None = None


class Moment(Struct, Generic[S], frozen=True):
    id: str
    state: S
    entry: Entry
    at: int
    secret: bytes
    follows: str
    """The hash of the entry before."""
    requests: Mapping[str, str]
    """The fingerprint of each of the newest idempotency keys."""

    @property
    def version(self) -> int:
        return self.entry.version


def advance(decider: Decider[S], id: str, before: Moment[S] | None, stored: Stored) -> Moment[S]:
    """The moment after one more entry."""
    entry = stored.entry
    if stored.secret is not None:
        state, secret, follows = None, stored.secret, NO_HASH
        requests: Mapping[str, str] = {}
    elif before is not None and entry.version == before.version + 1:
        state, secret, follows = before.state, before.secret, before.entry.hash
        requests = before.requests
    else:
        raise DamagedStream(f"{decider.kind}:{id} has no entry before version {entry.version}")
    if entry.request:
        requests = {**requests, entry.request.key: entry.request.fingerprint}
        if len(requests) > REQUESTS_KEPT:
            del requests[next(iter(requests))]
    try:
        at = millis(entry.at)
        after = decider.evolve(state, entry, Context(id, secret, entry.version, at, entry.by))
    except RulesMissing as error:
        raise type(error)(f"{decider.kind}:{id}: {error}") from None
    except Exception as error:
        # The error's text may quote a hidden card, so only its type goes into the message.
        cause = f"version {entry.version} cannot be applied ({type(error).__name__})"
        raise DamagedStream(f"{decider.kind}:{id}: {cause}") from error
    return Moment(id, after, entry, at, secret, follows, requests)


def replay(
    decider: Decider[S], id: str, entries: Iterable[Stored], start: Moment[S] | None = None
) -> Iterator[Moment[S]]:
    """The moment after each entry. Replay applies events, and never decides again."""
    moment = start
    for stored in entries:
        moment = advance(decider, id, moment, stored)
        yield moment


def propose(
    decider: Decider[S],
    id: str,
    before: Moment[S] | None,
    command: Any,
    *,
    at: int,
    by: str | None = None,
    request: Request | None = None,
    secret: bytes | None = None,
    format: int = FORMAT,
) -> Stored | None:
    """The entry that a command adds, or None if it is already done.

    `secret` and `format` are a new stream's.
    """
    if before and request and request.key in before.requests:
        if before.requests[request.key] != request.fingerprint:
            raise IdempotencyKeyReused
        return None
    opening = None
    if before and not decider.erases(command):
        secret = before.secret
    else:
        secret = secret or os.urandom(SECRET_BYTES)
        opening = Opening(format, f"{decider.kind}:{id}", commitment_to(secret))
    state, version = (before.state, before.version + 1) if before else (None, 1)
    if before and not decider.sets_clock_back(command):
        at = max(at, before.at)  # Clocks differ a little, but a log's time must not go back.
    events = decider.decide(state, command, Context(id, secret, version, at, by))
    if events is None:
        return None
    action = decider.action_of(state, command)
    entry = Entry(version, rfc3339(at), by, action, plain(events), opening, request)
    previous = before.entry.hash if before and not opening else NO_HASH
    sealed = replace(entry, hash=chain(secret, previous, body_of(entry)))
    return Stored(sealed, secret if opening else None)
