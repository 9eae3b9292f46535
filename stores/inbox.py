"""Each player's recent notices, across all their tables and tournaments."""

from typing import Any

from msgspec import Struct
from redis import Redis

from games.shapes import snake_case
from stores.keys import inbox_key

LENGTH = 200
SECONDS = 24 * 3600
START = "0-0"


class Message(Struct, frozen=True, tag_field="type", tag=snake_case):
    """The base of all that a player's own stream carries."""


def message_kinds(kind: type[Message] = Message) -> list[type[Message]]:
    """Each kind of message that has been declared, less those that are only bases."""
    return [leaf for child in kind.__subclasses__() for leaf in message_kinds(child)] or [kind]


class Inbox:
    def __init__(self, redis: Redis) -> None:
        self._redis: Any = redis

    def newest(self, player: str) -> str:
        """The id to read after, for only what comes from now on."""
        last = self._redis.xrevrange(inbox_key(player), count=1)
        return str(last[0][0].decode()) if last else START

    def after(self, player: str, id: str) -> list[tuple[str, bytes]]:
        """Each later notice's id and JSON."""
        rows = self._redis.xrange(inbox_key(player), f"({id}")
        return [(row_id.decode(), fields[b"m"]) for row_id, fields in rows]
