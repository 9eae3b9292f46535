"""Check a stream's hash chain, which needs no rules."""

from collections.abc import Iterable, Iterator

from events.entries import NO_HASH, DamagedStream, Opening, body_of, chain, commitment_to, format_of
from events.moments import Stored


def unbroken(stream: str, entries: Iterable[Stored]) -> Iterator[Stored]:
    """Pass the entries on, and raise `DamagedStream` at the first that does not follow."""
    secret, previous, version = None, NO_HASH, 0
    for stored in entries:
        entry = stored.entry
        if stored.secret:
            # An erased player's stream opens anew, at any version.
            secret, previous, version = stored.secret, NO_HASH, max(version, entry.version - 1)
            if entry.opening != Opening(format_of(entry), stream, commitment_to(secret)):
                raise DamagedStream(f"{stream}: its opening does not match its name and secret")
        version += 1
        if secret is None or entry.version != version:
            raise DamagedStream(f"{stream}: version {version} is missing")
        if entry.hash != chain(secret, previous, body_of(entry)):
            raise DamagedStream(f"{stream}: version {version} does not match its hash")
        previous = entry.hash
        yield stored
