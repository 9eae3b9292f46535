"""An entry of a stream, and the keyed hash that chains it to the one before."""

import hmac
from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Struct

FORMAT = 1
SECRET_BYTES = 32
NO_HASH = "0" * 64
"""What an opening entry chains to."""

_CANONICAL = msgspec.json.Encoder(order="sorted")


class DamagedStream(Exception):
    """What is stored is not a stream that this version can read."""


class Opening(Struct, frozen=True, forbid_unknown_fields=True):
    """What the first entry pins: the log's format, the stream's name and its secret's hash."""

    format: int
    stream: str
    commitment: str


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    """Digests of an idempotency key, and of the request that first used it."""

    key: str
    fingerprint: str


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One accepted action and its events. `by` is a player's id, or None for the service."""

    version: int
    at: str
    by: str | None
    action: dict[str, Any]
    events: list[dict[str, Any]]
    opening: Opening | None = None
    request: Request | None = None
    hash: str = ""


def canonical(data: object) -> bytes:
    """RFC 8785 JSON, for what logs hold: ASCII keys, and no number but integers below 2^53."""
    return _CANONICAL.encode(data)


def format_of(entry: Entry) -> int:
    """The format that an opening entry names if this release reads it, or else the current one."""
    format = entry.opening.format if entry.opening else FORMAT
    return format if 1 <= format <= FORMAT else FORMAT


def commitment_to(secret: bytes) -> str:
    return sha256(secret).hexdigest()


def body_of(entry: Entry) -> bytes:
    """What the entry's hash covers: all of it but the hash."""
    return canonical(msgspec.structs.replace(entry, hash="") if entry.hash else entry)


def chain(secret: bytes, previous: str, body: bytes) -> str:
    """An entry's hash. It is keyed, or a player could test guesses at hidden cards against it."""
    return hmac.digest(secret, bytes.fromhex(previous) + body, "sha256").hex()


def derive(secret: bytes, purpose: str, *parts: str | int) -> bytes:
    """A key for one purpose, which tells nothing of the secret."""
    return hmac.digest(secret, canonical([purpose, *parts]), "sha256")
