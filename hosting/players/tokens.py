"""Tokens, which are stored only as digests, and the short-lived tickets that stand for them."""

import hmac
import re
from base64 import urlsafe_b64encode
from hashlib import sha256

from msgspec import Struct

from events.entries import derive
from events.ids import ID_PATTERN, spelled
from events.times import SECOND

TICKET_LIFE = 120 * SECOND

_TOKEN = re.compile(rf"({ID_PATTERN})\.[\w-]{{43}}", re.ASCII)
_TICKET = re.compile(rf"({ID_PATTERN})\.({ID_PATTERN})\.(\d{{1,15}})\.[\w-]{{43}}", re.ASCII)


class Token(Struct, frozen=True, forbid_unknown_fields=True):
    """What is kept of a token."""

    id: str
    digest: str
    label: str


def mint(player: str, secret: bytes, nonce: str, label: str = "") -> tuple[str, Token]:
    """A token, and what is kept of it. The same nonce gives the same one, for a retried request."""
    text = f"{player}.{_encoded(derive(secret, 'token', nonce))}"
    digest = digest_of(text)
    return text, Token(id_of(digest), digest, label)


def digest_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def id_of(digest: str) -> str:
    return spelled(bytes.fromhex(digest))


def owner_of(token: str) -> str | None:
    """The player whom a token names, if it has a token's shape."""
    match = _TOKEN.fullmatch(token)
    return match[1] if match else None


class Ticket(Struct, frozen=True):
    """Lets a URL open streams for a token, where a browser cannot send a header."""

    player: str
    token_id: str
    expires: int

    def signed(self, secret: bytes) -> str:
        claim = f"{self.player}.{self.token_id}.{self.expires}"
        return f"{claim}.{_encoded(derive(secret, 'ticket', claim))}"

    def is_signed(self, text: str, secret: bytes) -> bool:
        return hmac.compare_digest(text, self.signed(secret))


def read_ticket(text: str) -> Ticket | None:
    """What a ticket claims, before its signature is checked."""
    match = _TICKET.fullmatch(text)
    return Ticket(match[1], match[2], int(match[3])) if match else None


def _encoded(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")
