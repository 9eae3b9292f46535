"""The operator's keys: the one in the settings, and those that were added while it was there.

Only digests are kept. An added key works only beside the setting that it was added under, so
changing the setting shuts out whoever has had any key.
"""

from collections.abc import Sequence
from hashlib import sha256

import msgspec
from msgspec import Struct

from events.decider import Context, Decider
from events.entries import Entry
from events.ids import spelled
from events.refusals import Conflict, NotFound
from games.shapes import snake_case
from languages import _

KEYS_ID = "all"
SHORTEST_KEY = 24
LONGEST_KEY = 255
MAX_KEYS = 10


class TooManyKeys(Conflict):
    """The operator has as many keys as one may."""


class KeyWasRevoked(Conflict):
    """That key has been revoked, and cannot be added again."""


class KeyInUse(Conflict):
    """A key cannot revoke itself."""


def key_digest(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()


def key_id(digest: str) -> str:
    return spelled(bytes.fromhex(digest))


class _Tagged(Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True):
    pass


class AddKey(_Tagged, frozen=True):
    """`setting` is the digest of the key in the settings."""

    digest: str
    setting: str


class RevokeKey(_Tagged, frozen=True):
    """`caller` is the digest of the key that asks."""

    id: str
    setting: str
    caller: str


class KeyAdded(_Tagged, frozen=True):
    digest: str
    setting: str


class KeyRevoked(_Tagged, frozen=True):
    digest: str


KeyCommand = AddKey | RevokeKey
KeyEvent = KeyAdded | KeyRevoked


class OperatorKeys(Struct, frozen=True):
    added: tuple[KeyAdded, ...] = ()
    revoked: frozenset[str] = frozenset()

    def working(self, setting: str) -> list[str]:
        """The digests of the keys that work beside this setting, oldest first."""
        added = (one.digest for one in self.added if one.setting == setting)
        return [digest for digest in (setting, *added) if digest not in self.revoked]


class OperatorKeysDecider(Decider[OperatorKeys]):
    kind = "operator_keys"

    def decide(
        self, state: OperatorKeys | None, command: KeyCommand, context: Context
    ) -> Sequence[KeyEvent] | None:
        keys = state or OperatorKeys()
        return _add(keys, command) if isinstance(command, AddKey) else _revoke(keys, command)

    def evolve(self, state: OperatorKeys | None, entry: Entry, context: Context) -> OperatorKeys:
        keys = state or OperatorKeys()
        match msgspec.convert(entry.events, list[KeyEvent]):
            case [KeyAdded() as added]:
                return OperatorKeys((*keys.added, added), keys.revoked)
            case [KeyRevoked(digest)]:
                return OperatorKeys(keys.added, keys.revoked | {digest})
        raise ValueError("an entry adds or revokes one key")


def _add(keys: OperatorKeys, command: AddKey) -> list[KeyEvent] | None:
    working = keys.working(command.setting)
    if command.digest in working:
        return None
    if command.digest in keys.revoked:
        raise KeyWasRevoked(_("that key was revoked; make a new, random one"))
    if len(working) >= MAX_KEYS:
        raise TooManyKeys(
            _("the operator has at most {most} keys; revoke one first", most=MAX_KEYS)
        )
    return [KeyAdded(command.digest, command.setting)]


def _revoke(keys: OperatorKeys, command: RevokeKey) -> list[KeyEvent] | None:
    if command.id in map(key_id, keys.revoked):
        return None
    working = {key_id(digest): digest for digest in keys.working(command.setting)}
    if command.id not in working:
        raise NotFound(_("the operator has no key with that id"))
    # Two keys that revoke each other at once must not leave the operator with none.
    if working[command.id] == command.caller or command.caller in keys.revoked:
        raise KeyInUse(_("add another key, and send this request with that one"))
    return [KeyRevoked(working[command.id])]
