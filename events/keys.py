"""The names of keys and channels. A stream's keys share its partition's Cluster hash tag."""

from collections.abc import Iterable
from zlib import crc32

from events.decider import Lane

PREFIX = "sobremesa"
PARTITIONS = 16

APPENDED = f"{PREFIX}:appended"
"""Carries "STREAM VERSION" for every append. Like each channel here, it is only a hint.

Only APIs of the first release listen to it, while the other parts are upgraded around them.
"""
FED = f"{PREFIX}:fed"
"""Carries the name of a stream that has just joined a feed."""
DUE_SOON = f"{PREFIX}:due"
"""Carries the name of a stream that falls due before the dispatcher's next round."""

ANY_STREAM = f"{PREFIX}:{{*}}:log:*"


def partition_of(stream: str) -> int:
    return crc32(stream.encode()) % PARTITIONS


def by_partition(streams: Iterable[str]) -> dict[int, list[str]]:
    groups: dict[int, list[str]] = {}
    for stream in streams:
        groups.setdefault(partition_of(stream), []).append(stream)
    return groups


def stream_key(stream: str) -> str:
    """`stream` is a stream's name: its kind, a colon and its id."""
    return f"{tagged(partition_of(stream))}:log:{stream}"


def stream_of(key: bytes) -> str:
    return key.decode().partition(":log:")[2]


def kind_channel(kind: str, partition: int) -> str:
    """A sharded channel that names each stream of this kind and partition as it grows."""
    return f"{tagged(partition)}:log:{kind}"


def feed_key(partition: int) -> str:
    return f"{tagged(partition)}:feed"


def due_key(partition: int, lane: Lane) -> str:
    return f"{tagged(partition)}:due:{lane}"


def owners_key(partition: int) -> str:
    """For each stream on the agenda: 1 or 0 for whether its work is awaited, then its owner."""
    return f"{tagged(partition)}:due:owners"


def set_at_key(partition: int) -> str:
    """For each stream on the agenda: when it was put there, by the clock of whoever did it."""
    return f"{tagged(partition)}:due:set-at"


def finished_key(partition: int) -> str:
    return f"{tagged(partition)}:finished"


def archived_key(partition: int) -> str:
    """For each archive's id: how many of the partition's streams are in it."""
    return f"{tagged(partition)}:archived"


def tagged(partition: int) -> str:
    """How each key of a partition begins."""
    return f"{PREFIX}:{{p{partition}}}"
