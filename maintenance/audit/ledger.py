"""An audit's own copy of the read model. It is kept in a temporary file, so memory stays flat."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

import msgspec

from events.entries import canonical
from stores.writes import Write

T = TypeVar("T")

LISTED = "listed"
"""The value recorded for a list's member, which has no value of its own."""

_SCHEMA = """
CREATE TABLE expected (key, member, value, PRIMARY KEY (key, member)) WITHOUT ROWID;
CREATE TABLE found (key, member, value);
CREATE TABLE notes (topic, id, value, PRIMARY KEY (topic, id)) WITHOUT ROWID;
"""
_DIFFERENCES = """
SELECT key, member FROM (SELECT * FROM expected EXCEPT SELECT * FROM found) UNION
SELECT key, member FROM (SELECT * FROM found EXCEPT SELECT * FROM expected)
"""


def comparable(document: str | bytes) -> str:
    """A form of the value that ignores the order of a document's keys."""
    try:
        return canonical(msgspec.json.decode(document)).decode()
    except (ValueError, RecursionError):
        return "not JSON"


class Ledger:
    def __init__(self) -> None:
        self._db = sqlite3.connect("")
        self._db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def write(self, writes: Iterable[Write]) -> None:
        for write in writes:
            match write:
                case ("HSET", key, member, value):
                    self._expect(key, member, comparable(value))
                case ("ZADD", key, _, member):
                    self._expect(key, member, LISTED)
                case ("ZREM" | "HDEL", *place):
                    self._db.execute("DELETE FROM expected WHERE key = ? AND member = ?", place)
                case _:
                    raise ValueError(f"an audit cannot follow the write {write[0]}")

    def value(self, key: str, member: str) -> str | None:
        return self._one("SELECT value FROM expected WHERE key = ? AND member = ?", key, member)

    def documents(self, collection: str, ids: Sequence[str], kind: type[T]) -> list[T | None]:
        found = (self.value(collection, id) for id in ids)
        return [None if text is None else msgspec.json.decode(text, type=kind) for text in found]

    def differences(self, found: Iterable[tuple[str, str, str]]) -> Iterator[tuple[str, str]]:
        """Each key and member that only one side has, or that the two give different values."""
        self._db.executemany("INSERT INTO found VALUES (?, ?, ?)", found)
        self._db.execute(f"CREATE TABLE differences AS {_DIFFERENCES}")
        return self._db.execute("SELECT * FROM differences")

    def note(self, topic: str, id: str, value: str) -> None:
        self._db.execute("REPLACE INTO notes VALUES (?, ?, ?)", (topic, id, value))

    def noted(self, topic: str, id: str) -> str | None:
        return self._one("SELECT value FROM notes WHERE topic = ? AND id = ?", topic, id)

    def notes(self, topic: str) -> Iterator[str]:
        """The ids with a note on a topic."""
        return (id for (id,) in self._db.execute("SELECT id FROM notes WHERE topic = ?", (topic,)))

    def _expect(self, *row: str) -> None:
        self._db.execute("REPLACE INTO expected VALUES (?, ?, ?)", row)

    def _one(self, query: str, *values: str) -> str | None:
        row = self._db.execute(query, values).fetchone()
        return str(row[0]) if row else None
