"""What a player's stream records."""

from msgspec import Struct

from games.shapes import snake_case
from hosting.players.codes import Code
from hosting.players.tokens import Token


class _Event(Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True):
    pass


class ProfileSet(_Event, frozen=True):
    name: str
    outside_bot: bool


class TokenIssued(_Event, frozen=True):
    token: Token


class TokenRevoked(_Event, frozen=True):
    token_id: str


class CodeIssued(_Event, frozen=True):
    code: Code


class CodeRevoked(_Event, frozen=True):
    code_id: str


class PlayerErased(_Event, frozen=True, omit_defaults=True):
    account: str | None = None


class UserIdSet(_Event, frozen=True):
    user_id: str


class NameLockSet(_Event, frozen=True):
    locked: bool


class BanSet(_Event, frozen=True):
    banned: bool


PlayerEvent = (
    ProfileSet
    | TokenIssued
    | TokenRevoked
    | CodeIssued
    | CodeRevoked
    | PlayerErased
    | UserIdSet
    | NameLockSet
    | BanSet
)
