"""What may be asked of a player's stream."""

from msgspec import Struct

from games.shapes import snake_case
from hosting.players.codes import Code
from hosting.players.tokens import Token


class _Command(Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True):
    pass


class SignUp(_Command, frozen=True):
    """Does nothing for a player who exists. `name` has passed `clean_name`."""

    name: str
    outside_bot: bool = False
    token: Token | None = None


class ChangeProfile(_Command, frozen=True):
    name: str | None = None
    outside_bot: bool | None = None


class IssueToken(_Command, frozen=True):
    """With `make_room`, the oldest token is revoked if the player has too many."""

    token: Token
    make_room: bool = False


class RevokeToken(_Command, frozen=True):
    token_id: str


class IssueCode(_Command, frozen=True):
    """It replaces the last recovery code, or the oldest link if the player has too many."""

    code: Code


class UseCode(_Command, frozen=True):
    digest: str
    token: Token


class RevokeCode(_Command, frozen=True):
    code_id: str


class Erase(_Command, frozen=True):
    pass


class SetUserId(_Command, frozen=True):
    user_id: str


class Moderate(_Command, frozen=True):
    """The operator's. Of an erased player, only the ban can be changed."""

    name: str | None = None
    name_locked: bool | None = None
    banned: bool | None = None


PlayerCommand = (
    SignUp
    | ChangeProfile
    | IssueToken
    | RevokeToken
    | IssueCode
    | UseCode
    | RevokeCode
    | Erase
    | SetUserId
    | Moderate
)
