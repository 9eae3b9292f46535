"""Ways to tamper with a record: one change at a time, and forgery with the hashes made again."""

import hmac
import json
from contextlib import contextmanager
from copy import deepcopy
from hashlib import sha256
from io import BytesIO

from hosting.records.verdicts import examine

GONE = object()


def examined(record, *receipts):
    """What `verify` finds in a file that holds the record."""
    data = record if isinstance(record, bytes) else json.dumps(record).encode()
    return examine(BytesIO(data), receipts)


def changes(data, path=()):
    """Each value's path with others to put there, and each key or item to take out or put in."""
    if isinstance(data, dict):
        yield (*path, "extra"), None
        for key, value in data.items():
            yield (*path, key), GONE
            yield from changes(value, (*path, key))
    elif isinstance(data, list):
        yield path, [*data, data[-1] if data else 0]
        for index, value in enumerate(data):
            yield (*path, index), GONE
            yield from changes(value, (*path, index))
    else:
        yield from ((path, other) for other in _others(data))


def _others(value):
    """Also those that Python holds to be equal."""
    if isinstance(value, bool):
        return not value, int(value)
    if isinstance(value, int):
        return value + 1, (bool(value) if value in (0, 1) else float(value))
    if isinstance(value, float):
        return value + 0.001, bool(value)
    if value is None:
        return (0,)
    return (value[:-1] + ("b" if value.endswith("a") else "a"),)


@contextmanager
def changed(record, path, value):
    """Make one change in place, and undo it."""
    *steps, last = path
    holder = record
    for step in steps:
        holder = holder[step]
    before = holder.copy()
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    try:
        yield
    finally:
        holder.clear()
        holder.update(before) if isinstance(holder, dict) else holder.extend(before)


def forged(record, change=lambda record: None):
    """A changed copy, numbered and hashed again as docs/records.md says."""
    record = deepcopy(record)
    change(record)
    previous, seed = bytes(32), bytes.fromhex(record["seed"])
    record["entries"][0]["opening"]["commitment"] = sha256(seed).hexdigest()
    for version, entry in enumerate(record["entries"], start=1):
        entry["version"] = version
        entry.pop("hash", None)
        body = json.dumps(entry, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        # Half of a character is written as JavaScript writes it.
        previous = hmac.digest(seed, previous + body.encode(errors="backslashreplace"), "sha256")
        entry["hash"] = previous.hex()
    return record
