"""Sign-in codes, which a new device trades for a token of its own. Only digests are stored."""

import re
from base64 import b32encode
from enum import StrEnum

from msgspec import Struct

from events.entries import derive
from events.ids import ID_PATTERN
from events.times import SECOND
from hosting.players.tokens import digest_of, id_of

LINK_LIFE = 3600 * SECOND
MAX_LINKS = 10

_SECRET_BYTES = 15
_CODE = re.compile(rf"({ID_PATTERN})[a-z2-7]{{24}}")
# A code has no 0, 1 or 8, so on paper those were letters.
_LOOK_ALIKES = str.maketrans("018", "oib")


class SignInCodeKind(StrEnum):
    """A `link` works once, and soon. A `recovery` code works until it is replaced or revoked."""

    LINK = "link"
    RECOVERY = "recovery"


class Code(Struct, frozen=True, forbid_unknown_fields=True):
    """What is kept of a code. `label` goes to the token that it is traded for."""

    id: str
    digest: str
    kind: SignInCodeKind
    label: str
    made_with: str
    """A token's id."""


class HeldCode(Struct, frozen=True):
    code: Code
    issued_at: int

    @property
    def expires_at(self) -> int | None:
        return self.issued_at + LINK_LIFE if self.code.kind is SignInCodeKind.LINK else None


def mint_code(
    player: str, secret: bytes, nonce: str, kind: SignInCodeKind, label: str, made_with: str
) -> tuple[str, Code]:
    """A code, in groups that are easy to copy by hand, and what is kept of it."""
    random = b32encode(derive(secret, "sign-in code", nonce)[:_SECRET_BYTES]).decode()
    letters = player + random.lower()
    digest = digest_of(letters)
    text = "-".join(re.findall(".{5}", letters.upper()))
    return text, Code(id_of(digest), digest, kind, label, made_with)


def read_code(typed: str) -> tuple[str, str] | None:
    """The player whom a code names, and its letters, however it was spaced or capitalised."""
    match = _CODE.fullmatch(re.sub(r"[\W_]", "", typed).lower().translate(_LOOK_ALIKES))
    return (match[1], match[0]) if match else None
