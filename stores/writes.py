"""What a projection gives: documents, places in sorted lists, and notices to players."""

from typing import TypeAlias

import msgspec
from msgspec import Struct

Write: TypeAlias = tuple[str, ...]
"""A Redis command whose key is a name within a generation of the read model."""

PUBLIC = "public:"

_PLAYERS_GAMES = ("tables:", "ratings:")
"""These lists' twins hold only members that they hold too, which is not so of every list."""
_LARGEST = 10**15 - 1


def put(collection: str, id: str, document: object) -> Write:
    return ("HSET", collection, id, msgspec.json.encode(document).decode())


def removed(collection: str, id: str) -> Write:
    return ("HDEL", collection, id)


def listed(index: str, order: str, id: str, present: bool = True) -> Write:
    """Put a document's id on a list, or take it off. Lists sort by `order`, which has no space."""
    member = f"{order} {id}"
    return ("ZADD", index, "0", member) if present else ("ZREM", index, member)


def public(index: str) -> str:
    """The name of a list's public copy, which leaves out private tables.

    Filtering the whole list would not do: a page can end at a hidden row, and its cursor names it.
    """
    return PUBLIC + index


def parts_of(index: str) -> list[str]:
    """The lists that are read as this one. An archived game is kept on the public twin alone."""
    return [index, public(index)] if index.startswith(_PLAYERS_GAMES) else [index]


def is_list_of_games(index: str) -> bool:
    """Whether a finished game stays on it for good, or for as long as its document does."""
    return index.removeprefix(PUBLIC).startswith((*_PLAYERS_GAMES, "lobby:"))


def highest_first(number: int) -> str:
    """An `order` for a number from 0 up, such as a time."""
    return f"{_LARGEST - number:015}"


class Notice(Struct, frozen=True):
    """A message for one player's own stream. It is sent once, for the version that caused it."""

    player: str
    version: int
    message: Struct


class Projected(Struct, frozen=True):
    """All that one stream's state puts in the read model.

    The writes also undo whatever an earlier state of the stream may have written, so they can be
    applied twice, or with versions skipped.
    """

    writes: list[Write]
    notices: list[Notice] = []
    closed: bool = False
    """Whether the stream will never change again."""
